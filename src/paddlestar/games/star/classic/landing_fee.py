"""Flying straight to where the star wins costs more."""

from dataclasses import dataclass

from paddlestar.engine.settings import pounds
from paddlestar.games.star.rule import StarRule


@dataclass
class LandingFee(StarRule):
    """`Flights` adds it to the fare."""

    landing_fee: int = pounds(0)

    def is_silent(self) -> bool:
        return True

    def pictures(self) -> list[str]:
        return ["plane"]
