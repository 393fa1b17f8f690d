"""Students of astronomy sail to the Canary Islands for nothing."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.data import Json
from paddlestar.engine.settings import seat_list
from paddlestar.games.star.board import (
    SPACE,
    Space,
)
from paddlestar.games.star.player import Player
from paddlestar.games.star.routes import Passage
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

CANARY_ISLANDS: Final[Space] = SPACE["canary-islands"]


@dataclass
class AstronomyStudents(Rule):
    seats: list[int] = seat_list()

    def waives_fare(self, game: Star, player: Player, passage: Passage, money: int) -> bool:
        return player.seat in self.seats and CANARY_ISLANDS in passage.leads_to

    def show_player(self, game: Star, player: Player, card: Json) -> None:
        card["astronomy"] = player.seat in self.seats
