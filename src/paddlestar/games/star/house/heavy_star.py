"""The Star of Africa slows its holder and costs freight."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import pounds, setting
from paddlestar.games.star.dice import ONE
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class HeavyStar(StarRule):
    drag: int = setting(1, between=(0, 3))
    freight: int = pounds(100)

    def roll_bonus(self, game: Star, player: Player) -> int:
        return -self.drag * ONE if player.has_star else 0

    def ticket_surcharge(self, game: Star, player: Player) -> int:
        return self.freight if player.has_star else 0

    def pictures(self) -> list[str]:
        return ["star"]
