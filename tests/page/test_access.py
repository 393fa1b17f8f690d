"""Everyone can play: axe on every screen, the keyboard, the screen reader and a slow line."""

import pytest
from page.device import DESK, PHONE
from page.positions import AINO, BOT, played_by_bots, ready_to_roll
from playwright.sync_api import expect

LOOKS = pytest.mark.parametrize(("theme", "size"), [("light", DESK), ("dark", PHONE)])
FIRST_LOAD_BYTES = 250_000


def check_sheet(device, opener):
    opener.click()
    expect(device.page.get_by_role("dialog")).to_be_visible()
    assert device.axe() == []
    device.page.keyboard.press("Escape")


@LOOKS
def test_axe_finds_nothing_before_a_game(open_device, theme, size):
    device = open_device(theme=theme, size=size, reduced_motion="reduce")
    device.tolerate("status of 404")
    device.sit_down("niagara")
    assert device.axe() == []  # the hand-over
    device.go()
    expect(device.page.locator(".kept a")).to_be_visible()
    assert device.axe() == []
    check_sheet(device, device.page.get_by_role("button", name="Preferences"))
    for route, landmark in [("rules/star/ss", ".rulebook"), ("table/nothing", ".trouble")]:
        device.go(route)
        expect(device.page.locator(landmark)).to_be_visible()
        assert device.axe() == []
    device.go("new/star/ss")
    device.page.get_by_text("Change the rules").click()
    expect(device.page.get_by_role("switch").first).to_be_visible()
    assert device.axe() == []


@LOOKS
@pytest.mark.parametrize("game", ["niagara", "star"])
def test_axe_finds_nothing_at_a_table(open_device, game, theme, size):
    device = open_device(theme=theme, size=size, reduced_motion="reduce")
    page = device.page
    device.sit_down(played_by_bots(game, 3, moves=40), seats=[AINO, BOT, BOT])
    assert device.axe() == []
    for opener in (".bar > button", ".player-name", ".fact", ".log > button"):
        check_sheet(device, page.locator(opener).first)

    device.sit_down(played_by_bots(game, 3))
    assert device.axe() == []  # the ending
    page.get_by_role("link", name="Watch the replay").click()
    page.get_by_role("slider", name="Move").fill("30")
    assert device.axe() == []
    check_sheet(device, page.get_by_role("button", name="Play on from here"))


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
