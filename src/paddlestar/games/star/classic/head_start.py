"""Some seats may start with more money than the others."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import MOST_POUNDS, seat_list
from paddlestar.games.star.rule import StarRule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class HeadStart(StarRule):
    head_start: list[int] = seat_list("seat_pounds", most=MOST_POUNDS)

    def laid_out(self, game: Star) -> None:
        for seat, pounds in enumerate(self.head_start):
            game.seats[seat].money += pounds

    def pictures(self) -> list[str]:
        return ["coin"]
