"""Nobody is left on an island for want of the fare, and the last tokens can always be reached."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.rule import Earlier
from paddlestar.games.star.house.astronomy_students import AstronomyStudents
from paddlestar.games.star.money import price
from paddlestar.games.star.player import Player
from paddlestar.games.star.routes import Passage
from paddlestar.games.star.rule import StarRule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class IslandPassage(StarRule):
    def comes_after(self) -> Earlier:
        """Where both make a fare free, the log tells of the studies."""
        return (AstronomyStudents,)

    def waives_fare(self, game: Star, player: Player, passage: Passage, money: int) -> bool:
        if passage.leaves_island and money < price(game, self.book.travel.fare):
            return True
        return passage.leads_to_island and game.only_islands_left()

    def frees_the_stranded(self) -> bool:
        return True

    def pictures(self) -> list[str]:
        return ["boat"]
