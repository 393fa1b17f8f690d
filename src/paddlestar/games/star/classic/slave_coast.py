"""A blank token on the Slave Coast delays whoever turns it over."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import setting
from paddlestar.games.star.classic.tokens import BLANK
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class SlaveCoast(StarRule):
    slave_coast_turns: int = setting(2, between=(0, 10))

    def prepare(self, book: StarRulebook) -> None:
        self.city = book.map.spot("slave_coast")

    def token_turned(self, game: Star, player: Player, token: StarMove) -> None:
        game.delay(player, self.turns_lost(token, player.space), self.key)

    def turns_lost(self, token: StarMove, city: Space) -> int:
        return self.slave_coast_turns if token is BLANK and city == self.city else 0

    def pictures(self) -> list[str]:
        return ["hourglass"]
