"""A path may mix land and sea, and pass through any stop."""

from dataclasses import dataclass

from paddlestar.games.star.rule import StarRule


@dataclass
class MixedTravel(StarRule):
    def mixes_travel(self) -> bool:
        return True

    def is_silent(self) -> bool:
        return True

    def pictures(self) -> list[str]:
        return ["boat"]
