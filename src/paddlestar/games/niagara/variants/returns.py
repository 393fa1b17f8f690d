"""Lost canoes that come back for nothing, at the start of a round."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.games.niagara.lost_canoes import can_afford_canoe, return_to_dock
from paddlestar.games.niagara.river import LOST
from paddlestar.games.niagara.rule import NiagaraRule

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


@dataclass
class Mercy(NiagaraRule):
    def round_began(self, game: Niagara) -> None:
        for seat in range(self.book.players):
            both_lost = game.at[2 * seat] == LOST and game.at[2 * seat + 1] == LOST
            if both_lost and not can_afford_canoe(game, seat):
                return_to_dock(game, 2 * seat, self.key)


@dataclass
class FreeCanoes(NiagaraRule):
    def round_began(self, game: Niagara) -> None:
        for canoe, place in enumerate(game.at):
            if place == LOST:
                return_to_dock(game, canoe, self.key)
