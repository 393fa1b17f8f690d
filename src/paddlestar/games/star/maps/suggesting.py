"""Suggests routes: enough to reach every place, then short cuts, and a few flights."""

from __future__ import annotations

import math
from itertools import combinations
from typing import Final

from paddlestar.games.star.maps.form import (
    MOST_AT_A_PLACE,
    MOST_FLIGHTS,
    MOST_ROUTES,
    SPECIAL,
    TOWN,
    UNCOUNTED,
    FormRoute,
    MapForm,
    joined,
    routes_of,
)
from paddlestar.games.star.maps.geometry import along, crosses, length, to_segment
from paddlestar.games.star.maps.layout import Layout

DETOUR: Final = 1.75  # a way round that is so much longer deserves a short cut
USUAL_MOST: Final = 4  # routes at a place
MOST_WATER: Final = 45.0  # that a road bridges
CLEARANCE: Final = 44.0  # between a route and the places that it passes

Pair = tuple[str, str]


def suggested(form: MapForm) -> MapForm:
    """What is there stays. A map that lacks a start gets one or two, far apart."""
    form = form.copy()
    form["roads"], form["sea_lanes"] = [*form["roads"]], [*form["sea_lanes"]]
    network = Network(form)
    network.connect()
    network.add_short_cuts()
    cities = [place["id"] for place in form["places"] if "fork" not in place]
    if cities and not form["starts"]:
        first = joined(form, form["roads"])
        mainland = max([[at for at in cities if first[at] == first[c]] for c in cities], key=len)
        towns = [
            at for key, marks in form["special"].items() if TOWN in SPECIAL[key] for at in marks
        ]
        free = [at for at in mainland if at not in form["goals"] + towns]
        form["starts"] = network.spread(free, 2 if len(cities) >= 10 else 1)
    if not form["flights"]:
        form["flights"] = network.flights(
            network.spread(cities, round(len(cities) * 0.45), form["starts"])
        )
    return form


class Network:
    def __init__(self, form: MapForm) -> None:
        self.form = form
        self.layout = Layout(form)
        self.at = self.layout.at
        self.joined: list[Pair] = []
        self.far = {a: {b: 0.0 if a == b else math.inf for b in self.at} for a in self.at}
        for _, route in routes_of(form):
            self._note(route["from"], route["to"])
        cities = [place["id"] for place in form["places"] if "fork" not in place]
        self.pairs = sorted(combinations(cities, 2), key=self._apart)

    def connect(self) -> None:
        """Roads first, so that a sea lane is never the only way to a neighbour on the same land."""
        for one, other in self.pairs:
            is_needed = self.far[one][other] == math.inf and self._is_dry(one, other)
            if is_needed and self._is_clear(one, other, MOST_AT_A_PLACE):
                self._join(one, other)
        for one, other in sorted(self.pairs, key=self._by_sea):
            if self.far[one][other] == math.inf and self._has_room(one, other, MOST_AT_A_PLACE):
                self._join(one, other)

    def add_short_cuts(self) -> None:
        longest = 2.6 * self.layout.step * 3.6
        for one, other in self.pairs:
            apart = self._apart((one, other))
            is_wanted = apart < longest and self.far[one][other] > DETOUR * apart
            if is_wanted and self._is_clear(one, other, USUAL_MOST) and self._is_plain(one, other):
                self._join(one, other)

    def spread(self, cities: list[str], count: int, chosen: list[str] | None = None) -> list[str]:
        """So many, each as far from the earlier ones as can be."""
        found = list(chosen or cities[:1])
        while len(found) < min(count, len(cities)):
            found.append(max(cities, key=lambda a: min([self._apart((a, b)) for b in found])))
        return found

    def flights(self, airports: list[str]) -> list[list[str]]:
        """Between airports that have no third one in the circle on which they are opposite."""
        pairs = []
        for one, other in combinations(airports, 2):
            middle, radius = (self.at[one] + self.at[other]) / 2, self._apart((one, other)) / 2
            is_open = all(abs(self.at[each] - middle) > radius - 1 for each in airports)
            if is_open and (one, other) not in self.joined and (other, one) not in self.joined:
                pairs.append((one, other))
        shortest = sorted(pairs, key=self._apart)[:MOST_FLIGHTS]
        return [list(pair) for pair in pairs if pair in shortest]

    def _apart(self, pair: Pair) -> float:
        return abs(self.at[pair[0]] - self.at[pair[1]])

    def _by_sea(self, pair: Pair) -> float:
        return 2 * self._apart(pair) - self._water(pair[0], pair[1])

    def _water(self, one: str, other: str) -> float:
        """Under the straight line. A map without shores is all land."""
        line = [self.at[one], self.at[other]]
        steps = range(0, round(length(line)), 12) if self.form["land"] else range(0)
        return 12.0 * sum([not self.layout.ground.is_land(along(line, step)) for step in steps])

    def _is_dry(self, one: str, other: str) -> bool:
        ground = self.layout.ground
        if self.form["land"] and not ground.shares_land(self.at[one], self.at[other]):
            return False
        return self._water(one, other) <= max(MOST_WATER, 0.25 * self._apart((one, other)))

    def _is_plain(self, one: str, other: str) -> bool:
        """A road, or a lane that has little land in its way."""
        return self._is_dry(one, other) or self._water(one, other) > 0.3 * self._apart((one, other))

    def _has_room(self, one: str, other: str, most: int) -> bool:
        counts = [len([pair for pair in self.joined if end in pair]) for end in (one, other)]
        return max(counts) < most and len(self.joined) < MOST_ROUTES

    def _is_clear(self, one: str, other: str, most: int) -> bool:
        start, end = self.at[one], self.at[other]
        others = [at for key, at in self.at.items() if key not in (one, other)]
        return (
            self._has_room(one, other, most)
            and all(to_segment(at, start, end) > CLEARANCE for at in others)
            and not any(crosses(start, end, self.at[a], self.at[b]) for a, b in self.joined)
        )

    def _join(self, one: str, other: str) -> None:
        route: FormRoute = {"from": one, "to": other, "dots": UNCOUNTED}
        (self.form["roads"] if self._is_dry(one, other) else self.form["sea_lanes"]).append(route)
        self._note(one, other)

    def _note(self, one: str, other: str) -> None:
        self.joined.append((one, other))
        step, to_one, to_other = (
            self._apart((one, other)),
            dict(self.far[one]),
            dict(self.far[other]),
        )
        near_one = [a for a in self.at if to_one[a] + step < to_other[a]]
        near_other = [b for b in self.at if to_other[b] + step < to_one[b]]
        for a in near_one:
            for b in near_other:
                self.far[a][b] = self.far[b][a] = min(
                    self.far[a][b], to_one[a] + step + to_other[b]
                )
