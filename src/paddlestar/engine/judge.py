"""What a game tells its bots and its coach."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import Final

from paddlestar.engine.data import Json
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move
from paddlestar.engine.network import Network, shares

Reason = tuple[str, Json]  # a text's key, and its values

BEST_PROSPECTS: Final = "coach.reason.best"


class Judge:
    """Weighs moves at a glance, from what the seat may see and without copying the game.

    Made once for a rulebook, so it can build tables. It keeps nothing about any one game.
    """

    def __init__(self, forecaster: Forecaster) -> None:
        self.forecaster = forecaster

    def scores(self, game: Game, seat: int) -> list[float]:
        """How good each of the seat's legal moves is."""
        raise NotImplementedError

    def temptations(self, game: Game, seat: int) -> list[float]:
        """How much better than it is each legal move looks to a child."""
        return [0.0] * len(game.moves_of(seat))

    def reason(self, game: Game, seat: int, move: Move) -> Reason:
        """What a good move is for."""
        return BEST_PROSPECTS, {}


@dataclass
class Effort:
    """How far a search goes. Nothing here depends on the clock, so a seed repeats."""

    moves: int  # the most that it compares
    follow_ups: int  # the most that it compares at each later decision of its own
    margin: float  # a move that the judge scores this far below the best is not tried
    guesses: int  # at the others' secrets
    work: int  # the most moves that it plays in its head
    trust: float  # the share of a win that one unit of the judge's score counts for
    hopeless: float  # a move that trails by this share of a win is not tried on further guesses
    whim: float  # of a win: what it may give up so that a secret choice cannot be foretold


class Forecaster:
    """Tells a search where to look, and foretells the winner from a position at rest."""

    def __init__(self, effort: Effort, networks: dict[str, Network]) -> None:
        """`scripts/tune_chances.py` makes the networks, one for each stage."""
        self.effort = effort
        self.networks = networks

    # Foretelling. It uses only what everyone may see.

    def is_at_rest(self, game: Game) -> bool:
        """Whether nothing is half done. A search goes from one such position to the next."""
        raise NotImplementedError

    def stage(self, game: Game) -> str:
        """Which network knows this kind of position. Empty while nobody can be ahead."""
        raise NotImplementedError

    def features(self, game: Game) -> list[list[float]]:
        """How each seat stands, in numbers that mean the same under any settings."""
        raise NotImplementedError

    def forecast(self, game: Game) -> list[float]:
        """Each seat's share of the win."""
        network = self.networks.get(self.stage(game))
        if network is None:
            return [1 / game.players] * game.players
        return shares([network.strength(row) for row in self.features(game)])

    # Searching.

    def guesses(self, game: Game, viewer: int | None, rng: Random) -> list[tuple[Game, float]]:
        """Copies in which the secrets are guessed, each with its odds, the likeliest first."""
        return [(game.copy(), 1.0)]

    def outcomes(self, game: Game) -> list[tuple[Move, float]]:
        """Those of chance, with one standing for all that are alike."""
        return list(game.chance_outcomes())

    def may_try(self, game: Game, move: Move, favourite: Move) -> bool:
        """Whether a move is to be compared with the judge's favourite, at the decision in hand."""
        return True

    def may_follow(self, game: Game, move: Move) -> bool:
        """Whether a move is worth the work of foreseeing it."""
        return True

    def is_secret(self, move: Move) -> bool:
        return False

    def fingerprint(self, game: Game) -> object:
        """Equal only for positions, within one search, that are the same. None if not worth it."""
        return None

    def author(self, after: Game, seat: int, move: Move) -> int:
        """Whose choice, or `CHANCE`, brought about what that move showed."""
        return seat
