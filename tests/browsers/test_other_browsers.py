"""The page works in Safari's engine and in Firefox."""

import re
import time

import pytest
from page.device import people
from page.player import play_to_the_end
from page.positions import played_by_bots, ready_to_roll
from page.server import OWNER_KEY, PATIENCE

from paddlestar.server.web_files import WEB

in_both = pytest.mark.parametrize("device", ["webkit", "firefox"], indirect=True)


@pytest.mark.parametrize("device", ["webkit"], indirect=True)
@pytest.mark.parametrize("rules", ["niagara/swedish", "star/ss"])
def test_a_whole_game_is_played_from_the_home_page(device, rules):
    device.go()
    device.press(device.page.locator(f"h3 a[href='#/new/{rules}']"))
    device.press_button("Start the game")
    device.rest()
    device.notice_table()
    play_to_the_end(device)
    device.page.locator(".ending .standings .won").wait_for()
    assert device.snapshot()["winners"]


def screens(device):
    """Yields at each screen or sheet what must be on it."""
    ask, press = device.server.ask, device.press_button

    def at(route, landmark):
        device.go(route)
        return landmark

    yield at(f"?owner={OWNER_KEY}", ".preset .cover svg")
    yield at("join", ".join input")
    yield at("rules/star/ss", ".character-cards .emblem")
    yield at("new/star/ss", ".seats")
    press("Change the rules")
    yield ".editor .rule-row"
    press("Invent")
    yield ".ideas .picture"
    press("Invent a rule")
    yield ".invention .clause"
    press("Pick on the map")
    yield ".star-picker .star-poster"
    yield at("new/niagara/swedish", ".seats")
    press("Change the rules")
    press("Is this fair?")
    yield ".fairness progress"
    yield at("new/niagara/swedish", ".seats")
    press("Invite others")
    yield ".lobby .qr"
    device.notice_table()
    yield at(f"screen/{device.table}", ".big-lobby .people li")
    secret = ask(f"tables/{device.table}/seats/0/passes", {}, device.token)["pass"]
    yield at(f"claim/{device.table}/0/{secret}", ".lobby")
    yield at("tables", ".all-tables li")
    yield from group_screens(device, at)
    yield at("print/star/nordic", ".star-poster")
    yield at("map/star", ".map-gallery .ways")
    device.press(device.page.locator(".ways > :last-child"))
    yield ".map-bench[data-checking=false]"
    press("Finish")
    yield ".preview .star-poster"

    yield at("guide/ss", ".guide .tip:not(:empty)")
    device.sit_down(ready_to_roll(), seats=people(2), referee=True)
    device.play("roll")
    yield ".pad [data-move]"
    for game, board in [("niagara", ".niagara [data-canoe]"), ("star", ".star-poster")]:
        device.sit_down(played_by_bots(game, 3, moves=30))
        yield board
        press("Menu")
        press("Rules")
        yield ".rulebook article .picture"
        yield at(f"screen/{device.table}", f".big {board}")
        yield at(f"replay/{device.table}/20", ".projector")
        yield at(f"guide/{game}", ".guide .tip:not(:empty)")
        device.sit_down(played_by_bots(game, 2))
        yield ".ending .chances"


def group_screens(device, at):
    """Of a group that is made from the lobby where the device sits."""
    ask, token = device.server.ask, device.token
    group = ask(f"tables/{device.table}/group", {"name": "Friday club"}, token)["id"]
    member = ask(f"groups/{group}", token=token)["you"]
    places = [{"member": member, "won": True}, {"name": "Guest"}]
    ask(f"groups/{group}/results", {"game": "star", "places": places}, token)
    yield at("me", ".group form input")
    yield at(f"me/{group}/{ask(f'groups/{group}/link', {}, token)['secret']}", ".group nav")
    yield at(f"group/{group}/league", ".grid tbody tr")
    yield at(f"group/{group}/members", ".group-list li")
    yield at(f"group/{group}/own", ".group .menu button")
    yield at(f"group/{group}/new", ".group .start button")
    yield at(f"group/{group}/result", ".group .places li")


@in_both
def test_every_screen_opens_with_no_error(device):
    opened = set()
    go = device.go
    device.go = lambda route="": (opened.add(re.match("[a-z]*", route)[0] or "home"), go(route))
    for landmark in screens(device):
        device.page.locator(landmark).wait_for()
    listed = re.findall(r"(\w+): \(\) => (?:import|load)", (WEB / "main.js").read_text("utf-8"))
    assert opened == set(listed)


@in_both
def test_a_script_s_error_would_be_noticed(device):
    device.go("join")
    # A module that is loaded as a classic script fails at its first import.
    script = "Object.assign(document.createElement('script'), { src: 'main.js' })"
    device.page.evaluate(f"document.body.append({script})")
    deadline = time.monotonic() + PATIENCE
    while not device.server.faults and time.monotonic() < deadline:
        time.sleep(0.05)
    assert "SyntaxError" in device.server.faults.pop()
