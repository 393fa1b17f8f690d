"""A judge for any game: it plays at random to the end, many times, and counts the wins."""

from __future__ import annotations

import json
from random import Random
from typing import Final
from zlib import crc32

from paddlestar.engine.game import Game
from paddlestar.engine.judge import Effort, Forecaster, Judge
from paddlestar.engine.move import CHANCE, Move

PLAYOUTS: Final = 24  # for each move at a glance
FORECAST_PLAYOUTS: Final = 96
LONGEST: Final = 2000  # moves, after which a playout has no winner
WHIM: Final = 0.5  # of a win: how much better a move can look to a child


class PlayoutJudge(Judge):
    """Its chance is seeded by the view, so it says the same of the same position."""

    def __init__(self) -> None:
        super().__init__(PlayoutForecaster())

    def scores(self, game: Game, seat: int) -> list[float]:
        return [_shares(game, seat, move, PLAYOUTS)[seat] for move in game.moves_of(seat)]

    def temptations(self, game: Game, seat: int) -> list[float]:
        rng = Random(_seed(game, seat))
        return [WHIM * rng.random() for _ in game.moves_of(seat)]


class PlayoutForecaster(Forecaster):
    def __init__(self) -> None:
        effort = Effort(
            moves=4,
            follow_ups=1,
            margin=0.3,
            guesses=1,
            work=400,
            trust=0.2,
            hopeless=0.0,
            whim=0.0,
        )
        super().__init__(effort, {})

    def is_at_rest(self, game: Game) -> bool:
        return not game.is_chance

    def stage(self, game: Game) -> str:
        return ""

    def forecast(self, game: Game) -> list[float]:
        return _shares(game, CHANCE, None, FORECAST_PLAYOUTS)

    def guesses(self, game: Game, viewer: int | None, rng: Random) -> list[tuple[Game, float]]:
        return [(_guess(game, CHANCE if viewer is None else viewer, rng), 1.0)]


def _shares(game: Game, seat: int, first: Move | None, playouts: int) -> list[float]:
    """Every first move meets the same luck, so that the difference is the move's."""
    shares, seed = [0.0] * game.players, _seed(game, seat)
    for number in range(playouts):
        rng = Random(seed + number)
        future = _guess(game, seat, rng)
        if first is not None:
            future.apply(seat, first)
        for winner in _play_out(future, rng):
            shares[winner] += 1 / (len(future.winners) * playouts)
    return shares


def _guess(game: Game, viewer: int, rng: Random) -> Game:
    guess = game.copy()
    guess.redraw_secrets(viewer, rng)
    return guess


def _play_out(game: Game, rng: Random) -> tuple[int, ...]:
    for _ in range(LONGEST):
        if game.is_over:
            break
        if game.is_chance:
            game.apply(CHANCE, game.draw(rng.random()))
        else:
            seat = game.to_move()[0]
            moves = game.moves_of(seat)
            game.apply(seat, moves[int(rng.random() * len(moves))])
    return game.winners


def _seed(game: Game, seat: int) -> int:
    return crc32(json.dumps(game.seen_by(None if seat == CHANCE else seat)).encode())
