"""A short run of benchmarks/strength.py. So few games need some slack."""

import runpy
from pathlib import Path

import pytest

from paddlestar.games.shelf import find_box, game_names

strength = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/strength.py"))
every_preset = pytest.mark.parametrize(
    ("name", "preset"), [(name, each) for name in game_names() for each in find_box(name).presets]
)
GAMES = 20


@every_preset
def test_normal_beats_three_random_bots(name, preset):
    won = strength["against_random"](name, preset, GAMES)
    assert won.value >= won.goal - 10


@every_preset
def test_normal_bots_finish_their_games_briskly(name, preset):
    decided, rounds = strength["among_itself"](name, preset, 4, GAMES)
    assert decided.is_met
    assert rounds.value <= 1.2 * rounds.goal
