"""Arriving at a goal with the star, or a late horseshoe, wins."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.listing import PLUGINS
from paddlestar.engine.rule import Earlier
from paddlestar.games.star.events import (
    Won,
)
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import CHARACTERS, StarRule
from paddlestar.games.star.space import Space

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class Homecoming(StarRule):
    def comes_after(self) -> Earlier:
        """All else on arriving happens to a winner too."""
        return (CHARACTERS, PLUGINS)

    def acts_on(self, space: Space) -> bool:
        return self.book.map.is_goal(space)

    def arrived(self, game: Star, player: Player) -> None:
        if player.is_homeward():
            player.has_won = True
            game.winners = tuple(sorted([*game.winners, player.seat]))
            game.is_turn_over = True
            token = "star" if player.has_star else "horseshoe"
            game.tell(Won(self.key, player.seat, game.map.ids[player.space], token))

    def pictures(self) -> list[str]:
        return ["star", "home"]
