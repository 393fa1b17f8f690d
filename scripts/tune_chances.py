"""Fits the networks that `hard` and the coach use: `python scripts/tune_chances.py star`.

Bots of one level play each other, and the networks learn to tell who will win from each position at
rest. Run it again after a change to the features or the weights, and twice from nothing: the
first fit helps the second to tell luck from merit. It needs NumPy, and is slow uncompiled.
"""

import argparse
import json
import sys
from collections import defaultdict
from pathlib import Path
from random import Random

import numpy as np
from tune_weights import SOURCE, dealt

import paddlestar
from paddlestar.bots import chances, new_bot
from paddlestar.bots.search import final_shares
from paddlestar.games.shelf import find_box

SLIPS = 0.02  # of decisions, made by `easy` or at random, so that bad positions are seen too
RECIPES = {  # memory is λ: how far a target trusts later events over forecasts
    "star": {"games": 50_000, "memory": 0.6, "units": 48, "passes": 22},
    "niagara": {"games": 40_000, "memory": 0.95, "units": 64, "passes": 36},
}
LONGEST = 60  # rounds
VARIANTS = {  # so that the networks learn more than the presets
    "star": [
        {"start_money": 1000},
        {"flight_price": 100},
        {"horseshoes": 2, "finish_round": True},
        {"stars": 2, "robbers": 6},
        {"token_price": 200, "finish_round": False},
    ],
    "niagara": [
        {"win_any": 5, "win_same": 3, "win_different": 4},
        {"win_any": 10, "win_same": 5},
        {"gems_per_site": 4, "stealing": False},
        {"load_cost": 1, "finish_round": True},
        {"unload_at_sites": True, "start_weather": 1, "finish_round": False},
    ],
}


class Experience:
    """Positions in the order played. Those of one stage and player count are stacked together."""

    def __init__(self):
        self.stacks = defaultdict(list)  # features, by (stage, players)
        self.numbers = defaultdict(list)  # and the number of each of those positions
        self.luck = []  # what tokens then added to each seat's chances: zero on average
        self.slipped = []  # whether a slip followed, which the position must not be blamed for
        self.ends = {}  # the shares of the win, by the number of a game's last position

    def note(self, game, forecaster):
        key = (forecaster.stage(game), game.players)
        self.stacks[key].append(np.array(forecaster.features(game), np.float16))
        self.numbers[key].append(len(self.luck))
        self.luck.append(None)
        self.slipped.append(False)

    def watch(self, game, bots, rng):
        forecaster, was_at_rest = game.rulebook.judge().forecaster, False
        first = len(self.luck)
        while not game.is_over and game.round <= LONGEST:
            at_rest = forecaster.is_at_rest(game) and forecaster.stage(game)
            if at_rest and not was_at_rest:
                self.note(game, forecaster)
            was_at_rest = at_rest
            if game.is_chance:
                self.draw(game, game.sample_chance(rng), bool(forecaster.networks))
                continue
            seat = game.to_move()[0]
            move = bots[0].choose(game, seat)
            if rng.random() < SLIPS and len(self.luck) > first:
                usual, move = move, rng.choice(bots[1:]).choose(game, seat)
                self.slipped[-1] |= move is not usual
            game.play(seat, move)
        self.slipped[-1] |= not game.winners
        self.ends[len(self.luck) - 1] = final_shares(game)

    def draw(self, game, outcome, can_tell_luck):
        if can_tell_luck and str(outcome).startswith("token "):
            outcomes = game.chance_outcomes()
            surprise = [(each is outcome) - odds for each, odds in outcomes]
            luck = np.dot(surprise, [chances(after(game, each)) for each, _ in outcomes])
            self.luck[-1] = luck if self.luck[-1] is None else self.luck[-1] + luck
        game.play(None, outcome)

    def close(self):
        """From lists to arrays, with room for the most players."""
        self.stacks = {key: np.stack(rows) for key, rows in self.stacks.items()}
        self.numbers = {key: np.array(each) for key, each in self.numbers.items()}
        self.slipped = np.array(self.slipped)
        width = max(players for _, players in self.stacks)
        self.luck = table(dict(enumerate(self.luck)), len(self.luck), width)
        self.last = np.array(sorted(self.ends))
        self.ends = table(self.ends, len(self.luck), width)

    def targets(self, forecasts, memory):
        """TD(λ): back from each game's end, a blend of the next forecast and the next target."""
        targets = forecasts.copy()
        starts = np.concatenate([[0], self.last[:-1] + 1])
        now, ahead = self.last, self.ends[self.last]
        while len(now):
            slipped = self.slipped[now, None]
            targets[now] = np.where(slipped, forecasts[now], ahead - self.luck[now])
            ahead = memory * targets[now] + (1 - memory) * forecasts[now]
            going = now > starts
            now, ahead, starts = now[going] - 1, ahead[going], starts[going]
        return targets


def after(game, outcome):
    game = game.copy()
    game.play(None, outcome)
    return game


def table(rows, length, width):
    filled = np.zeros((length, width), np.float32)
    for number, row in rows.items():
        if row is not None:
            filled[number, : len(row)] = row
    return filled


class Learner:
    """`engine/network.py` in NumPy, on standardised features, with Adam."""

    def __init__(self, sample, units, rng):
        rows = sample.reshape(-1, sample.shape[-1]).astype(np.float32)
        self.mean, spread = rows.mean(0), rows.std(0)
        self.scale = np.where(spread > 1e-3, 1 / np.maximum(spread, 0.1), 0).astype(np.float32)
        inputs = len(self.mean)
        hidden = rng.normal(0, 0.5 / inputs**0.5, (inputs, units))
        start = [np.zeros(inputs), hidden, np.zeros(units), rng.normal(0, 0.02, units)]
        self.parts = [each.astype(np.float32) for each in start]
        self.pace = [np.zeros_like(each) for each in self.parts]
        self.vigour = [np.zeros_like(each) for each in self.parts]
        self.steps = 0

    def forecast(self, features):
        direct, weights, biases, says = self.parts
        rows = (features.reshape(-1, len(direct)).astype(np.float32) - self.mean) * self.scale
        hidden = np.maximum(rows @ weights + biases, 0)
        strengths = (rows @ direct + hidden @ says).reshape(features.shape[:2])
        odds = np.exp(strengths - strengths.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True), rows, hidden

    def learn(self, features, targets, rate):
        shares, rows, hidden = self.forecast(features)
        errors = (shares - targets).reshape(-1) / len(shares)
        blame = np.outer(errors, self.parts[3]) * (hidden > 0)
        slopes = [errors @ rows, rows.T @ blame, blame.sum(0), errors @ hidden]
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for index, slope in enumerate(slopes):
            self.pace[index] += 0.1 * (slope - self.pace[index])
            self.vigour[index] += 0.001 * (slope * slope - self.vigour[index])
            stride = self.pace[index] / (np.sqrt(self.vigour[index]) + 1e-8)
            self.parts[index] -= rate * (stride + 0.02 * self.parts[index])

    def to_json(self):
        direct, weights, biases, says = self.parts
        weights = weights * self.scale[:, None]
        biases = biases - self.mean @ weights
        units = zip(weights.T, short(biases), short(says), strict=True)
        hidden = [{"weights": short(each), "bias": bias, "say": say} for each, bias, say in units]
        return {"direct": short(direct * self.scale), "hidden": hidden}


def short(numbers):
    return [float(f"{each:.4g}") for each in numbers]


def openings(name):
    """Mostly the presets for four."""
    box = find_box(name)
    for preset in box.presets:
        yield from [paddlestar.new_game(name, 4, preset)] * 14
        for players in range(box.fewest_players, box.most_players + 1):
            yield paddlestar.new_game(name, players, preset)
        for variant in VARIANTS[name]:
            yield paddlestar.new_game(name, 4, preset, variant)


def gather(name, games, seed, level):
    rng, experience = Random(f"fitting {seed}"), Experience()
    bots = [new_bot(each, rng.getrandbits(32)) for each in (level, "easy", "random")]
    tables = list(openings(name))
    for number in range(games):  # one table at a time, while its judge's tables are at hand
        experience.watch(dealt(tables[number * len(tables) // games], rng), bots, rng)
    experience.close()
    return experience


def fit(experience, memory, units, passes, batch=512):
    rng = np.random.default_rng(0)
    learners = {}
    for stage in sorted({stage for stage, _ in experience.stacks}):
        stacks = [each for key, each in experience.stacks.items() if key[0] == stage]
        sample = np.concatenate([each[::7].reshape(-1, each.shape[-1]) for each in stacks])
        learners[stage] = Learner(sample, units, rng)
    forecasts = np.zeros_like(experience.luck)
    for done in range(passes):
        for key, stack in experience.stacks.items():
            parts = np.array_split(stack, len(stack) // 2000 + 1)
            shares = [learners[key[0]].forecast(part)[0] for part in parts]
            forecasts[experience.numbers[key], : key[1]] = np.concatenate(shares)
        # The first forecasts know nothing, so the first pass goes by the results.
        targets = experience.targets(forecasts, memory if done else 1.0)
        print(f"pass {done + 1}: {np.mean((targets - forecasts) ** 2):.5f}", file=sys.stderr)
        lessons = [
            (key, chosen)
            for key, numbers in experience.numbers.items()
            for sound in [rng.permutation(np.flatnonzero(~experience.slipped[numbers]))]
            for chosen in np.array_split(sound, len(sound) // batch + 1)
            if len(chosen)
        ]
        for count, lesson in enumerate(rng.permutation(len(lessons))):
            key, chosen = lessons[lesson]
            rate = 0.004 * (1 - (done + count / len(lessons)) / passes) ** 1.5
            wanted = targets[experience.numbers[key][chosen], : key[1]]
            learners[key[0]].learn(experience.stacks[key][chosen], wanted, rate)
    return {stage: learner.to_json() for stage, learner in learners.items()}


def write(networks, path):
    """A unit to a line."""
    text = json.dumps(networks).replace('{"weights"', '\n{"weights"').replace(", \n", ",\n")
    path.write_text(text + "\n")


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", metavar="GAME", choices=list(RECIPES))
    for option, usual in RECIPES["star"].items():
        parser.add_argument(f"--{option}", type=type(usual), help="default: the game's recipe")
    parser.add_argument("--level", choices=["normal", "hard"], default="normal", help="who plays")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="default: the game's judge/networks.json")
    parser.set_defaults(**RECIPES[parser.parse_args(arguments).name])
    options = parser.parse_args(arguments)
    experience = gather(options.name, options.games, options.seed, options.level)
    networks = fit(experience, options.memory, options.units, options.passes)
    write(networks, options.out or SOURCE / options.name / "judge/networks.json")


if __name__ == "__main__":
    main()
