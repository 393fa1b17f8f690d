"""The Baron flies cheaply, and can hire an amphibious car."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import pounds, setting
from paddlestar.games.star.house.character import Booster
from paddlestar.games.star.paths import Stride
from paddlestar.games.star.player import Player

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class Baron(Booster):
    flight_price: int = pounds(100)
    boost: int = setting(2, between=(0, 6))

    def airfare(self, game: Star, player: Player, fare: int) -> int:
        return self.flight_price

    def add_boost(self, stride: Stride) -> None:
        stride.allowance += self.boost

    def pictures(self) -> list[str]:
        return ["baron"]
