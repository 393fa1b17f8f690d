"""How a card's number is spent: shared between the canoes, or whole on each."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.games.niagara.moves import Trip
from paddlestar.games.niagara.river import DOCK
from paddlestar.games.niagara.rule import NiagaraRule
from paddlestar.games.niagara.trip_options import cost
from paddlestar.games.niagara.turn import may_paddle, must_paddle

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


@dataclass
class SharedPoints(NiagaraRule):
    def least_to_spend(self, game: Niagara, letter: int, points: int) -> int:
        """A trip that does not land spends everything, unless the other can take the rest."""
        launching, other = not must_paddle(game, letter), 1 - letter
        other_can_follow = must_paddle(game, other) if launching else may_paddle(game, other)
        return 1 if other_can_follow else points

    def most_to_spend(self, game: Niagara, letter: int, points: int) -> int:
        """A point must be left for a canoe that is afloat, unless the number is a 1."""
        if not must_paddle(game, 1 - letter) or (points == 1 and must_paddle(game, letter)):
            return points
        return points - 1

    def trip_made(self, game: Niagara, origin: int, trip: Trip) -> None:
        game.points -= cost(self.book.trips, origin, trip)
        if game.points == 0:
            game.may_paddle = game.must_paddle = 0

    def forbids_end(self, game: Niagara, trip: Trip) -> bool:
        return game.points > 0 and trip.to != DOCK


@dataclass
class WholePoints(NiagaraRule):
    """A trip spends the whole number unless a rule says otherwise, so this is only a chapter."""
