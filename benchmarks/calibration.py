"""Whether the coach's chances come true: `python benchmarks/calibration.py [--games N]`.

It takes one position at random from each game between four `normal` bots, with the chances of
each seat there. Of the seats that it gives about 70% (65% to 75%), 65% to 75% must win, and so for
each tenth with 1,000 of them. The exit status is 1 if any does not. Use the compiled build.
"""

import argparse
import sys
from dataclasses import dataclass
from random import Random
from statistics import fmean

import paddlestar
from paddlestar.bots import chances, new_bot, play_out
from paddlestar.bots.search import final_shares
from paddlestar.games.shelf import find_box, game_names

PRESETS = [f"{name}:{preset}" for name in game_names() for preset in find_box(name).presets]
ENOUGH = 1000


@dataclass
class Tenth:
    percent: int
    foretold: list[float]
    won: list[float]

    @property
    def is_true(self) -> bool:
        return len(self.won) < ENOUGH or abs(100 * fmean(self.won) - self.percent) <= 5

    def __str__(self) -> str:
        count, won = len(self.won), fmean(self.won)
        error = 196 * (won * (1 - won) / count) ** 0.5
        verdict = "  too few to say" if count < ENOUGH else "" if self.is_true else "  MISSED"
        told = f"about {self.percent:3}%: {count:6} seats, given {100 * fmean(self.foretold):5.1f}%"
        return f"{told}, won {100 * won:5.1f}% ± {error:.1f}{verdict}"


def sample(name: str, preset: str, seed: int) -> list[tuple[float, float]]:
    """For each seat, its chance in one position of a game, and its share of the win."""
    rng = Random(seed)
    bots = [new_bot("normal", rng.getrandbits(32)) for _ in range(4)]
    end = play_out(paddlestar.new_game(name, 4, preset), bots, rng)
    moves, game = end.record()["moves"], paddlestar.new_game(name, 4, preset)
    for seat, move in moves[: rng.randrange(len(moves))]:
        game.play(seat, move)
    return list(zip(chances(game), final_shares(end), strict=True))


def tenths(name: str, preset: str, games: int) -> list[Tenth]:
    found = [Tenth(percent, [], []) for percent in range(0, 101, 10)]
    for seed in range(games):
        for foretold, won in sample(name, preset, seed):
            tenth = found[round(10 * foretold)]
            tenth.foretold.append(foretold)
            tenth.won.append(won)
    return [tenth for tenth in found if tenth.won]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", metavar="GAME:PRESET", default=PRESETS)
    parser.add_argument("--games", type=int, default=16_000)
    options = parser.parse_args()
    if options.games < 1 or not set(options.rules) <= set(PRESETS):
        parser.error(f"give at least one game to play, of {', '.join(PRESETS)}")
    all_true = True
    for rules in options.rules:
        print(rules, flush=True)
        for tenth in tenths(*rules.split(":"), options.games):
            print(f"  {tenth}")
            all_true &= tenth.is_true
    return 0 if all_true else 1


if __name__ == "__main__":
    sys.exit(main())
