"""Everyone can play: axe on every screen, the keyboard, the screen reader and a slow line."""

from functools import partial

import pytest
from page.device import DESK, PHONE
from page.positions import ready_to_roll
from page.tour import WALKS
from playwright.sync_api import expect

LOOKS = [("light", DESK), ("dark", PHONE)]
FIRST_LOAD_BYTES = 250_000


@pytest.mark.parametrize("walk", WALKS)
def test_axe_finds_nothing_on_any_screen_or_sheet_in_either_theme(open_device, server, walk):
    found = []
    for name, device in walk(partial(open_device, reduced_motion="reduce"), server):
        # Beginning with the look that it has saves painting the board once more.
        is_desk = device.page.viewport_size["width"] == DESK[0]
        for theme, (width, height) in LOOKS if is_desk else LOOKS[::-1]:
            device.page.emulate_media(color_scheme=theme)
            device.page.set_viewport_size({"width": width, "height": height})
            found += [f"{name}, {theme}: {fault}" for fault in device.axe()]
            if device.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                found.append(f"{name}, {theme}: it scrolls sideways")
    assert found == []


def test_the_focus_follows_the_turn_and_a_screen_reader_hears_it(device):
    device.sit_down(ready_to_roll())
    before = device.version
    device.server.script("die 3")
    device.page.locator("[data-move=roll]").press("Enter")
    device.rest(after=before)
    expect(device.page.locator(":is(.stage, .actions) :focus")).to_have_count(1)
    expect(device.page.get_by_role("log")).to_contain_text(device.log()[-1])

    device.page.get_by_role("button", name="The position in words").press("Enter")
    expect(device.page.get_by_role("dialog")).to_contain_text("Tangier")


@pytest.mark.parametrize("game", ["niagara", "star"])
def test_the_first_load_of_a_game_is_small(open_device, game):
    """From the home page to the first choice, with an empty cache."""
    device = open_device(language="fi")
    device.go()
    device.page.locator(f"h3 a[href^='#/new/{game}']").first.click()
    device.press_button("Aloita peli")
    device.rest()
    loaded = device.page.evaluate(
        "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"
    )
    assert 50_000 < loaded < FIRST_LOAD_BYTES


def test_the_page_may_ask_no_other_host_and_any_test_would_notice(device):
    device.go()
    with device.page.expect_console_message():
        device.page.evaluate("url => fetch(url).catch(() => {})", device.server.home_url)
    assert "Content Security Policy" in device.faults[0]
    device.tolerate("Content Security Policy")
