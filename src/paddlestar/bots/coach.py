"""Advice during a game: a hint, and how the players stand."""

import math
from random import Random
from typing import Any, Final, SupportsIndex

from paddlestar.bots.hard import HardBot
from paddlestar.bots.search import Exhausted, Search, final_shares
from paddlestar.engine.data import Json
from paddlestar.engine.game import Game

ONLY_MOVE: Final = "coach.reason.only"


def hint(game: Game, seat: SupportsIndex, seed: Any = None, seconds: float | None = None) -> Json:
    """The move that `hard` would make, and why: the text `reason`, with its `values`."""
    move = HardBot(seed, seconds).choose(game, seat)
    if len(game.legal_moves(seat)) == 1:
        return {"move": move.text, "reason": ONLY_MOVE, "values": {}}
    reason, values = game.rulebook.judge().reason(game, int(seat), move)
    return {"move": move.text, "reason": reason, "values": values}


def chances(game: Game) -> list[float]:
    """Each seat's expected share of the win, from what a spectator may see."""
    if game.is_over:
        return final_shares(game)
    forecaster = game.rulebook.judge().forecaster
    network = forecaster.networks.get(forecaster.stage(game))
    power = 1.0 if network is None else network.confidence
    odds = [math.pow(share, power) for share in _foreseen(game)]
    total = math.fsum(odds) or 1.0  # there are none if the rounds are about to run out
    return [each / total for each in odds]


def _foreseen(game: Game) -> list[float]:
    judge = game.rulebook.judge()
    forecaster = judge.forecaster
    if forecaster.is_at_rest(game):
        return forecaster.forecast(game)
    search = Search(judge)
    average = [0.0] * game.players
    try:
        for guess, odds in forecaster.guesses(game, None, Random(0)):
            for seat, share in enumerate(search.chances(guess)):
                average[seat] += odds * share
    except Exhausted:  # as under a long chain of home-made rolls
        return forecaster.forecast(game)
    return average
