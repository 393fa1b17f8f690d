"""What a search is after, and how far some figures fall short of it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from paddlestar.lab.estimates import luckless_share, mean
from paddlestar.lab.fairness import EVEN_ENOUGH
from paddlestar.lab.tally import Tally

Floats = NDArray[np.float64]
NEAR_ENOUGH = 0.05  # of a target length


@dataclass(frozen=True)
class Goal:
    """Its misses are measured in what is tolerated, so that a goal is met while all are under 1."""

    players: int
    kind: str  # the group to even out
    members: list[str]  # none, if it is only a length
    rounds: float | None

    def misses(self, tally: Tally) -> Floats:
        kind = f"group.{self.kind}"
        shares = [
            luckless_share(tally.of(kind, each), tally.of(f"luckless.{kind}", each)).value
            for each in self.members
        ]
        misses = [(each - 1 / self.players) / EVEN_ENOUGH for each in shares]
        if self.rounds is not None:
            rounds = max(mean(tally.of("rounds")).value, 1.0)
            misses.append(np.log(rounds / self.rounds) / NEAR_ENOUGH)
        return np.array(misses)

    def noise(self, tally: Tally) -> float:
        """About the variance of each miss."""
        even = 1 / self.players
        share_noise = even * (1 - even) / EVEN_ENOUGH**2
        length_noise = (0.5 / NEAR_ENOUGH) ** 2  # a game's length varies by about half of it
        return (share_noise if self.members else length_noise) / max(tally.games, 1)
