"""The middle of a move: a roll that is due, or a choice that follows from one.

Steps never change once begun, so copies of a game share them.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from paddlestar.engine.rule import Chooser
from paddlestar.games.star.moves import Moves, StarMove
from paddlestar.games.star.player import Player

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Step(Chooser):
    def __init__(self, key: str, purpose: str) -> None:
        self.key = key
        self.purpose = purpose
        self.then: Step | None = None  # the step that was waiting when this one began

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        """Unless the step knows better, the cheapest choice is the best."""
        return -float(self.cost(appraisal.game, appraisal.player, move))


@mypyc_attr(allow_interpreted_subclasses=True)
class Roll(Step):
    """The die is due. `play` is given the roll."""

    def roller(self, mover: int) -> int:
        return mover


class TravelRoll(Roll):
    """A roll for how far the player may go, by that way."""

    def __init__(self, key: str, purpose: str, way: int) -> None:
        super().__init__(key, purpose)
        self.way = way


class Flip(Step):
    """A token or a card is being turned over. `play` is given what it shows."""

    def outcomes(self, game: Star) -> Sequence[tuple[StarMove, float]]:
        raise NotImplementedError

    def may_show(self, game: Star, outcome: StarMove) -> bool:
        return any(each is outcome for each, _ in self.outcomes(game))

    def draw(self, game: Star, fraction: float) -> StarMove:
        outcomes = self.outcomes(game)
        for outcome, odds in outcomes:
            fraction -= odds
            if fraction < 0:
                return outcome
        return outcomes[-1][0]


@mypyc_attr(allow_interpreted_subclasses=True)
class Choice(Step):
    """The player must choose, and can do nothing else."""

    def choices(self, game: Star, player: Player) -> Moves:
        raise NotImplementedError

    def legal(self, game: Star, player: Player) -> Moves:
        legal: list[StarMove] = []
        game.add_legal(legal, self, player, self.choices(game, player))
        return tuple(legal)
