"""Someone who plays whole games through the page, as the normal bot would."""

from page.canoeist import make
from page.traveller import Traveller

import paddlestar

MOST_DECISIONS = 500
ASKING = ".scene:is([data-state=deciding], [data-state=handing-over], [data-state=over])"


def as_the_bot(game, seat):
    return str(paddlestar.new_bot("normal", seed=1).choose(game, seat))


def wait_to_be_asked(device):
    """Until the page has caught up with the server, and has a choice or the ending to show."""
    for _ in range(MOST_DECISIONS):
        state = device.page.locator(ASKING).get_attribute("data-state")
        shown = device.version
        if shown == device.snapshot()["version"]:
            if device.page.locator(f".scene[data-state={state}][data-version='{shown}']").count():
                return state
        else:
            device.rest(after=shown)
    raise AssertionError("the page never comes to rest")


def take_a_decision(device, choose=as_the_bot):
    """Says whether the game goes on."""
    state = wait_to_be_asked(device)
    if state == "over":
        return False
    if state == "handing-over":
        device.press(device.page.locator(".hand-over .primary"))
        device.page.locator(".scene[data-state=deciding]").wait_for()
    table, game = device.snapshot(), device.server.game(device.table)
    seat = next(seat for seat in table["to_move"] if seat in table["yours"])
    move = choose(game, seat)
    if game.name == "star":
        Traveller(device).make(move)
    else:
        make(device, seat, next(offer for offer in game.offers(seat) if offer["move"] == move))
    return True


def play_to_the_end(device):
    for _ in range(MOST_DECISIONS):
        if not take_a_decision(device):
            return
    raise AssertionError("the game does not end")
