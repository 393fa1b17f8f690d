"""Cape Town pays the first player to arrive."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.memory import Flag
from paddlestar.engine.settings import pounds
from paddlestar.games.star.money import receive
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import MISSING, Space
from paddlestar.games.star.wire import StarView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class CapeTown(StarRule):
    cape_town_prize: int = pounds(500)

    def prepare(self, book: StarRulebook) -> None:
        self.city = book.map.spot("cape_town")
        self.claimed = Flag(book)

    def acts_on(self, space: Space) -> bool:
        return space == self.city

    def arrived(self, game: Star, player: Player) -> None:
        if not self.claimed.is_set(game):
            self.claimed.set(game)
            receive(game, player, self.cape_town_prize, self.key)

    def windfall_at(self, game: Star, player: Player, space: Space, money: int) -> int:
        return self.cape_town_prize if not self.claimed.is_set(game) else 0

    def show_table(self, game: Star, view: StarView) -> None:
        if self.city != MISSING and not self.claimed.is_set(game):
            view["cape_town_prize"] = self.cape_town_prize

    def pictures(self) -> list[str]:
        return ["coin"]
