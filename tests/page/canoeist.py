"""Finds Niagara positions, and makes moves in them as a person would: by pointing."""

import random

import paddlestar

MARKS = {
    "paddled": "place {to}",
    "loaded": "gem {site} {gem}",
    "unloaded": "site {site}",
    "stole": "canoe {victim}{victim_canoe}",
}


def positions(preset, players=2, settings=None, games=60):
    """Each decision of some seeded games, half sensible and half wild, as a game and a seat."""
    for seed in range(games):
        game = paddlestar.new_game("niagara", players, preset, settings)
        rng = random.Random(seed)
        bots = [paddlestar.new_bot(name, seed) for name in ("normal", "random")]
        while not game.is_over and game.view()["round"] < 15:
            seat = game.to_move()[0]
            yield game, seat
            game.play(seat, rng.choice(bots).choose(game, seat))


def find(wanted, preset="swedish", **table):
    """The first game, seat and offer of which `wanted` holds, with no forced move in the way."""
    for game, seat in positions(preset, **table):
        for offer in filter(wanted, game.offers(seat)):
            after = game.copy()
            after.play(seat, offer["move"])
            if waits_for_a_person(game) and waits_for_a_person(after):
                return game, seat, offer
    raise AssertionError("no seeded game comes to such a move")


def legal(verb):
    return lambda offer: offer["verb"] == verb and "why" not in offer


def waits_for_a_person(game):
    choices = [[str(move) for move in game.legal_moves(seat)] for seat in game.to_move()]
    return all(len(moves) > 1 or moves == ["end"] for moves in choices)


def against_bots(game, seat):
    return [{"name": "Aino"} if at == seat else {"bot": "normal"} for at in range(game.players)]


def target(device, mark):
    return device.page.locator(f'[data-target="{mark}"]')


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def make(device, seat, offer, press=None):
    """Points at the canoe and then at each step of the trip, until the page plays the move."""
    press = press or device.press
    page, before = device.page, device.version
    presses = [page.locator(f'[data-move="{offer["move"]}"]').first]
    if "steps" in offer:
        steps = [step for step in offer["steps"] if step["kind"] in MARKS]
        canoe = target(device, f"canoe {seat}{offer['canoe']}")
        if canoe.count() and canoe.get_attribute("aria-pressed") == "false":
            press(canoe)
        presses = [target(device, MARKS[step["kind"]].format(**step)) for step in steps] + presses
    elif offer["verb"] == "buy" and not presses[0].count():
        press(page.locator('[data-leads-to*="buy"]'))
    for choice in presses:
        plays = choice.get_attribute("data-move")
        press(choice)
        if plays:
            assert plays == offer["move"]
            break
    return device.rest(after=before)


def by_keyboard(device):
    """A way to press things that uses only Tab and Enter."""

    def press(locator):
        for _ in range(60):
            if locator.evaluate("element => element === document.activeElement"):
                return device.page.keyboard.press("Enter")
            device.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {locator}")

    return press
