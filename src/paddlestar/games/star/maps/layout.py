"""Lays a map out on the board: its scale, its shores, and the line and the dots of each route."""

from __future__ import annotations

import cmath
import math
from statistics import median
from typing import Final

from paddlestar.games.star.maps.form import (
    MOST_SPACES,
    NEAREST,
    UNCOUNTED,
    FormPlace,
    FormRoute,
    MapForm,
    joined,
    routes_of,
)
from paddlestar.games.star.maps.geometry import Line, along, bowed, islet, length, ripple
from paddlestar.games.star.maps.ground import Ground

# In the board's units, in which a city is 28 across and its name 20 high.
USUAL_GAP: Final = 118.0  # from a place to its nearest neighbour
LEAST_GAP: Final = 66.0
SMALLEST_BOARD: Final = 1000.0
MARGIN: Final = 150.0
LEAST_STEP: Final = 41.0
CLEAR_OF_A_CITY: Final = 12.0  # more than between two dots
BOWS: Final = (0.05, -0.05, 0.13, -0.13, 0.22, -0.22, 0.33, -0.33)


def extent_of(form: MapForm) -> float:
    xs = [place["x"] for place in form["places"]] or [0]
    ys = [place["y"] for place in form["places"]] or [0]
    return float(max(form.get("size") or [max(xs) - min(xs), max(ys) - min(ys), 1]))


def _gaps(places: list[FormPlace], most: float) -> list[float]:
    """From each city to its nearest neighbour. A junction is only a dot, and needs less room."""
    return [
        min(
            [
                math.hypot(a["x"] - b["x"], a["y"] - b["y"]) * (2.2 if "fork" in b else 1.0)
                for b in places
                if b is not a
            ],
            default=most,
        )
        for a in places
        if "fork" not in a
    ]


class Layout:
    def __init__(self, form: MapForm) -> None:
        self.form = form
        points = [complex(place["x"], place["y"]) for place in form["places"]]
        extent = extent_of(form)
        gaps = [max(extent / NEAREST, gap) for gap in _gaps(form["places"], extent)] or [extent]
        least = SMALLEST_BOARD - (0 if "size" in form else MARGIN)
        self.scale = max(USUAL_GAP / median(gaps), LEAST_GAP / min(gaps), least / extent)
        self.step = max(LEAST_STEP, self.scale * median(gaps) / 3.6)
        self.at = {p["id"]: at * self.scale for p, at in zip(form["places"], points, strict=True)}
        self.corner, self.size = self._sheet()
        self.ground = Ground(self.corner, self.size)
        self.shores = [self._shore(each) for each in form["land"]]
        self.lines: dict[tuple[str, str, str], Line] = {}
        self.taken: Line = []  # about where the dots are
        self._forks = [place["id"] for place in form["places"] if "fork" in place]
        if self.shores:
            self._draw_on_shores()
        else:
            self._draw_with_new_shores()

    def line_of(self, kind: str, route: FormRoute) -> Line:
        return self.lines[kind, route["from"], route["to"]]

    def count_dots(self) -> None:
        """For each route that was given none: by its length, and fewer on a very large map."""
        routes = routes_of(self.form)
        total = sum([length(line) for line in self.lines.values()])
        step = max(self.step, total / (MOST_SPACES - len(self.at)))
        for kind, route in routes:
            if route["dots"] == UNCOUNTED:
                steps = length(self.line_of(kind, route)) / step / (1.15 if kind == "sea" else 1)
                route["dots"] = min(12, max(1, round(steps) - 1))

    def dots(self, kind: str, route: FormRoute) -> Line:
        line = self.line_of(kind, route)
        first = 0.0 if route["from"] in self._forks else CLEAR_OF_A_CITY
        last = 0.0 if route["to"] in self._forks else CLEAR_OF_A_CITY
        step = (length(line) - first - last) / (route["dots"] + 1)
        return [along(line, first + step * number) for number in range(1, route["dots"] + 1)]

    def annex(self, city: str, is_afloat: bool) -> Line:
        """Two dots and a place beside a city, where there is most room."""
        here, others = self.at[city], [at for key, at in self.at.items() if key != city]
        best, most = [here] * 3, -math.inf
        for turn in range(24):
            way = cmath.rect(1, turn * math.pi / 12)
            line = [here + way * far for far in (38, 64, 102)]
            room = min([abs(at - dot) for at in line for dot in self.taken] + [45.0])
            room += min([abs(at - other) for at in line for other in others] + [80.0])
            room += 22 if self.ground.is_land(line[-1]) != is_afloat else 0
            room -= 0 if self.is_on_sheet(line[-1], 45) else 200
            if room > most:
                best, most = line, room
        self.taken += best
        return best

    def is_on_sheet(self, point: complex, margin: float) -> bool:
        at = point - self.corner
        return min(at.real, at.imag, self.size.real - at.real, self.size.imag - at.imag) >= margin

    def _sheet(self) -> tuple[complex, complex]:
        if "size" in self.form:
            return 0j, complex(self.form["size"][0], self.form["size"][1]) * self.scale
        xs = [at.real for at in self.at.values()] or [0.0]
        ys = [at.imag for at in self.at.values()] or [0.0]
        size = complex(max(xs) - min(xs) + 2 * MARGIN, max(ys) - min(ys) + 2 * MARGIN)
        size = complex(max(size.real, size.imag / 2), max(size.imag, size.real / 2))
        return complex(min(xs) + max(xs), min(ys) + max(ys)) / 2 - size / 2, size

    def _shore(self, text: str) -> Line:
        pairs = [pair.split(",") for pair in text.split()]
        return [complex(int(pair[0]), int(pair[1])) * self.scale for pair in pairs]

    def _draw_on_shores(self) -> None:
        ground = self.ground
        ground.fill(self.shores)
        for place, at in self.at.items():
            is_ashore = any(ground.land[cell] for cell in ground.within(at, at, 16))
            if not is_ashore and place not in self._forks:
                self.shores.append(islet(at, 30))
            ground.shun(at, 36, 9)
        for route in self.form["roads"]:
            self._keep("land", route, self._clearest(route, must_be_dry=True))
        for route in self.form["sea_lanes"]:
            self._keep("sea", route, ground.voyage(self.at[route["from"]], self.at[route["to"]]))

    def _draw_with_new_shores(self) -> None:
        form = self.form
        for kind, route in routes_of(form):
            self._keep(kind, route, self._clearest(route, must_be_dry=False))
        first = joined(form, form["roads"])
        lands: dict[str, list[Line]] = {}
        for place, at in self.at.items():
            if place not in self._forks:
                lands.setdefault(first[place], []).append([at, at])
        for route in form["roads"]:
            lands.setdefault(first[route["from"]], []).append(self.line_of("land", route))
        lanes = [self.line_of("sea", route) for route in form["sea_lanes"]]
        self.shores = self.ground.shores_round(list(lands.values()), lanes)
        self.ground.fill(self.shores)

    def _keep(self, kind: str, route: FormRoute, line: Line) -> None:
        self.lines[kind, route["from"], route["to"]] = line
        for distance in range(30, round(length(line)) - 29, 20):
            self.taken.append(along(line, distance))
            self.ground.shun(self.taken[-1], 20, 2.5)

    def _clearest(self, route: FormRoute, must_be_dry: bool) -> Line:
        """The gentlest curve that keeps off the other places and routes."""
        start, end = self.at[route["from"]], self.at[route["to"]]
        middle, reach = (start + end) / 2, abs(end - start) * 0.6 + 40
        places = [
            at for at in self.at.values() if abs(at - middle) < reach and at not in (start, end)
        ]
        dots = [at for at in self.taken if abs(at - middle) < reach]
        side = 1 if ripple(middle * 3) > 0 else -1
        best, least = [start, end], math.inf
        for bow in BOWS:
            line = bowed(start, end, bow * side, 0.05 * ripple(middle * 5))
            cost = abs(bow) * 40
            if cost >= least:
                break
            for point in line[2:-2]:
                cost += sum([max(0.0, 50 - abs(point - at)) for at in places])
                cost += max(0.0, 24 - min([abs(point - at) for at in dots], default=24.0)) / 2
                cost += 5 if must_be_dry and not self.ground.is_land(point) else 0
                cost += 0 if self.is_on_sheet(point, 24) else 30
            if cost < least:
                best, least = line, cost
        return best
