"""No path passes through a city."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.games.star.paths import Stride
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class StopAtCities(StarRule):
    def adjust_stride(self, game: Star, player: Player, stride: Stride) -> None:
        stride.halts_in_cities = True

    def is_silent(self) -> bool:
        return True
