"""When a winning collection ends the game: at once, or after the round's other turns."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.games.niagara.events import LastRound
from paddlestar.games.niagara.moves import Trip
from paddlestar.games.niagara.river import DOCK
from paddlestar.games.niagara.rule import NiagaraRule
from paddlestar.games.niagara.winning import declare_winners, has_won

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


@dataclass
class FirstHome(NiagaraRule):
    def trip_made(self, game: Niagara, origin: int, trip: Trip) -> None:
        if trip.to == DOCK and has_won(game, game.turn):
            declare_winners(game)


@dataclass
class LastTurns(NiagaraRule):
    def turn_ended(self, game: Niagara, seat: int) -> None:
        if (seat + 1) % self.book.players == game.lifebuoy():
            declare_winners(game)
        elif game.events is not None and has_won(game, seat):
            game.tell(LastRound(self.key, seat))
