"""Nobody is left on an island for want of the fare, and the last tokens can always be reached."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.games.star.board import (
    CITIES,
    ISLANDS,
    as_bits,
)
from paddlestar.games.star.money import price
from paddlestar.games.star.player import Player
from paddlestar.games.star.routes import Passage
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

MAINLAND: Final[int] = as_bits([city for city in range(CITIES) if city not in ISLANDS])


@dataclass
class IslandPassage(Rule):
    def waives_fare(self, game: Star, player: Player, passage: Passage, money: int) -> bool:
        if passage.leaves_island and money < price(game, self.book.travel.fare):
            return True
        return passage.leads_to_island and only_islands_left(game)


def only_islands_left(game: Star) -> bool:
    return game.face_down != 0 and game.face_down & MAINLAND == 0
