"""Whole games, and positions from them."""

from functools import cache
from random import Random

import pytest

import paddlestar
from paddlestar.bots import new_bot, play_out
from paddlestar.games.shelf import find_box, game_names

every_preset = pytest.mark.parametrize(
    ("name", "preset"), [(name, each) for name in game_names() for each in find_box(name).presets]
)


def finished(game, level="normal", seed=0):
    bots = [new_bot(level, seed + seat) for seat in range(game.players)]
    return play_out(game, bots, Random(seed))


@cache
def record(name, preset, seed=0, players=4):
    return finished(paddlestar.new_game(name, players, preset), seed=seed).record()


def positions(record):
    """A copy before each move."""
    game = paddlestar.from_record(record | {"moves": []})
    for seat, move in record["moves"]:
        yield game.copy()
        game.play(seat, move)


def decisions(record):
    """Each (position, seat) with several moves."""
    for game, (seat, _) in zip(positions(record), record["moves"], strict=True):
        if seat is not None and len(game.legal_moves(seat)) > 1:
            yield game, seat
