"""The whale swallows whoever lands on it, and spits them out in a city."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import place
from paddlestar.games.star.maps.africa import AFRICA
from paddlestar.games.star.pawns import carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Whale(StarRule):
    at: str = place(AFRICA.data["marks"]["whale"][0], among=AFRICA.sea_dots())
    to: str = place(AFRICA.data["marks"]["whale_shore"][0], among=AFRICA.ids[: AFRICA.cities])

    def prepare(self, book: StarRulebook) -> None:
        self.shore = book.map.find(self.to)
        self.dot = book.map.find(self.at)

    def acts_on(self, space: Space) -> bool:
        return space == self.dot

    def diverts(self, game: Star, player: Player) -> bool:
        carry(game, player, self.shore, "whale", self.key)
        return True

    def diversion(self, space: Space) -> Space:
        return self.shore if space == self.dot else space

    def marks(self) -> dict[str, list[str]]:
        return {"whale": [self.at]}

    def pictures(self) -> list[str]:
        return ["whale"]
