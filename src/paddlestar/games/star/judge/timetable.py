"""How long the journeys between stops take, at each price that buys a quicker one.

A stop is two points in a timetable, because one who has halted there may fly or change to a
ship, while one who is passing through has wasted no pips.
"""

from heapq import heappop, heappush
from typing import Final

from mypy_extensions import mypyc_attr

from paddlestar.engine.budget import KB, MB, Budget, Cache, by_build
from paddlestar.games.star.map import Map
from paddlestar.games.star.space import Space

Point = int
Leg = tuple[Point, Point, int, float]  # from, to, price, turns

NEVER: Final = 1000.0  # the turns to what cannot be reached
WORTH_PAYING_FOR: Final = 0.05  # of a turn

TIMETABLES: Final = Budget(24 * MB)
JOURNEYS_BYTES: Final = by_build(37 * KB, 16 * KB)  # from each point to one stop
TIMETABLE_BYTES: Final = 40 * KB + JOURNEYS_BYTES  # its legs, and the journeys home


def halted(stop: Space) -> Point:
    return stop


def passing(on: Map, stop: Space) -> Point:
    return on.stops + stop


def point_count(on: Map) -> int:
    return 2 * on.stops


@mypyc_attr(acyclic=True)
class Itinerary:
    def __init__(self, price: int, turns: float) -> None:
        self.price = price
        self.turns = turns


@mypyc_attr(acyclic=True)
class Journey:
    """To one stop, by each itinerary from the cheapest to the quickest."""

    def __init__(self, itineraries: list[Itinerary]) -> None:
        self.itineraries = itineraries

    def turns_with(self, money: int) -> float:
        turns = NEVER
        for itinerary in self.itineraries:
            if itinerary.price > money:
                break
            turns = itinerary.turns
        return turns


class Timetable(Cache):
    def __init__(self, on: Map, legs: tuple[Leg, ...]) -> None:
        self.map = on
        self._legs = legs
        self._legs_into: list[list[Leg]] = [[] for _ in range(point_count(self.map))]
        for leg in legs:
            self._legs_into[leg[1]].append(leg)
        self.home = self._journeys_to(self.map.goals)
        self._to_stop: list[list[Journey]] = [[] for _ in range(self.map.stops)]

    def to_stop(self, stop: Space) -> list[Journey]:
        """From each point."""
        journeys = self._to_stop[stop]
        if not journeys:
            TIMETABLES.charge(self, JOURNEYS_BYTES)
            journeys = self._to_stop[stop] = self._journeys_to([stop])
        return journeys

    def forget(self) -> None:
        self._to_stop = [[] for _ in range(self.map.stops)]
        if _BY_LEGS.get((self.map, self._legs)) is self:
            del _BY_LEGS[self.map, self._legs]

    def _journeys_to(self, goals: list[Space]) -> list[Journey]:
        """From each point. It searches back from the goals, the cheapest first."""
        found: list[list[Itinerary]] = [[] for _ in range(point_count(self.map))]
        to_beat = [NEVER] * point_count(self.map)
        queue = [(0, 0.0, halted(goal)) for goal in goals]
        while queue:
            price, turns, point = heappop(queue)
            if turns < to_beat[point]:
                to_beat[point] = turns - WORTH_PAYING_FOR
                found[point].append(Itinerary(price, turns))
                for start, _, leg_price, leg_turns in self._legs_into[point]:
                    if turns + leg_turns < to_beat[start]:
                        heappush(queue, (price + leg_price, turns + leg_turns, start))
        return [Journey(itineraries) for itineraries in found]


_BY_LEGS: Final[dict[tuple[Map, tuple[Leg, ...]], Timetable]] = {}


def timetable(on: Map, legs: tuple[Leg, ...]) -> Timetable:
    """Shared by all who travel on the same terms, at any table."""
    known = _BY_LEGS.get((on, legs))
    if known is None:
        known = Timetable(on, legs)
        TIMETABLES.charge(known, TIMETABLE_BYTES)
        _BY_LEGS[on, legs] = known
    return known
