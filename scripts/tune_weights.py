"""Tunes `normal` by self-play: `python scripts/tune_weights.py star --preset classic`.

Each step nudges the weights in two random directions, seats the four nudged judges (each
direction and its opposite) at one table, and moves towards those that won more. The answer is
the average of the later steps, and replaces the game's `judge/weights.json`. It is slow uncompiled.
"""

import argparse
import json
import sys
from math import exp, log
from pathlib import Path
from random import Random
from statistics import fmean

import paddlestar
from paddlestar.bots import play_out
from paddlestar.bots.levels import NormalBot
from paddlestar.bots.search import final_shares
from paddlestar.games.shelf import find_box, game_names

SOURCE = Path(__file__).parents[1] / "src/paddlestar/games"
SHARES = {"patience", "think_alike"}  # between 0 and 1, so nudged as odds
UNTUNED = {"close_call", "marooned", "indifference"}  # these buy speed, safety and surprise
CHARACTERS = {"bandit", "sailor", "livingstone", "baron", "local", "tintti"}  # dealt, not picked


def to_scale(name, weight):
    return log(weight / (1 - weight)) if name in SHARES else log(weight)


def from_scale(name, place):
    return 1 / (1 + exp(-place)) if name in SHARES else exp(place)


def dealt(opening, rng):
    """A new game, with any characters drawn by lot."""
    game = opening.copy()
    while not game.is_chance:
        seat = game.to_move()[0]
        picks = [move for move in game.legal_moves(seat) if str(move).startswith("pick ")]
        if not picks:
            break
        game.play(seat, rng.choice(picks))
    return game


def wins(opening, opinions, games, rng):
    """Each set of weights' share of the wins. Each deal is played from every seat."""
    judge = opening.rulebook.judge()
    judges = [type(judge)(opening.rulebook, type(judge.weights)(**each)) for each in opinions]
    bots = [NormalBot(rng.getrandbits(32), each) for each in judges]
    won = [0.0] * len(bots)
    for _ in range(games // len(bots)):
        game, seed = dealt(opening, rng), rng.getrandbits(32)
        order = rng.sample(range(len(bots)), len(bots))
        for _ in bots:
            order.append(order.pop(0))
            end = play_out(game.copy(), [bots[each] for each in order], Random(seed))
            for each, share in zip(order, final_shares(end), strict=True):
                won[each] += share / games
    return won


def tune(openings, weights, names, options):
    rng = Random(f"tuning {options.seed}")
    place = {name: to_scale(name, weights[name]) for name in names}
    trail = []

    def nudged(direction, size):
        return weights | {n: from_scale(n, place[n] + size * direction[n]) for n in names}

    for step in range(options.steps):
        directions = [{name: rng.choice((-1, 1)) for name in names} for _ in range(2)]
        opinions = [nudged(each, sign * options.nudge) for each in directions for sign in (1, -1)]
        won = wins(openings[step % len(openings)], opinions, options.games, rng)
        for direction, lead in zip(directions, (won[0] - won[1], won[2] - won[3]), strict=True):
            for name in names:
                place[name] += options.rate * lead * direction[name]
        trail.append(dict(place))
        print(f"step {step + 1} of {options.steps}", end="\r", file=sys.stderr)
    later = trail[len(trail) // 2 :]
    return {n: float(f"{from_scale(n, fmean(each[n] for each in later)):.3g}") for n in names}


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", metavar="GAME", choices=game_names())
    parser.add_argument("names", nargs="*", metavar="WEIGHT", help="default: nearly all")
    parser.add_argument("--preset", action="append", help="default: each in turn")
    parser.add_argument("--file", type=Path, help="other weights to begin from, and replace")
    parser.add_argument("--steps", type=int, default=60)
    parser.add_argument("--games", type=int, default=1200, help="in each step")
    parser.add_argument("--nudge", type=float, default=0.3, help="as a logarithm")
    parser.add_argument("--rate", type=float, default=2.0)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    presets = options.preset or find_box(options.name).presets
    openings = [paddlestar.new_game(options.name, 4, preset) for preset in presets]
    file = options.file or SOURCE / options.name / "judge/weights.json"
    weights = json.loads(file.read_text())
    names = options.names or [each for each in weights if each not in UNTUNED | CHARACTERS]
    weights |= tune(openings, weights, names, options)
    file.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main()
