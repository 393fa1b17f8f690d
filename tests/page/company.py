"""Several devices at one table, and what people do with them."""

from page.canoeist import make
from page.device import NAMES
from page.traveller import Traveller
from playwright.sync_api import expect

import paddlestar

# Each would do harm somewhere if it were ever taken for anything but text.
AWKWARD = [
    "<img src=x onerror=f()>",
    "=1+1",
    "\x1b[31mred",
    "\u202e\u05e9\u05dc\u05d5\u05dd",
    "🛶{seat}👨‍👩‍👧",
]


def seat_apart(devices, game, names=NAMES, bots=0, **options):
    """Puts each device in a seat of its own. The first is the host's."""
    server = devices[0].server
    if isinstance(game, str):
        game = paddlestar.new_game(game, len(devices) + bots)
    seats = [{"name": names[0]}, *[{}] * (len(devices) - 1), *[{"bot": "normal"}] * bots]
    made = server.ask("tables", {"record": game.record(), "seats": seats, **options})
    tokens = [made["token"]] + [
        server.ask(f"tables/{made['id']}/seats/{seat}", {"name": names[seat]})["token"]
        for seat in range(1, len(devices))
    ]
    for device, token in zip(devices, tokens, strict=True):
        device.join(made["id"], token)


def invite(host, rule_set, name="Aino"):
    """From the set-up to the lobby. Gives the link for guests."""
    host.go(f"new/{rule_set}")
    host.page.get_by_label("Name of player 1").fill(name)
    host.press_button("Invite others")
    link = host.page.get_by_label("The link", exact=True).input_value()
    host.notice_table()
    return link


def type_code(device, code, button="Go to the table"):
    device.go()
    device.page.get_by_role("link", name="Join with a code").click()
    device.page.get_by_label("Room code").fill(code)
    device.press_button(button)


def sit(guest, name):
    guest.page.get_by_label("Name", exact=True).fill(name)
    guest.press_button("Sit down")
    expect(guest.page.get_by_text("You are in.")).to_be_visible()
    guest.notice_table()


def from_menu(device, *buttons):
    for name in ("Menu", *buttons):
        device.press_button(name)


def say(device, text):
    device.press_button("Chat")
    field = device.page.get_by_label("Say something")
    field.fill(text)
    field.press("Enter")
    expect(field).to_have_value("")
    device.page.keyboard.press("Escape")


def card(device, seat):
    return device.page.locator(".player").nth(seat)


def knock(device, name):
    device.press_button("I have a seat here")
    device.page.get_by_role("dialog").get_by_role("button", name=name).click()
    expect(device.page.locator(".ask")).to_contain_text("Your number is")
    device.notice_table()


def play_a_move(devices):
    """The first seat that is to move plays as the bot would, through its own device's page.

    Says whether the game goes on.
    """
    table = devices[0].snapshot()
    if table["over"]:
        return False
    seat = next((seat for seat in table["to_move"] if not table["seats"][seat]["bot"]), None)
    if seat is None:
        return True
    (device,) = [each for each in devices if seat in each.snapshot()["yours"]]
    own = device.snapshot(seat)
    if own["decision"]:
        device.page.wait_for_function(IS_ASKED_OR_PAST, arg=own["version"])
    if own["decision"] is None or device.snapshot()["version"] != own["version"]:
        return True  # the page has played a forced move by itself
    if device.page.get_by_role("dialog", name="Since your last turn").count():
        device.press_button("Close")
    move = str(paddlestar.new_bot("normal", seed=1).choose(device.server.game(device.table), seat))
    if own["game"] == "star":
        Traveller(device).make(move)
    else:
        make(device, seat, next(o for o in own["decision"]["offers"] if o["move"] == move))
    return True


IS_ASKED_OR_PAST = """(wanted) => {
    const { version, state } = document.querySelector(".scene")?.dataset ?? {};
    return version > wanted || (Number(version) === wanted && state === "deciding");
}"""
