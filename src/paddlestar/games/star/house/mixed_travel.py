"""A path may mix land and sea, and pass through any stop."""

from dataclasses import dataclass

from paddlestar.games.star.rule import Rule


@dataclass
class MixedTravel(Rule):
    def mixes_travel(self) -> bool:
        return True
