"""A gull carries whoever lands by it to the other gull."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import place
from paddlestar.errors import RulesError
from paddlestar.games.star.house.whale import Whale
from paddlestar.games.star.maps.africa import AFRICA
from paddlestar.games.star.pawns import carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Gulls(StarRule):
    first: str = place(AFRICA.data["marks"]["gulls"][0], among=AFRICA.sea_dots())
    second: str = place(AFRICA.data["marks"]["gulls"][1], among=AFRICA.sea_dots())

    def prepare(self, book: StarRulebook) -> None:
        whale = book.find(Whale)
        if self.first == self.second or (whale and whale.at in (self.first, self.second)):
            raise RulesError("shared_dot", setting="gulls")
        self.one, self.other = book.map.spaces([self.first, self.second])

    def acts_on(self, space: Space) -> bool:
        return space in (self.one, self.other)

    def diverts(self, game: Star, player: Player) -> bool:
        carry(game, player, self.diversion(player.space), "gull", self.key)
        return True

    def diversion(self, space: Space) -> Space:
        return self.other if space == self.one else self.one if space == self.other else space

    def marks(self) -> dict[str, list[str]]:
        return {"gulls": [self.first, self.second]}

    def pictures(self) -> list[str]:
        return ["gulls"]
