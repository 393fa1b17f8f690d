"""Walks through every screen and sheet of the shell, with a full table and long names.

Each walk yields a name and the device that shows it, for a check to stop and look.
"""

from page.company import card, from_menu, invite, knock, say, seat_apart, sit, type_code
from page.positions import played_by_bots
from page.server import OWNER_KEY
from playwright.sync_api import expect

import paddlestar

LONG_NAMES = [
    "Maximiliana Hämäläinen",
    "Bartholomew Wigglesworth",
    "Anna-Charlotta Öhrnberg",
    "Isoisä Väinämöinen",
    "Wolfgang Amadeus",
    "Fredrika Runeberg",
]


def sheet(name, device, *buttons):
    for button in buttons:
        device.press_button(button)
    expect(device.page.get_by_role("dialog").last).to_be_visible()
    yield name, device
    device.page.keyboard.press("Escape")


def screen(name, device, route, landmark):
    device.go(route)
    expect(device.page.locator(landmark).first).to_be_visible()
    yield name, device


def before_a_game(open_device, server):
    server.restart(password="paddle")
    owner, visitor = open_device(owner=True), open_device()
    visitor.tolerate("status of 40")
    seats = [{"name": name} for name in LONG_NAMES[:5]]
    owner.sit_down("niagara", seats=seats, password="paddle")
    yield "hand-over", owner
    yield from screen("home", owner, f"?owner={OWNER_KEY}", ".kept a")
    yield from sheet("preferences", owner, "Preferences")
    yield from screen("all-tables", owner, "tables", ".all-tables li")
    yield from screen("rules", visitor, "rules/star/ss", ".rulebook")
    yield from screen("trouble", visitor, "table/nothing", ".trouble")
    type_code(visitor, "BCDFGH")
    expect(visitor.page.get_by_role("alert")).to_be_visible()
    yield "join", visitor
    yield from screen("set-up", visitor, "new/star/ss", ".seats")
    yield from sheet("password", visitor, "Start the game")


def in_the_lobby(open_device, server):
    host, guest = open_device(owner=True), open_device(url=server.home_url)
    television = open_device(url=server.home_url)
    guest.page.goto(invite(host, "star/ss", LONG_NAMES[0]))
    yield "lobby-empty", host
    body = {"version": host.snapshot()["version"], "settings": {"start_money": 900, "whale": False}}
    server.ask(f"tables/{host.table}/lobby", body, host.token)
    for seat in (1, 2, 3):
        server.ask(f"tables/{host.table}/seats/{seat}", {"name": LONG_NAMES[seat]})
    expect(guest.page.locator(".people bdi")).to_have_count(4)
    expect(guest.page.locator(".difference")).to_have_count(2)
    yield "lobby-guest", guest
    sit(guest, LONG_NAMES[4])
    yield "lobby-seated", guest
    yield from screen("big-lobby", television, f"screen/{host.table}", ".qr")
    host.press_button("Add a bot")
    expect(host.page.locator(".people bdi")).to_have_count(6)
    host.page.get_by_text("Nobody arrives?").click()
    yield "lobby-full", host
    yield from sheet("own-seat", host, f"Change: {LONG_NAMES[0]}")
    yield from sheet("bot-levels", host, "Change: Okapi")
    yield from sheet("another-game", host, "Another game")


def with_a_choice_for_seat_0():
    game = paddlestar.new_game("star", 6)
    for number, (seat, move) in enumerate(played_by_bots("star", 6, 150).record()["moves"]):
        if number > 50 and seat == 0 and len(game.legal_moves(0)) > 2:
            return game
        game.play(seat, move)
    raise AssertionError("seat 0 never has a choice")


def at_the_table(open_device, server):
    host, guest, visitor = open_device(owner=True), open_device(), open_device()
    game = with_a_choice_for_seat_0()
    made = server.ask(
        "tables",
        {"record": game.record(), "seats": [{"name": LONG_NAMES[0]}, *[{}] * 5], "hints": True},
    )
    table = f"tables/{made['id']}"
    tokens = [
        server.ask(f"{table}/seats/{n}", {"name": LONG_NAMES[n]})["token"] for n in range(1, 6)
    ]
    server.ask(f"{table}/seats/4/away", {"away": True}, tokens[3])
    server.ask(f"{table}/options", {"clock": 3600}, made["token"])
    host.join(made["id"], made["token"])
    guest.join(made["id"], tokens[0])
    yield "shut-door", host
    host.press_button("Open to the home network")
    host.press_button("Hint")
    expect(host.page.locator(".hinted").first).to_be_attached()
    yield "hint", host
    say(host, "Who took the last horseshoe? It was meant for me!")
    guest.press_button("Laugh")
    yield "waiting", guest
    yield from sheet("chat", guest, "Chat")
    yield from sheet("menu", host, "Menu")
    yield from sheet("people", host, "Menu", "People and seats")
    yield from sheet("invitation", host, "Menu", "Invite")
    yield from sheet("options", host, "Menu", "Table options")
    yield from sheet("make-sure", host, "Menu", "Table options", "Delete the table")
    yield from sheet("position", host, "Menu", "The position in words")
    yield from sheet("rulebook", host, "Menu", "Rules")
    yield from sheet("log", host, "All that has happened")
    for name, opener in [("card", card(guest, 1)), ("fact", guest.page.locator(".fact").first)]:
        opener.click()
        yield from sheet(name, guest)
    from_menu(guest, "People and seats", "Move to another device")
    expect(guest.page.locator(".qr")).to_be_visible()
    yield from sheet("pass", guest)
    yield from screen("big-star", visitor, f"screen/{host.table}", ".lamp")
    yield from screen("spectator", visitor, f"table/{host.table}", ".meanwhile button")
    yield from sheet("who-are-you", visitor, "I have a seat here")
    knock(visitor, LONG_NAMES[2])
    from_menu(guest, "People and seats", "Ask to take a move back")
    expect(host.page.locator(".ask")).to_have_count(2)
    yield "asks", host


def on_the_river(open_device, _server):
    host, guest, television = open_device(), open_device(), open_device()
    seat_apart([host, guest], played_by_bots("niagara", 5, moves=120), LONG_NAMES, bots=3)
    yield "niagara", host
    card(guest, 1).click()
    guest.press_button("Let a bot play")
    expect(guest.page.get_by_role("button", name="I am back")).to_be_visible()
    yield "away", guest
    yield from screen("big-niagara", television, f"screen/{host.table}", ".lamp")


def after_a_game(open_device, _server):
    device = open_device()
    for game, players in [("niagara", 5), ("star", 6)]:
        seats = [{"name": name} for name in LONG_NAMES[:players]]
        device.sit_down(played_by_bots(game, players), seats=seats)
        expect(device.page.locator(".chances, .over-time")).to_have_count(2)
        yield f"ending-{game}", device
    device.press_button("Close")
    yield "over", device
    yield from screen("big-ending", device, f"screen/{device.table}", ".chances")
    yield from screen("replay", device, f"replay/{device.table}/90", ".projector")
    yield from sheet("play-on", device, "Play on from here")


WALKS = [before_a_game, in_the_lobby, at_the_table, on_the_river, after_a_game]
