"""A player may roll for a token in the turn of arriving on it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class TryOnArrival(StarRule):
    def acts_on(self, space: Space) -> bool:
        return self.book.map.is_city(space)

    def arrived(self, game: Star, player: Player) -> None:
        game.may_try = game.may_buy

    def is_silent(self) -> bool:
        return True

    def pictures(self) -> list[str]:
        return ["die"]
