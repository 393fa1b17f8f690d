"""An empty canoe that paddles upstream to a loaded one may take its gem."""

from __future__ import annotations

from dataclasses import dataclass

from paddlestar.games.niagara.moves import STAY, STEAL, Trip, trip
from paddlestar.games.niagara.river import COLOURS, DEPTH, is_afloat
from paddlestar.games.niagara.rule import NiagaraRule


@dataclass
class Stealing(NiagaraRule):
    def takings(self, letter: int, first: int, origin: int, to: int) -> list[Trip]:
        if to == STAY or not is_afloat(to) or DEPTH[to] >= DEPTH[origin]:
            return []
        return [
            trip(letter, first, to, STEAL, gem, victim)
            for victim in range(self.book.players)
            for gem in range(COLOURS)
        ]
