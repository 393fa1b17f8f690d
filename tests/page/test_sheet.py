"""The rule sheet, on a screen and on paper."""

import base64
import json
import re

import pytest
from page.device import DESK, PHONE
from page.inventor import AWKWARD, open_editor
from playwright.sync_api import expect

A4 = (595, 842)  # points
OURS = {
    "baron.flight_price": 700,
    "tintti": False,
    "names": {"baron": AWKWARD},
    "custom": [{"name": "Sandstorm", "at": "sahara", "lose_turns": 1, "characters": ["baron"]}],
}


def open_sheet(device, settings):
    code = base64.urlsafe_b64encode(json.dumps({"name": "Friday", "settings": settings}).encode())
    device.go(f"rules/star/ss/{code.decode()}")


def test_the_sheet_has_our_numbers_names_and_rules_and_a_card_for_each_character(device):
    open_sheet(device, OURS)
    expect(device.page.locator(".differences li")).to_have_count(4)
    expect(
        device.page.locator(".rulebook").get_by_role("heading", name="Sandstorm")
    ).to_be_visible()
    cards = device.page.locator(".character-cards li")
    expect(cards).to_have_count(5)
    for words in ("Flies for £700.", "Sandstorm"):
        expect(cards.filter(has_text=AWKWARD)).to_contain_text(words)
    device.page.get_by_role("link", name="Play").click()
    expect(device.page.get_by_role("button", name="Start the game")).to_be_visible()
    expect(device.page.locator(".differences li")).to_have_count(4)


def test_the_deck_of_event_cards_can_be_cut_out(device):
    custom = [
        {"name": "Luck", "when": "turns_token", "then": [{"draw": True}]},
        {"name": "Prize", "kind": "card", "count": 2, "text": AWKWARD, "then": [{"receive": 500}]},
        {"name": "Nap", "kind": "card", "then": [{"lose_turns": 1}]},
    ]
    open_sheet(device, {"custom": custom})
    cards = device.page.locator(".event-cards li")
    expect(cards.locator("h3")).to_have_text(["Prize", "Prize", "Nap"])
    expect(cards.nth(1).locator("p")).to_have_text([AWKWARD, "The player gets £500 from the bank."])
    expect(cards.nth(2).locator("p")).to_have_text(["The player loses a turn."])


def test_the_map_tells_apart_two_dots_that_are_near_one_place(device):
    dots = {"Well": "sahara.darfur.1", "Mirage": "sahara.darfur.3"}
    open_sheet(device, {"custom": [{"name": n, "at": at, "pay": 100} for n, at in dots.items()]})
    assert device.page.locator(".rules-map .star-poster").bounding_box()["height"] > 400
    key = device.page.locator(".rules-map li")
    for number, (name, dot) in enumerate(dots.items(), 1):
        expect(device.page.locator(f'.numbered[data-space="{dot}"]')).to_have_text(str(number))
        expect(key.nth(number - 1)).to_contain_text(name)
    expect(key.nth(0)).to_contain_text("a step from Sahara")
    expect(key.nth(1)).to_contain_text("3 steps from Sahara")
    expect(key.filter(has_text="The whale")).not_to_have_count(0)


def test_it_prints_on_a_few_pages_of_a4_in_dark_ink_whatever_the_theme(open_device):
    device = open_device(theme="dark")
    open_sheet(device, OURS)
    pdf = device.page.pdf(prefer_css_page_size=True)
    pages = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert 2 <= len(pages) <= 5
    assert {(round(float(width)), round(float(height))) for width, height in pages} == {A4}
    device.page.emulate_media(media="print")
    expect(device.page.locator("h1")).to_have_css("color", "rgb(43, 33, 24)")
    expect(device.page.get_by_role("button")).to_have_count(0)


def test_the_editor_and_a_tables_rules_both_lead_to_the_sheet(device):
    open_editor(device, "star/ss").get_by_role("switch", name="The casino").uncheck()
    with device.page.expect_popup() as opened:
        device.press_button("Rule sheet")
    expect(opened.value.locator(".differences li")).to_have_text("The casino off")

    device.sit_down("niagara", settings={"win_any": 13})
    device.press_button("Menu")
    device.press_button("Rules")
    with device.page.expect_popup() as opened:
        device.page.get_by_role("link", name="A rule sheet to print").click()
    expect(opened.value.locator(".differences li")).to_contain_text("→ 13")


@pytest.mark.parametrize(("size", "theme"), [(PHONE, "dark"), (DESK, "light")])
def test_axe_finds_nothing_on_the_sheet(open_device, size, theme):
    device = open_device(size=size, theme=theme)
    open_sheet(device, OURS)
    assert device.page.evaluate("document.documentElement.scrollWidth") <= size[0]
    assert device.axe() == []


@pytest.mark.parametrize(
    ("rule_set", "rule"), [("star/ss", "Tokens"), ("niagara/swedish", "Winning")]
)
def test_the_rules_have_pictures_and_none_is_blank(device, rule_set, rule):
    device.go(f"rules/{rule_set}")
    heading = device.page.get_by_role("heading", name=rule, exact=True)
    expect(heading.locator(".picture").nth(4)).to_be_visible()
    widths = device.page.locator("article .picture").evaluate_all(
        "pictures => pictures.map((picture) => picture.getBBox().width)"
    )
    assert min(widths) > 0
