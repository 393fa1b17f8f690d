"""A gull carries whoever lands by it to the other gull."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import place
from paddlestar.errors import RulesError
from paddlestar.games.star.board import MARKS, SEA_DOTS, SPACE, Space
from paddlestar.games.star.house.whale import Whale
from paddlestar.games.star.pawns import carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.engine.data import Json
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Gulls(Rule):
    first: str = place(MARKS["gulls"][0], among=SEA_DOTS)
    second: str = place(MARKS["gulls"][1], among=SEA_DOTS)

    def prepare(self, book: StarRulebook) -> None:
        whale = book.find(Whale)
        if self.first == self.second or (whale and whale.at in (self.first, self.second)):
            raise RulesError("shared_dot", setting="gulls")
        self.one = SPACE[self.first]
        self.other = SPACE[self.second]

    def acts_on(self, space: Space) -> bool:
        return space in (self.one, self.other)

    def diverts(self, game: Star, player: Player) -> bool:
        carry(game, player, self.diversion(player.at), "gull", self.key)
        return True

    def diversion(self, space: Space) -> Space:
        return self.other if space == self.one else self.one if space == self.other else space

    def marks(self) -> Json:
        return {"gulls": [self.first, self.second]}
