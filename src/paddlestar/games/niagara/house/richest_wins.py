"""A win that would be shared goes to whoever has the most valuable gems."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.event import Event
from paddlestar.games.niagara.rule import NiagaraRule

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara

VALUES: Final = (1, 2, 3, 4, 5)  # by colour: the nearer the fall, the dearer
POINT_WORTH: Final = 0.01  # to a bot, in gems: few wins are shared


@dataclass
class GemsValued(Event):
    seat: int
    value: int


@dataclass
class RichestWins(NiagaraRule):
    def winners(self, game: Niagara, seats: list[int]) -> list[int]:
        if len(seats) == 1:
            return seats
        values = {seat: _value(game.collection(seat)) for seat in seats}
        for seat, value in values.items():
            game.tell(GemsValued(self.key, seat, value))
        highest = max(values.values())
        return [seat for seat in seats if values[seat] == highest]

    def gem_worths(self, game: Niagara, worths: list[float]) -> list[float]:
        return [worth + POINT_WORTH * VALUES[gem] for gem, worth in enumerate(worths)]


def _value(collection: list[int]) -> int:
    return sum([count * VALUES[gem] for gem, count in enumerate(collection)])
