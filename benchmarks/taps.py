"""Counts the taps of a three-player classic game on one tablet. docs/page-speed.md has the method.

python benchmarks/taps.py [--games 3]
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

# In place of this folder, where `page` would be a benchmark and not the tests' harness.
sys.path.remove(str(Path(__file__).resolve().parent))
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from page.device import Device
from page.player import MOST_DECISIONS, as_the_bot
from page.studio import studio
from page.traveller import Traveller

TABLET = (1024, 768)
MOMENT = """() => {
    const { state, version } = document.querySelector(".scene")?.dataset ?? {};
    if (document.querySelector("[data-opening-roll]")) return ["opening", version];
    if (document.querySelector(".fuse")) return ["ending", version];
    return ["deciding", "over"].includes(state) && [state, version];
}"""


class Counting(Device):
    taps = 0

    def press(self, locator):
        self.taps += 1
        super().press(locator)

    def press_at(self, x, y):
        self.taps += 1
        super().press_at(x, y)

    def rest(self, after=-1):
        """An opening roll or the end of a turn may come before any rest."""
        self.page.locator(f".scene:not([data-version='{after}'][data-state=deciding])").wait_for()


def rolls_next(game):
    after = game.copy()
    after.play(game.to_move()[0], "end")
    return bool(after.to_move()) and as_the_bot(after, after.to_move()[0]) == "roll"


def count(browser, server):
    """Its taps, how many turns ended by a wait, and how many moves it had."""
    look = {"size": TABLET, "touch": True, "device_scale_factor": 0.25, "reduced_motion": "reduce"}
    device = Counting(browser, server, pace="quick", auto_end=True, **look)
    device.sit_down("star", seats=3, preset="classic")
    page, waits = device.page, 0
    page.route("**/review", lambda route: route.fulfill(json={"points": []}))  # it takes long
    for _ in range(MOST_DECISIONS):
        moment, _ = page.wait_for_function(MOMENT).json_value()
        if moment == "over":
            moves = len(device.moves())
            assert device.close() == []
            return Counter(taps=device.taps, waits=waits, moves=moves)
        if moment == "opening":
            device.press(page.locator("[data-opening-roll]"))
            continue
        game = server.game(device.table)
        move, next_roll = as_the_bot(game, game.to_move()[0]), page.locator("[data-next-roll]")
        if move == "end" and next_roll.count() and rolls_next(game):
            device.press(next_roll)
        elif moment == "ending":
            waits += 1
            page.locator(".fuse").wait_for(state="detached")
        else:
            Traveller(device).make(move)
    raise SystemExit("The game did not end.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    games, total = parser.parse_args().games, Counter()
    with studio() as (browser, server):
        for name in [*range(1, games + 1), "all"]:
            counts = total if name == "all" else count(browser, server)
            print(
                f"{name}: {counts['moves']} moves, {counts['taps']} taps, {counts['waits']} waits"
            )
            total = total + counts


if __name__ == "__main__":
    main()
