"""A robber token takes only so much."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.listing import PLUGINS
from paddlestar.engine.rule import Earlier
from paddlestar.engine.settings import pounds
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import CHARACTERS, StarRule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class Rockefeller(StarRule):
    limit: int = pounds(3000)

    def comes_after(self) -> Earlier:
        """The limit holds whatever else has changed the loss."""
        return (CHARACTERS, PLUGINS)

    def robber_takes(self, game: Star, player: Player, loss: int) -> int:
        return min(loss, self.limit)

    def pictures(self) -> list[str]:
        return ["coin"]
