"""The routes that are open at a table, and the distances along them."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from paddlestar.games.star.space import FAR, Space
from paddlestar.games.star.wire import Route

if TYPE_CHECKING:
    from paddlestar.games.star.map import Map


class Passage:
    """A step from a city onto a sea route, which is what a fare pays for."""

    def __init__(
        self, city: Space, step: Space, leads_to: list[Space], islands: list[Space]
    ) -> None:
        self.city = city
        self.step = step
        self.leads_to = leads_to
        self.leaves_island = city in islands
        self.leads_to_island = any(other in islands for other in leads_to)


class Routes:
    def __init__(self, on: Map, routes: list[Route]) -> None:
        self.map = on
        self.data = routes
        self.by_land: list[list[Space]] = [[] for _ in self.map.ids]
        self.by_sea: list[list[Space]] = [[] for _ in self.map.ids]
        for route in routes:
            steps = self.by_sea if route["kind"] == "sea" else self.by_land
            line = on.spaces([route["from"], *(dot["id"] for dot in route["dots"]), route["to"]])
            for one, other in pairwise(line):
                steps[one].append(other)
                steps[other].append(one)
        self.neighbours = [
            self.by_land[space] + self.by_sea[space] for space in range(len(self.map.ids))
        ]
        self.spaces = [space for space, near in enumerate(self.neighbours) if near]
        self.passages = [
            [self._passage(city, step) for step in self.by_sea[city]]
            for city in range(self.map.cities)
        ]
        self._distances: list[list[int] | None] = [None] * len(self.map.ids)
        self._nearest: dict[Space, Space] = {}

    def distance(self, start: Space, end: Space) -> int:
        """The fewest steps, by land and sea alike."""
        row = self._distances[start]
        if row is None:
            row = self._distances[start] = self.map.distances(start, self.neighbours.__getitem__)
        return row[end]

    def nearest_stop(self, space: Space) -> Space:
        if space not in self._nearest:
            self._nearest[space] = min(
                range(self.map.stops), key=lambda stop: self.distance(space, stop)
            )
        return self._nearest[space]

    def _passage(self, city: Space, step: Space) -> Passage:
        found = self.map.distances(
            step, lambda here: [] if self.map.is_city(here) else self.by_sea[here]
        )
        leads_to = [c for c in range(self.map.cities) if c != city and found[c] < FAR]
        return Passage(city, step, leads_to, self.map.islands)
