"""What is kept of the games played: sums of whole numbers.

So a tally does not grow with the games, and comes out the same however they were shared out.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from paddlestar.engine.data import Json

MOST_CRASHES_KEPT = 20  # with their records; the rest are counted, and have their rows


class Sums(NamedTuple):
    """Of an amount `x` out of `y`, such as wins out of seats. One game gives one pair."""

    games: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0


@dataclass
class Tally:
    games: int = 0  # that were played to the end
    crashed: int = 0
    sums: dict[str, dict[str, list[int]]] = field(default_factory=dict)  # by kind, then member
    first_of_length: dict[str, int] = field(default_factory=dict)  # a game's number, by rounds
    crashes: list[Json] = field(default_factory=list)

    @property
    def played(self) -> int:
        return self.games + self.crashed

    def add(self, kind: str, member: str, x: int, y: int = 1) -> None:
        members = self.sums.setdefault(kind, {})
        sums = members.get(member) or members.setdefault(member, [0] * len(Sums._fields))
        sums[0] += 1
        sums[1] += x
        sums[2] += y
        sums[3] += x * x
        sums[4] += x * y
        sums[5] += y * y

    def add_crash(self, crash: Json) -> None:
        self.crashed += 1
        if len(self.crashes) < MOST_CRASHES_KEPT:
            self.crashes.append(crash)

    def of(self, kind: str, member: str = "") -> Sums:
        """Over the games in which it was added."""
        return Sums(*self.sums.get(kind, {}).get(member, ()))

    def per_game(self, kind: str, member: str = "") -> Sums:
        """Over all games, as 0 out of 1 where it was not added."""
        sums = self.of(kind, member)
        return Sums(self.games, sums.x, self.games, sums.xx, sums.x, self.games)

    def happened(self, kind: str, member: str = "") -> Sums:
        """The games in which it was added, out of all."""
        times = self.of(kind, member).games
        return Sums(self.games, times, self.games, times, times, self.games)

    def members(self, kind: str) -> list[str]:
        return sorted(self.sums.get(kind, {}))

    def then(self, later: "Tally") -> "Tally":
        """A new tally of both, so that an interruption cannot leave one half added."""
        sums = {kind: dict(members) for kind, members in self.sums.items()}
        for kind, members in later.sums.items():
            ours = sums.setdefault(kind, {})
            for member, more in members.items():
                ours[member] = [a + b for a, b in zip(ours.get(member, Sums()), more, strict=True)]
        return Tally(
            self.games + later.games,
            self.crashed + later.crashed,
            sums,
            later.first_of_length | self.first_of_length,
            (self.crashes + later.crashes)[:MOST_CRASHES_KEPT],
        )
