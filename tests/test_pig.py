"""The tutorial's game gets all that docs/new-game.md promises. It is never in this process."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from samples import uncompiled

pytestmark = uncompiled
EXAMPLES = Path(__file__).parents[1] / "examples"
SECOND_CHANCE = """
import paddlestar
game, events = paddlestar.new_game("pig", 2, settings={"second_chance": True}), []
for seat, move in [(0, "roll"), (None, "die 5"), (0, "roll"), (None, "die 1")]:
    game.play(seat, move, events)
assert (events[-1].kind, game.at_stake, game.to_move()) == ("spared", 5, (0,))
twin = game.copy()
twin.play(0, "roll"), twin.play(None, "die 1")
assert (twin.to_move(), twin.standings(), game.at_stake) == ((1,), [0, 0], 5)
"""
ADAPTERS = """
import pyspiel, paddlestar.openspiel
from pettingzoo.test import api_test
from paddlestar.pettingzoo import env
api_test(env("pig", 3), num_cycles=200)
pyspiel.random_sim_test(pyspiel.load_game("paddlestar_pig"), 3, serialize=False, verbose=False)
"""


def python(*arguments, typed=""):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=os.environ | {"PADDLESTAR_GAMES": str(EXAMPLES)},
        input=typed,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert not re.search(r"\bpig\.[a-z]", done.stdout), "a text's key is shown in its place"
    return done.stdout


def pig(*arguments, typed=""):
    return python(EXAMPLES / "pig", *arguments, typed=typed)


def test_the_house_rule_spares_the_first_1_only():
    python("-c", SECOND_CHANCE)


def test_it_is_played_in_the_terminal_and_replayed(tmp_path):
    options = ["--plain", "--seed", 1, "--pause", 0, "--save", tmp_path / "game.json"]
    shown = pig("play", "pig", *options, typed="1\n" * 500)
    assert "2 Hold" in shown
    assert "paddlestar replay" in shown  # which only a finished game says
    assert "rolls a" in pig("replay", tmp_path / "game.json")


def test_the_lab_studies_it():
    shown = pig("lab", "run", "pig", "--games", 12, "--workers", 1, "--set", "second_chance=on")
    assert "Turn order" in shown


def test_its_bots_beat_random_play():
    code = """
import paddlestar, random
rng, wins = random.Random(1), 0
for number in range(40):
    game, ours = paddlestar.new_game("pig", 2), number % 2
    bots = {ours: paddlestar.new_bot("normal", number), 1 - ours: paddlestar.new_bot("random", 1)}
    while not game.is_over:
        seat = None if game.is_chance else game.mover
        game.play(seat, game.sample_chance(rng) if seat is None else bots[seat].choose(game, seat))
    wins += game.winners == (ours,)
print(wins)
"""
    assert json.loads(python("-c", code)) >= 26  # by chance, once in 25


def test_the_adapters_pass_their_libraries_own_tests():
    python("-c", ADAPTERS)
