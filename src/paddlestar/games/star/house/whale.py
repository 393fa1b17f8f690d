"""The whale swallows whoever lands on it, and spits them out in Tamatave."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.games.star.board import (
    MARKS,
    SPACE,
    Space,
)
from paddlestar.games.star.pawns import carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

WHALE: Final[Space] = SPACE[MARKS["whale"]]
TAMATAVE: Final[Space] = SPACE["tamatave"]


@dataclass
class Whale(Rule):
    def diverts(self, game: Star, player: Player) -> bool:
        if player.at != WHALE:
            return False
        carry(game, player, TAMATAVE, "whale", self.key)
        return True

    def diversion(self, space: Space) -> Space:
        return TAMATAVE if space == WHALE else space
