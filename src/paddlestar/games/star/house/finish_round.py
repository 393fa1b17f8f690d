"""The round in which somebody wins is played out, so a win can be shared."""

from __future__ import annotations

from dataclasses import dataclass

from paddlestar.games.star.rule import StarRule


@dataclass
class FinishRound(StarRule):
    def finishes_round(self) -> bool:
        return True
