"""How well the `normal` bot plays: `python benchmarks/strength.py [GAME ...] [--games N]`.

Every game is seeded, so the figures repeat. The exit status is 1 if any misses its goal.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from statistics import mean, median

import paddlestar
from paddlestar.bots import new_bot
from paddlestar.engine.game import Game
from paddlestar.games.shelf import find_box, game_names

PERCENT_AGAINST_RANDOM = {"niagara": 98, "star": 90}
ROUNDS_TO_FINISH = {"niagara": (median, 22), "star": (mean, 14)}
PERCENT_DECIDED = 99


@dataclass
class Figure:
    label: str
    value: float
    goal: float
    at_most: bool = False

    @property
    def is_met(self) -> bool:
        return self.value <= self.goal if self.at_most else self.value >= self.goal

    def __str__(self) -> str:
        goal = f"{'at most' if self.at_most else 'at least'} {self.goal}"
        return f"{self.label:<58}{self.value:6.1f}  ({goal}){'' if self.is_met else '  MISSED'}"


def play(name: str, preset: str, levels: list[str], seed: int) -> Game:
    rng = Random(seed)
    game = paddlestar.new_game(name, len(levels), preset)
    bots = [new_bot(level, rng.getrandbits(32)) for level in levels]
    while not game.is_over:
        if game.is_chance:
            game.play(None, game.sample_chance(rng))
        else:
            seat = game.to_move()[0]
            game.play(seat, bots[seat].choose(game, seat))
    return game


def against_random(name: str, preset: str, games: int) -> Figure:
    """One `normal` and three `random`, with seats rotated. A win shared by k counts 1/k."""
    wins = 0.0
    for seed in range(games):
        seat = seed % 4
        levels = ["normal" if each == seat else "random" for each in range(4)]
        winners = play(name, preset, levels, seed).winners
        wins += 1 / len(winners) if seat in winners else 0
    label = f"{name}:{preset}, % won against three random"
    return Figure(label, 100 * wins / games, PERCENT_AGAINST_RANDOM[name])


def among_itself(name: str, preset: str, players: int, games: int) -> Iterator[Figure]:
    played = [play(name, preset, ["normal"] * players, seed) for seed in range(games)]
    table = f"{name}:{preset}, {players} normal"
    decided = sum(1 for game in played if game.winners)
    yield Figure(f"{table}, % with a winner", 100 * decided / games, PERCENT_DECIDED)
    if players == 4:
        average, most = ROUNDS_TO_FINISH[name]
        rounds = average(game.round for game in played)
        yield Figure(f"{table}, {average.__name__} rounds", rounds, most, at_most=True)


def figures(name: str, games: int) -> Iterator[Figure]:
    box = find_box(name)
    for preset in box.presets:
        yield against_random(name, preset, games)
        for players in range(box.fewest_players, box.most_players + 1):
            yield from among_itself(name, preset, players, games)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=game_names())
    parser.add_argument("--games", type=int, default=400, help="for each figure")
    options = parser.parse_args()
    if options.games < 1 or not set(options.names) <= set(game_names()):
        parser.error(f"give at least one game to play, of {' or '.join(game_names())}")
    all_met = True
    for name in options.names:
        for figure in figures(name, options.games):
            print(figure, flush=True)
            all_met &= figure.is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
