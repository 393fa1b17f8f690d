"""The routes that are open at a table, and the distances along them."""

from functools import cache
from itertools import pairwise

from paddlestar.engine.data import Json
from paddlestar.games.star.board import (
    CITIES,
    DATA,
    FAR,
    IDS,
    ISLANDS,
    STOPS,
    Space,
    distances,
    is_city,
    spaces,
)


class Passage:
    """A step from a city onto a sea route, which is what a fare pays for."""

    def __init__(self, city: Space, step: Space, leads_to: list[Space]) -> None:
        self.city = city
        self.step = step
        self.leads_to = leads_to
        self.leaves_island = city in ISLANDS
        self.leads_to_island = any(other in ISLANDS for other in leads_to)


class Routes:
    def __init__(self, routes: list[Json]) -> None:
        self.data = routes
        self.by_land: list[list[Space]] = [[] for _ in IDS]
        self.by_sea: list[list[Space]] = [[] for _ in IDS]
        for route in routes:
            steps = self.by_sea if route["kind"] == "sea" else self.by_land
            line = spaces([route["from"], *(dot["id"] for dot in route["dots"]), route["to"]])
            for one, other in pairwise(line):
                steps[one].append(other)
                steps[other].append(one)
        self.neighbours = [self.by_land[space] + self.by_sea[space] for space in range(len(IDS))]
        self.spaces = [space for space, near in enumerate(self.neighbours) if near]
        self.passages = [
            [self._passage(city, step) for step in self.by_sea[city]] for city in range(CITIES)
        ]
        self._distances: list[list[int] | None] = [None] * len(IDS)
        self._nearest: dict[Space, Space] = {}

    def distance(self, start: Space, end: Space) -> int:
        """The fewest steps, by land and sea alike."""
        row = self._distances[start]
        if row is None:
            row = self._distances[start] = distances(start, self.neighbours.__getitem__)
        return row[end]

    def nearest_stop(self, space: Space) -> Space:
        if space not in self._nearest:
            self._nearest[space] = min(range(STOPS), key=lambda stop: self.distance(space, stop))
        return self._nearest[space]

    def _passage(self, city: Space, step: Space) -> Passage:
        found = distances(step, lambda here: [] if is_city(here) else self.by_sea[here])
        return Passage(city, step, [c for c in range(CITIES) if c != city and found[c] < FAR])


def open_routes(rules_on: list[str]) -> Routes:
    """The printed routes, and the extra ones whose rule is on."""
    return _routes(
        tuple(route["rule"] for route in DATA["routes"] if route.get("rule") in rules_on)
    )


@cache
def _routes(extras: tuple[str, ...]) -> Routes:
    rules = [None, *extras]
    return Routes([route for route in DATA["routes"] if route.get("rule") in rules])
