"""What a second tap does, and that a first one is not lost."""

from page.clumsy import Clumsy
from page.device import PHONE
from page.inventor import open_editor
from page.positions import ready_to_roll
from page.traveller import Traveller
from playwright.sync_api import expect


def in_tangier():
    game = ready_to_roll()
    for seat, move in [(0, "roll"), (None, "die 1"), (0, "go cairo.egypt.1"), (0, "end")]:
        game.play(seat, move)
    return game


def scale(device):
    return float(device.page.locator(".star-sheet").evaluate("sheet => sheet.style.scale"))


def test_a_double_tap_beside_a_glowing_city_zooms_and_buys_nothing(open_device):
    device = open_device(kind=Clumsy, size=PHONE, touch=True)
    device.sit_down(in_tangier())
    before, version = scale(device), device.version
    Traveller(device).tap(device.page.locator('[data-move="fly tripoli"]'), beside=-75)
    expect(device.page.locator(".considered")).to_have_count(0)
    assert (scale(device), device.snapshot()["version"]) == (2 * before, version)


def test_a_double_tap_on_a_city_only_shows_the_flight(open_device):
    device = open_device(kind=Clumsy, size=PHONE, touch=True)
    device.sit_down(in_tangier())
    before, version = scale(device), device.version
    Traveller(device).tap(device.page.locator('[data-move="fly tripoli"]'))
    expect(device.page.locator(".action.considered")).to_be_visible()
    assert (scale(device), device.snapshot()["version"]) == (before, version)


def test_a_control_that_is_meant_to_repeat_counts_both_taps(open_device):
    device = open_device(real_time=True)
    device.sit_down(ready_to_roll())
    device.go(f"replay/{device.table}")
    device.page.get_by_role("button", name="Next move").dblclick()
    expect(device.page.locator(".status strong")).to_have_text("Move 2 of 4")


def test_enter_held_down_presses_only_one_button(device):
    device.sit_down(in_tangier())
    version = device.version
    device.page.locator('[data-opens="fly"]').focus()
    for _ in range(3):
        device.page.keyboard.down("Enter")
    device.page.keyboard.up("Enter")
    expect(device.page.locator(".star-target:focus")).to_have_count(1)
    assert device.snapshot()["version"] == version


def test_a_press_long_after_the_first_does_nothing_while_that_is_on_its_way(device):
    device.sit_down(ready_to_roll())
    device.go(f"replay/{device.table}")
    held = []

    def hold(route):
        held.append(route)

    device.page.route("**/api/tables", hold)
    device.press_button("Play on from here")
    for _ in range(3):
        device.press_button("Start the game")
    (only,) = held
    only.continue_()
    device.page.wait_for_url("**/#/table/*")


def test_a_press_on_a_sheet_that_has_only_just_opened_is_not_lost(device):
    """On a slow machine a sheet's first frame lasts long enough to be aimed at."""
    device.context.add_init_script(
        "addEventListener('animationstart', () => document.getAnimations().map((a) => {"
        "a.pause(); a.currentTime = 0; }))"
    )
    tab = open_editor(device, "star/ss").get_by_role("radio", name="Invent", exact=True)
    tab.hover()
    device.page.mouse.down()
    device.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    device.page.mouse.up()
    assert tab.is_checked()
