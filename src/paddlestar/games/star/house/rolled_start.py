"""The first roll for the order also decides where a player starts."""

from __future__ import annotations

from dataclasses import dataclass

from paddlestar.games.star.board import (
    CAIRO,
    TANGIER,
    Space,
)
from paddlestar.games.star.dice import face
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.rule import Rule


@dataclass
class RolledStart(Rule):
    def start_for(self, roll: StarMove) -> Space:
        return CAIRO if face(roll) % 2 else TANGIER
