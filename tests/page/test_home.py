"""The home page, the set-up and the rules."""

import pytest
from page.positions import AINO, BOT
from playwright.sync_api import expect

from paddlestar.games.shelf import find_box, game_names
from paddlestar.texts import Voice

PRESETS = sum(len(find_box(game).presets) for game in game_names())
MARKUP = "<img src=x onerror=f()>"


def start(device):
    device.press_button("Start the game")
    device.rest()
    device.table = device.page.url.rpartition("/")[2]


def test_two_clicks_start_a_game_and_the_home_page_then_offers_to_carry_on(device):
    device.go()
    expect(device.page.locator(".preset")).to_have_count(PRESETS)
    device.page.get_by_role("link", name="Star of Africa, S&S house rules", exact=True).click()
    start(device)
    assert [seat["bot"] for seat in device.snapshot()["seats"]] == [None, "normal", "normal"]
    assert device.snapshot()["preset"] == "ss"

    device.go()
    device.page.get_by_role("link", name="Your turn").click()
    assert device.rest() == "deciding"


@pytest.mark.parametrize(
    ("locale", "heading"), [("sv-FI", "Afrikas stjärna"), ("de", "Star of Africa")]
)
def test_the_browser_chooses_the_language_until_a_person_does(open_device, locale, heading):
    device = open_device(language=locale)
    device.go()
    expect(device.page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
    device.press_button("Suomi")
    device.page.reload()
    expect(device.page.get_by_role("heading", name="Afrikan tähti", exact=True)).to_be_visible()
    expect(device.page.locator("html")).to_have_attribute("lang", "fi")


def test_seats_are_as_chosen_and_a_name_stays_text(device):
    device.go("new/niagara/swedish")
    device.page.get_by_label("Name of player 1").fill(MARKUP)
    device.page.get_by_label("Player 2: a person or a bot").select_option("easy")
    device.press_button("Remove player 3")
    device.press_button("Add a person")
    device.page.keyboard.type("Mummo")
    start(device)
    seats = [(seat["name"], seat["bot"]) for seat in device.snapshot()["seats"]]
    assert seats == [(MARKUP, None), ("Otter", "easy"), ("Mummo", None)]
    expect(device.page.locator(".hand-over h2")).to_have_text(f"Pass the screen to {MARKUP}")

    device.go("new/niagara/publisher")
    expect(device.page.get_by_label("Name of player 3")).to_have_value("Mummo")


def test_a_table_that_is_not_there_gets_a_message_and_a_way_home(device):
    device.tolerate("status of 404")
    device.go("table/nothing")
    expect(device.page.get_by_role("alert")).to_have_text(Voice().say("error.no_such_table"))
    device.page.get_by_role("link", name="All games").click()
    expect(device.page.locator(".preset")).to_have_count(PRESETS)


def test_a_change_of_language_at_the_table_keeps_the_game(device):
    device.sit_down("niagara", seats=[AINO, BOT])
    device.press_button("Menu")
    device.page.get_by_label("Svenska").click()
    expect(device.page.locator(".status")).to_contain_text("Din tur")
    assert device.play("card 3") == "deciding"
