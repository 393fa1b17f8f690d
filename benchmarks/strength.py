"""How well the bots play: `python benchmarks/strength.py [GAME[:PRESET] ...] [--only KIND]`.

Every game is seeded, so the figures repeat, and tuning uses other seeds. The exit status is 1 if
any figure misses its goal. Use the compiled build: plain Python takes ten times as long.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from statistics import mean, median, stdev

import paddlestar
from paddlestar.bots import Bot, new_bot, play_out
from paddlestar.bots.search import Search, final_shares, ranked
from paddlestar.engine.game import Game
from paddlestar.games.shelf import find_box, game_names

# By (level, rivals): the percentage to win, by game or preset.
CONTESTS = {
    ("normal", "random"): {"niagara": 98, "star": 90},
    ("normal", "easy"): {"niagara": 45, "star": 35},
    ("hard", "normal"): {"niagara": 45, "ss": 32, "ss-fair": 32, "classic": 29},
}
# Enough for ± 3 points or less.
GAMES = {"swedish": 1200, "publisher": 1200, "ss": 1200, "ss-fair": 1200, "classic": 2400}
KINDS = [f"{level}-{rivals}" for level, rivals in CONTESTS] + ["alone", "ceiling"]
GAMES_ALONE = 400
ROUNDS_TO_FINISH = {"niagara": (median, 22), "star": (mean, 14)}
PERCENT_DECIDED = 99
PRESETS = [f"{name}:{preset}" for name in game_names() for preset in find_box(name).presets]


@dataclass
class Figure:
    label: str
    value: float
    goal: float
    at_most: bool = False
    error: float | None = None  # half of the 95% interval

    @property
    def is_met(self) -> bool:
        return self.value <= self.goal if self.at_most else self.value >= self.goal

    def __str__(self) -> str:
        value = f"{self.value:6.1f}" + ("" if self.error is None else f" ± {self.error:.1f}")
        goal = f"{'at most' if self.at_most else 'at least'} {self.goal}"
        return f"{self.label:<62}{value:<13}({goal}){'' if self.is_met else '  MISSED'}"


def deal(game: Game, seat: int, turn: int, rng: Random) -> Game:
    """If there are characters, `seat` gets each in turn, and the others get theirs by lot."""
    picks = [move for move in game.all_moves() if str(move).startswith("pick ")]
    if picks:
        own = picks.pop(turn % len(picks))
        rng.shuffle(picks)
        picks.insert(seat, own)
        for each in range(game.players):
            game.play(each, picks[each])
    return game


def luck_in(game: Game, bots: list[Bot], rng: Random) -> list[float]:
    """Plays it out, and gives what the lab would put down to each seat's luck."""
    stats = game.rulebook.box.observer(game.rulebook).new_stats()
    while not game.is_over:
        if game.is_chance:
            stats.before(game, outcome := game.sample_chance(rng))
            game.play(None, outcome)
        else:
            seat = game.to_move()[0]
            game.play(seat, bots[seat].choose(game, seat))
    return stats.luck or [0.0] * game.players


def contest(name: str, preset: str, level: str, rivals: str, games: int) -> Figure:
    """One against three, with seats rotated. A win shared by k counts 1/k, less its luck."""
    wins = []
    for number in range(games):
        rng, seat = Random(number), number % 4
        game = deal(paddlestar.new_game(name, 4, preset), seat, number // 4, rng)
        levels = [level if each == seat else rivals for each in range(4)]
        luck = luck_in(game, [new_bot(each, rng.getrandbits(32)) for each in levels], rng)
        wins.append(100 * (final_shares(game)[seat] - luck[seat]))
    goals = CONTESTS[level, rivals]
    label = f"{name}:{preset}, % of {games} won by {level} against {rivals}"
    error = 1.96 * stdev(wins) / games**0.5
    return Figure(label, mean(wins), goals.get(preset) or goals[name], error=error)


def ceiling(name: str, preset: str, games: int) -> Figure:
    """Par, plus all that the networks think one seat's `normal` choices give away in a game.

    No bot can gain more on `normal` than the sum of what its best moves gain at each decision.
    """
    totals = []
    for number in range(games):
        rng, seat, total = Random(number), number % 4, 0.25
        game = deal(paddlestar.new_game(name, 4, preset), seat, number // 4, rng)
        judge = game.rulebook.judge()
        while not game.is_over:
            if game.is_chance:
                game.play(None, game.sample_chance(rng))
                continue
            options = ranked(judge, game, mover := game.to_move()[0])
            if mover == seat and game.round and len(options) > 1:
                search = Search(judge)
                tried = search.shortlist(game, options, judge.forecaster.effort.moves)
                shares = [search.after(game, seat, each.move)[seat] for each in tried]
                total += max(shares) - shares[0]
            game.play(mover, options[0].move)
        totals.append(100 * total)
    error = 1.96 * stdev(totals) / games**0.5
    goal = CONTESTS["hard", "normal"][preset]
    return Figure(f"{name}:{preset}, the ceiling for hard", mean(totals), goal, error=error)


def alone(name: str, preset: str, players: int, games: int) -> Iterator[Figure]:
    """Tables of `normal` bots, who pick their own characters."""
    played = []
    for rng in map(Random, range(games)):
        bots = [new_bot("normal", rng.getrandbits(32)) for _ in range(players)]
        played.append(play_out(paddlestar.new_game(name, players, preset), bots, rng))
    table = f"{name}:{preset}, {players} normal"
    decided = sum(1 for game in played if game.winners)
    yield Figure(f"{table}, % with a winner", 100 * decided / games, PERCENT_DECIDED)
    if players == 4:
        average, most = ROUNDS_TO_FINISH[name]
        rounds = average(game.round for game in played)
        yield Figure(f"{table}, {average.__name__} rounds", rounds, most, at_most=True)


def figures(rules: str, kinds: list[str], games: int | None) -> Iterator[Figure]:
    name, _, preset = rules.partition(":")
    for level, rivals in CONTESTS:
        if f"{level}-{rivals}" in kinds:
            yield contest(name, preset, level, rivals, games or GAMES[preset])
    if "ceiling" in kinds and name == "star":  # Niagara's search would have to guess at secrets
        yield ceiling(name, preset, games or GAMES_ALONE)
    if "alone" in kinds:
        box = find_box(name)
        for players in range(box.fewest_players, box.most_players + 1):
            yield from alone(name, preset, players, games or GAMES_ALONE)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", metavar="GAME[:PRESET]", default=PRESETS)
    parser.add_argument("--only", action="append", choices=KINDS, help="one kind of figure")
    parser.add_argument("--games", type=int, help="for each figure; 24 deals are one full round")
    options = parser.parse_args()
    if not set(options.rules) <= {*PRESETS, *game_names()}:
        parser.error(f"choose among {', '.join(PRESETS)}")
    if options.games is not None and options.games < 2:
        parser.error("an interval needs at least two games")
    all_met = True
    for rules in PRESETS:
        if {rules, rules.partition(":")[0]} & set(options.rules):
            for figure in figures(rules, options.only or KINDS, options.games):
                print(figure, flush=True)
                all_met &= figure.is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
