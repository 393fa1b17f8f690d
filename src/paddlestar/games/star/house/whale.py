"""The whale swallows whoever lands on it, and spits them out in a city."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import place
from paddlestar.games.star.board import CITIES, IDS, MARKS, SEA_DOTS, SPACE, Space
from paddlestar.games.star.pawns import carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.engine.data import Json
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Whale(Rule):
    at: str = place(MARKS["whale"], among=SEA_DOTS)
    to: str = place("tamatave", among=IDS[:CITIES])

    def prepare(self, book: StarRulebook) -> None:
        self.dot = SPACE[self.at]
        self.shore = SPACE[self.to]

    def acts_on(self, space: Space) -> bool:
        return space == self.dot

    def diverts(self, game: Star, player: Player) -> bool:
        carry(game, player, self.shore, "whale", self.key)
        return True

    def diversion(self, space: Space) -> Space:
        return self.shore if space == self.dot else space

    def marks(self) -> Json:
        return {"whale": self.at}
