"""A pocket calculator stands in for the die: 6 times its random number, plus a half."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from paddlestar.games.star.dice import ONE, Die
from paddlestar.games.star.moves import move
from paddlestar.games.star.rule import StarRule

CALCULATOR: Final = Die([move("ran", f"0.{ran:03}", 6 * ran + ONE // 2) for ran in range(ONE)])


@dataclass
class CalculatorDie(StarRule):
    def die(self) -> Die | None:
        return CALCULATOR

    def is_silent(self) -> bool:
        return True

    def pictures(self) -> list[str]:
        return ["die"]
