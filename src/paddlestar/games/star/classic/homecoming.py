"""Arriving in Cairo or Tangier with the star, or a late horseshoe, wins."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.games.star.board import (
    IDS,
    Space,
    is_start,
)
from paddlestar.games.star.events import (
    Won,
)
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class Homecoming(Rule):
    def acts_on(self, space: Space) -> bool:
        return is_start(space)

    def arrived(self, game: Star, player: Player) -> None:
        if player.is_homeward():
            player.has_won = True
            game.winners = tuple(sorted([*game.winners, player.seat]))
            game.is_turn_over = True
            token = "star" if player.has_star else "horseshoe"
            game.tell(Won(self.key, player.seat, IDS[player.at], token))
