"""Both builds play the same games from the same seeds: each must match these digests.

They cover the legal moves in their order, the draws of chance, the events and the result. A
change that is meant to alter one of those changes its digest, in both builds alike.
"""

import hashlib
import json
import runpy
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from samples import home_made_rules

import paddlestar

BENCHMARK = Path(__file__).parents[1] / "benchmarks/speed.py"
GAMES = 4
MOST_STEPS = 600
DIGESTS = {
    "niagara:swedish": "abd8bca291132b69",
    "niagara:publisher": "d4dedd5fa5b31c35",
    "star:classic": "6b9ee0942f4fd7c5",
    "star:ss": "f7d65a0d91084b60",
    "star:ss:home-made": "a3e9e8eaf4c39a2f",
}


def story(table, seed):
    name, preset, *home_made = table.split(":")
    rng = Random(seed)
    custom = home_made_rules(rng, 30)
    while True:
        try:
            settings = {"custom": custom} if home_made else {}
            game = paddlestar.new_game(name, 2 + seed, preset, settings)
            break
        except paddlestar.RulesError as refusal:
            del custom[refusal.details["number"] - 1]
    for _ in range(MOST_STEPS):
        if game.is_over:
            break
        seat = None if game.is_chance else rng.choice(game.to_move())
        moves = [game.sample_chance(rng)] if seat is None else game.legal_moves(seat)
        events = []
        game.play(seat, rng.choice(moves), events)
        yield [str(move) for move in moves], [event.to_json() for event in events]
    yield game.standings(), game.winners


def digest(table):
    stories = [list(story(table, seed)) for seed in range(GAMES)]
    return hashlib.sha256(json.dumps(stories).encode()).hexdigest()[:16]


@pytest.mark.parametrize("table", DIGESTS)
def test_seeded_games_go_as_in_the_other_build(table):
    assert digest(table) == DIGESTS[table]


def test_the_speed_benchmark_runs():
    """How fast anything is, it alone says."""
    for peer in ("pyspiel", "catanatron"):
        pytest.importorskip(peer, reason="pip install 'paddlestar[peers]'")
    speed = runpy.run_path(str(BENCHMARK))
    for task, table in [
        ("steps", "backgammon"),
        ("copies", "backgammon"),
        ("games", "star:classic"),
    ]:
        assert speed[task](table, Random(1))() > 0
    short = [sys.executable, BENCHMARK, "plain", "--rounds", "1", "--seconds", "0"]
    done = subprocess.run(short, capture_output=True, text=True, timeout=300, check=False)
    assert (done.stdout.count("steps catan"), done.stderr) == (len(speed["TABLES"]), "")
