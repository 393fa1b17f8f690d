"""A robber token takes only so much."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import pounds
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class Rockefeller(Rule):
    limit: int = pounds(3000)

    def robber_limit(self, game: Star, player: Player, loss: int) -> int:
        return min(loss, self.limit)
