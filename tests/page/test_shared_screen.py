"""People who share a screen keep their secrets from each other."""

import re

import pytest
from page.device import DESK, PHONE
from page.positions import AINO, BOT, only_end_left
from playwright.sync_api import expect


def take_the_screen(device, name):
    device.press_button(f"I am {name}")
    expect(device.page.locator(".scene")).to_have_attribute("data-state", "deciding")


def what_is_drawn_after(device, card):
    device.sit_down("niagara", seats=3)
    take_the_screen(device, "Aino")
    assert device.play(card) == "handing-over"
    take_the_screen(device, "Bertil")
    drawn = device.page.locator("body").inner_html()
    return re.sub(r'"blob:[^"]+"', "", drawn)  # the browser names the landscape by lot


def test_no_hand_is_offered_until_its_owner_has_the_screen(device):
    device.sit_down("niagara", seats=2)
    expect(device.page.get_by_role("heading", name="Pass the screen to Aino")).to_be_visible()
    expect(device.page.get_by_role("log")).to_contain_text("Pass the screen to Aino")
    expect(device.page.locator("[data-move]")).to_have_count(0)


def test_the_next_player_sees_the_same_page_whichever_card_was_chosen(open_device):
    assert what_is_drawn_after(open_device(), "card 2") == what_is_drawn_after(
        open_device(), "card 5"
    )


def test_a_card_can_be_changed_before_the_screen_is_passed_on(device):
    device.sit_down("niagara", seats=2)
    take_the_screen(device, "Aino")
    device.play("card 2")
    device.press_button("Aino wants to choose again")
    expect(device.page.locator(".scene")).to_have_attribute("data-state", "deciding")
    device.play("card 4")
    take_the_screen(device, "Bertil")
    device.play("card 1")
    assert device.log()[-1] == "Aino shows a 4."


def test_one_person_among_bots_is_never_asked_to_pass_the_screen(device):
    device.sit_down("niagara", seats=[AINO, BOT])
    assert device.rest() == "deciding"


def test_a_game_without_secrets_just_says_whose_turn_it_is(device):
    device.sit_down(only_end_left())
    assert device.play("end") == "deciding"
    expect(device.page.locator(".status")).to_contain_text("Bertil to play")
    expect(device.page.locator(".player[aria-current=true]")).to_contain_text("Bertil")


@pytest.mark.parametrize("size", [PHONE, (1024, 768), DESK])
def test_a_late_tap_on_the_next_player_s_roll_still_lands_on_roll(open_device, size):
    device = open_device(size=size)
    device.sit_down(only_end_left())
    early = device.page.get_by_role("button", name="Bertil: Roll").bounding_box()
    device.play("end")
    expect(device.page.locator(".actions button")).to_have_count(3)
    roll = device.page.locator("[data-move=roll]").bounding_box()
    assert roll["x"] <= early["x"] < early["x"] + early["width"] <= roll["x"] + roll["width"] + 1
    assert roll["y"] < early["y"] + early["height"] / 2 < roll["y"] + roll["height"]


def test_the_next_player_s_roll_ends_the_turn_before(device):
    device.sit_down(only_end_left())
    device.server.script("die 5")
    device.press_button("Bertil: Roll")
    expect(device.page.locator(".actions .steps")).to_have_text("5 steps")
    assert device.moves()[-3:] == ["end", "roll", "die 5"]


def test_nobody_can_roll_for_a_player_who_is_elsewhere(device):
    device.sit_down(only_end_left(), seats=[AINO, BOT])
    expect(device.page.locator(".actions button")).to_have_text(["End turn"])


def test_open_cards_need_no_hand_overs_until_the_menu_brings_them_back(device):
    device.sit_down("niagara", seats=3)
    device.press_button("Play with open cards")
    assert device.play("card 2") == "deciding"
    device.page.reload()
    assert device.rest() == "deciding"
    device.press_button("Menu")
    device.page.get_by_role("switch", name="Pass the screen on before each card").check()
    device.press_button("Close")
    assert device.play("card 3") == "handing-over"
