"""Cape Town pays the first player to arrive."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.data import Json
from paddlestar.engine.settings import pounds
from paddlestar.games.star.board import (
    SPACE,
    Space,
)
from paddlestar.games.star.memory import Flag
from paddlestar.games.star.money import receive
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook

CAPE_TOWN: Final[Space] = SPACE["cape-town"]


@dataclass
class CapeTown(Rule):
    cape_town_prize: int = pounds(500)

    def prepare(self, book: StarRulebook) -> None:
        self.claimed = Flag(book)

    def acts_on(self, space: Space) -> bool:
        return space == CAPE_TOWN

    def arrived(self, game: Star, player: Player) -> None:
        if not self.claimed.is_set(game):
            self.claimed.set(game)
            receive(game, player, self.cape_town_prize, self.key)

    def windfall_at(self, game: Star, player: Player, space: Space, money: int) -> int:
        return self.cape_town_prize if space == CAPE_TOWN and not self.claimed.is_set(game) else 0

    def show_table(self, game: Star, view: Json) -> None:
        view["cape_town_prize"] = 0 if self.claimed.is_set(game) else self.cape_town_prize
