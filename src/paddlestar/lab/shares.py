"""Who wins how often: as it was counted, and with the luck taken out."""

from dataclasses import dataclass

from paddlestar.engine.data import Json
from paddlestar.engine.observer import Observer
from paddlestar.engine.settings import BY_SEAT
from paddlestar.games.shelf import find_box
from paddlestar.lab import estimates
from paddlestar.lab.estimates import ALPHA, Share, holm, luckless_share, share
from paddlestar.lab.study import Study
from paddlestar.lab.tally import Tally


@dataclass(frozen=True)
class Wins:
    games: int
    counted: Share
    estimate: Share

    def to_json(self, name: str = "win_share") -> Json:
        return self.counted.to_json(name) | {"estimate": self.estimate.to_json(name)}


@dataclass(frozen=True)
class Member:
    """Of a group, such as one character or the first in the order of play."""

    kind: str
    id: str
    wins: Wins
    edge: float  # above an even share, or below
    p: float  # corrected for all the members

    @property
    def stands_out(self) -> str | None:
        return None if self.p >= ALPHA else "high" if self.edge > 0 else "low"

    @property
    def reach(self) -> float:
        """The most that its interval leaves it from an even share."""
        estimate = self.wins.estimate
        even = estimate.value - self.edge
        return max(estimate.high - even, even - estimate.low)

    @property
    def margin(self) -> float:
        return (self.wins.estimate.high - self.wins.estimate.low) / 2


def wins(study: Study, tally: Tally, kind: str, member: str = "") -> Wins:
    counted = tally.of(kind, member)
    z = estimates.watched_z(counted.games) if study.grows else estimates.Z
    estimate = luckless_share(counted, tally.of(f"luckless.{kind}", member), z)
    return Wins(counted.games, share(counted, z), estimate)


def even_share(study: Study, tally: Tally) -> float:
    return (1 - tally.of("winners", "none").games / max(tally.games, 1)) / study.players


def members(study: Study, observer: Observer, tally: Tally) -> list[Member]:
    """Of every group. Where the order is rolled for, seats count only if something favours one."""
    even = even_share(study, tally)
    ids = group_members(study, observer, tally)
    won = [wins(study, tally, f"group.{kind}", id_) for kind, id_ in ids]
    ps = holm([_chance(study, each, even) for each in won])
    found = [
        Member(kind, id_, each, each.estimate.value - even, p)
        for (kind, id_), each, p in zip(ids, won, ps, strict=True)
    ]
    if favoured_seats(study) or any(each.kind == "seat" and each.stands_out for each in found):
        return found
    return [each for each in found if each.kind != "seat"]


def favoured_seats(study: Study) -> list[int]:
    """Those that have a head start."""
    amounts = [study.rules.settings[key] for key in head_starts(study)]
    return sorted({seat for each in amounts for seat, amount in enumerate(each) if amount})


def head_starts(study: Study) -> list[str]:
    """The keys of the settings that give each seat an amount."""
    settings = find_box(study.rules.game).settings
    return [key for key, setting in settings.items() if setting.kind in BY_SEAT]


def are_seats_in_order(study: Study, tally: Tally) -> bool:
    return all(
        tally.of("group.seat", str(seat)) == tally.of("group.order", str(seat + 1))
        for seat in range(study.players)
    )


def group_members(study: Study, observer: Observer, tally: Tally) -> list[tuple[str, str]]:
    """The kind and id of each member that played, in the groups where several did."""
    kinds = {"bot": list(dict.fromkeys(study.bots))} | observer.groups()
    if not are_seats_in_order(study, tally):
        kinds["seat"] = [str(seat) for seat in range(study.players)]
    played = {
        kind: [id_ for id_ in ids if tally.of(f"group.{kind}", id_).games]
        for kind, ids in kinds.items()
    }
    return [(kind, id_) for kind, ids in played.items() if len(ids) > 1 for id_ in ids]


def _chance(study: Study, won: Wins, even: float) -> float:
    if study.grows:
        return estimates.watched_chance_of_share(won.estimate, even, won.games)
    return estimates.chance_of_share(won.estimate, even)
