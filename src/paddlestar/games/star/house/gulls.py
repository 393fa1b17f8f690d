"""A gull carries whoever lands by it to the other gull."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.games.star.board import (
    MARKS,
    Space,
    spaces,
)
from paddlestar.games.star.pawns import carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

GULLS: Final[list[Space]] = spaces(MARKS["gulls"])


@dataclass
class Gulls(Rule):
    def diverts(self, game: Star, player: Player) -> bool:
        if player.at not in GULLS:
            return False
        carry(game, player, self.diversion(player.at), "gull", self.key)
        return True

    def diversion(self, space: Space) -> Space:
        return GULLS[1 - GULLS.index(space)] if space in GULLS else space
