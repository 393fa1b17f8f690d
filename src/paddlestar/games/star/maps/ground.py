"""The sheet as a grid of land and water: where ships can sail, and shores for a map without any."""

from __future__ import annotations

import math
from heapq import heappop, heappush
from itertools import pairwise
from typing import Final

from paddlestar.games.star.maps.geometry import Line, area, ripple, smoothed, to_segment

CELLS: Final = 100  # along the longer side, at most
OVERLAND: Final = 14.0  # what a step costs a ship, beside 1 on the open sea
INSHORE: Final = 2.2
FAR_OFF: Final = 1e9
HINTERLAND: Final = 105.0  # how far from its roads the land reaches
STRAIT: Final = 26.0  # half the water between two lands


class Ground:
    def __init__(self, corner: complex, size: complex) -> None:
        self.corner = corner
        self.cell = max(11.0, size.real / CELLS, size.imag / CELLS)
        self.columns = math.ceil(size.real / self.cell) + 1
        self.rows = math.ceil(size.imag / self.cell) + 1
        self.points = [
            corner + complex(column, row) * self.cell
            for row in range(self.rows)
            for column in range(self.columns)
        ]
        self.land = [False] * len(self.points)
        self.costs = [1.0] * len(self.points)
        self._islands: list[int] = []  # a number for each piece of land, by cell

    def cell_of(self, point: complex) -> int:
        at = (point - self.corner) / self.cell
        row = min(self.rows - 1, max(0, round(at.imag)))
        return row * self.columns + min(self.columns - 1, max(0, round(at.real)))

    def is_land(self, point: complex) -> bool:
        return self.land[self.cell_of(point)]

    def within(self, start: complex, end: complex, reach: float) -> list[int]:
        """The cells of a box round a segment."""
        first = self.cell_of(
            complex(min(start.real, end.real) - reach, min(start.imag, end.imag) - reach)
        )
        last = self.cell_of(
            complex(max(start.real, end.real) + reach, max(start.imag, end.imag) + reach)
        )
        return [
            row * self.columns + column
            for row in range(first // self.columns, last // self.columns + 1)
            for column in range(first % self.columns, last % self.columns + 1)
        ]

    def fill(self, shores: list[Line]) -> None:
        """Within a shore is land, and within one that runs the other way round in it, a lake."""
        crossings: list[list[tuple[float, int]]] = [[] for _ in range(self.rows)]
        for shore in shores:
            ring = [(point - self.corner) / self.cell for point in shore]
            for start, end in pairwise([*ring, ring[0]]):
                top, bottom = min(start.imag, end.imag), max(start.imag, end.imag)
                for row in range(max(0, math.ceil(top)), min(self.rows, math.ceil(bottom))):
                    x = start.real + (end - start).real * (row - start.imag) / (end - start).imag
                    crossings[row].append((x, 1 if end.imag < start.imag else -1))
        for row, found in enumerate(crossings):
            depth = 0
            for (left, turn), (right, _) in pairwise(sorted(found)):
                depth += turn
                if depth:
                    for column in range(
                        max(0, math.ceil(left)), min(self.columns, math.ceil(right))
                    ):
                        self.land[row * self.columns + column] = True
        for cell in range(len(self.points)):
            near = self._around(cell)
            is_inshore = len(near) < 8 or any(self.land[each] for each in near)
            self.costs[cell] = OVERLAND if self.land[cell] else INSHORE if is_inshore else 1.0

    def shares_land(self, one: complex, other: complex) -> bool:
        """Whether one can walk between them. A port may lie just off its shore."""
        if not self._islands:
            self._islands = [0] * len(self.points)
            for first in range(len(self.points)):
                queue = [first]
                for cell in queue:
                    if self.land[cell] and not self._islands[cell]:
                        self._islands[cell] = first + 1
                        queue.extend(self._around(cell))
        near = [{self._islands[cell] for cell in self.within(at, at, 16)} for at in (one, other)]
        return bool(near[0] & near[1] - {0})

    def shun(self, point: complex, reach: float, cost: float) -> None:
        """Makes ships keep off it."""
        for cell in self.within(point, point, reach):
            if abs(self.points[cell] - point) <= reach:
                self.costs[cell] += cost

    def voyage(self, start: complex, end: complex) -> Line:
        """The best way for a ship, which crosses land only where it must."""
        first, last = self.cell_of(start), self.cell_of(end)
        spent, came_from = {first: 0.0}, {first: first}
        queue = [(0.0, 0.0, first)]
        while queue:
            _, so_far, cell = heappop(queue)
            if cell == last:
                break
            if so_far <= spent[cell]:
                for step in self._around(cell):
                    cost = so_far + self.costs[step] * abs(self.points[step] - self.points[cell])
                    if cost < spent.get(step, FAR_OFF):
                        spent[step], came_from[step] = cost, cell
                        heappush(queue, (cost + 1.2 * abs(self.points[step] - end), cost, step))
        line, cell = [end], came_from[last]
        while cell != first:
            line.append(self.points[cell])
            cell = came_from[cell]
        return smoothed([start, *reversed(line)], 5)

    def shores_round(self, lands: list[list[Line]], lanes: list[Line]) -> list[Line]:
        """Each land is its roads. Water parts it from the others, and lies under the sea lanes."""
        nearest, second = [FAR_OFF] * len(self.points), [FAR_OFF] * len(self.points)
        for roads in lands:
            for cell, far in self._distances(roads, 1.6 * HINTERLAND).items():
                second[cell] = min(second[cell], max(far, nearest[cell]))
                nearest[cell] = min(far, nearest[cell])
        to_lane = self._distances(lanes, 2 * HINTERLAND)
        heights = []
        for cell, point in enumerate(self.points):
            far, noise = nearest[cell], ripple(point)
            height = min(
                HINTERLAND - far + 34 * noise,
                (second[cell] - far) / 2 - STRAIT + 9 * noise,
                to_lane.get(cell, FAR_OFF) - 0.6 * far - 14 + 14 * noise,
            )
            is_edge = len(self._around(cell)) < 8
            heights.append(-1.0 if is_edge else max(height, 27 - far + 5 * noise, -60.0))
        return [ring for ring in self._contours(heights) if abs(area(ring)) > 900]

    def _distances(self, lines: list[Line], reach: float) -> dict[int, float]:
        found: dict[int, float] = {}
        for line in lines:
            for start, end in pairwise([*line[:-1:4], line[-1]]):
                for cell in self.within(start, end, reach):
                    far = to_segment(self.points[cell], start, end)
                    found[cell] = min(far, found.get(cell, FAR_OFF))
        return found

    def _contours(self, heights: list[float]) -> list[Line]:
        """Marching squares. A crossing is named by its cell on land and its cell in the water."""
        onward: dict[tuple[int, int], tuple[int, int]] = {}
        for cell in range(len(heights) - self.columns - 1):
            corners = [cell, cell + 1, cell + 1 + self.columns, cell + self.columns, cell]
            sides = [(a, b) for a, b in pairwise(corners) if (heights[a] > 0) != (heights[b] > 0)]
            for index, (a, b) in enumerate(sides):
                if heights[a] > 0:
                    wet, dry = sides[(index + 1) % len(sides)]
                    onward[a, b] = (dry, wet)
        rings = []
        while onward:
            ring, side = [], next(iter(onward))
            while side in onward:
                dry, wet = side
                part = heights[dry] / (heights[dry] - heights[wet])
                ring.append(self.points[dry] + (self.points[wet] - self.points[dry]) * part)
                side = onward.pop(side)
            rings.append(ring)
        return rings

    def _around(self, cell: int) -> list[int]:
        across, column = self.columns, cell % self.columns
        if 0 < column < across - 1 and across <= cell < len(self.points) - across:
            above, below = cell - across, cell + across
            return [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1]
        here = self.points[cell]
        return [each for each in self.within(here, here, self.cell) if each != cell]
