"""A blank token on the Slave Coast delays whoever turns it over."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.settings import setting
from paddlestar.games.star.board import (
    SPACE,
    Space,
)
from paddlestar.games.star.classic.tokens import BLANK
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

SLAVE_COAST: Final[Space] = SPACE["slave-coast"]


@dataclass
class SlaveCoast(Rule):
    slave_coast_turns: int = setting(2, between=(0, 10))

    def token_turned(self, game: Star, player: Player, token: StarMove) -> None:
        game.delay(player, self.turns_lost(token, player.at), self.key)

    def turns_lost(self, token: StarMove, city: Space) -> int:
        return self.slave_coast_turns if token is BLANK and city == SLAVE_COAST else 0
