"""The first roll for the order also decides where a player starts."""

from __future__ import annotations

from dataclasses import dataclass

from paddlestar.games.star.dice import face
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space


@dataclass
class RolledStart(StarRule):
    def start_for(self, roll: StarMove) -> Space:
        """In Africa, an odd face is Cairo and an even one Tangier."""
        return face(roll) % self.book.map.starts
