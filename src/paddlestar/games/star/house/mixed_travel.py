"""A path may mix land and sea, and pass through any stop."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    pass


@dataclass
class MixedTravel(Rule):
    def mixes_travel(self) -> bool:
        return True
