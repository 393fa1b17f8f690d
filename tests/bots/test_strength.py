"""A short run of benchmarks/strength.py. So few games need some slack."""

import runpy
from collections import Counter
from pathlib import Path
from random import Random

from bots.games import every_preset

import paddlestar

strength = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/strength.py"))
GAMES = 24


@every_preset
def test_normal_beats_three_random_bots(name, preset):
    won = strength["contest"](name, preset, "normal", "random", GAMES)
    assert won.value >= won.goal - 15


@every_preset
def test_normal_bots_finish_their_games_briskly(name, preset):
    decided, rounds = strength["alone"](name, preset, 4, GAMES)
    assert decided.is_met
    assert rounds.value <= 1.2 * rounds.goal


def test_normal_beats_easy_and_hard_beats_normal_in_niagara():
    assert strength["contest"]("niagara", "swedish", "normal", "easy", GAMES).value > 30
    assert strength["contest"]("niagara", "swedish", "hard", "normal", 4).value > 25


def test_the_seat_on_trial_is_dealt_each_character_equally_often():
    games = [strength["deal"](paddlestar.new_game("star", 4), 2, n, Random(n)) for n in range(12)]
    dealt = Counter(game.view()["players"][2]["character"] for game in games)
    assert list(dealt.values()) == [2] * 6
