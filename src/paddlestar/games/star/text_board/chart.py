"""The map in characters, and words for the spaces that have no name."""

from typing import Final

from paddlestar.engine.text_board import Line, Span
from paddlestar.games.star.map import Map
from paddlestar.games.star.wire import Dot, StarBoard
from paddlestar.texts import Voice

BLANK: Final[Span] = (" ", "")
INKS: Final[dict[str, str]] = {"sea": "blue", "land": "yellow"}  # in the order of drawing
# Routes are drawn in Braille, which has two by four points to a character. These are their bits.
BRAILLE: Final = 0x2800
POINTS: Final = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
# Where a label may lie, from its spot: (whether it ends there, columns, rows).
Offsets = list[tuple[int, int, int]]
ASIDE: Final[Offsets] = [
    (0, 1, 0), (1, 0, 0), (0, 2, 0), (1, -1, 0), (0, 0, 1), (0, 0, -1), (1, 1, 1), (1, 1, -1),
]  # fmt: skip
NEAR: Final[Offsets] = sorted(
    [(0, across, down) for across in range(-4, 5) for down in range(-2, 3)],
    key=lambda offset: abs(offset[1]) + 2 * abs(offset[2]),
)


class Chart:
    def __init__(self, on: Map, board: StarBoard, voice: Voice) -> None:
        self.map = on
        self.voice = voice
        self.spots: dict[str, Dot] = {place["id"]: place for place in board["places"]}
        self.legs: dict[str, list[tuple[str, str]]] = {kind: [] for kind in INKS}
        self.neighbours: list[list[int]] = [[] for _ in self.map.ids]
        for route in board["routes"]:
            self.spots |= {dot["id"]: dot for dot in route["dots"]}
            names = [route["from"], *[dot["id"] for dot in route["dots"]], route["to"]]
            for step in range(1, len(names)):
                self.legs[route["kind"]].append((names[step - 1], names[step]))
                self.neighbours[self.map.numbers[names[step - 1]]].append(
                    self.map.numbers[names[step]]
                )
                self.neighbours[self.map.numbers[names[step]]].append(
                    self.map.numbers[names[step - 1]]
                )
        self.stops = [name for name in self.spots if self.map.is_stop(self.map.numbers[name])]

    def name(self, space: str) -> str:
        """A stop's name. Any other space is told by the stops on either side."""
        if space in self.stops:
            return self.voice.say(f"star.place.{space}.name")
        steps = self.map.distances(
            self.map.numbers[space], lambda at: [] if self.map.is_stop(at) else self.neighbours[at]
        )
        near, far = sorted(range(self.map.stops), key=lambda stop: steps[stop])[:2]
        names = {"near": self.name(self.map.ids[near]), "far": self.name(self.map.ids[far])}
        counts = {"near_steps": steps[near], "far_steps": steps[far]}
        where = self.voice.say("board.star.between", {**names, **counts})
        is_at_sea = any(space in leg for leg in self.legs["sea"])
        return self.voice.say("star.terminal.at_sea", {"where": where}) if is_at_sea else where

    def draw(
        self, face_down: list[str], labels: list[tuple[str, Span]], width: int, height: int
    ) -> list[Line]:
        """`labels` stand on their spaces. Cities are named if the map is wide enough."""
        is_wide = width >= 60
        paper = Paper(min(width, 4 * height), height)
        points = self._points(2 * (paper.width - (10 if is_wide else 1)), 4 * height)
        cells = {space: (x // 2, y // 4) for space, (x, y) in points.items()}
        for kind, ink in INKS.items():
            for start, end in self.legs[kind]:
                ends = [points[start], points[end]]
                for x, y in _line(ends[0], ends[1]) if kind == "land" else ends:
                    paper.prick(x, y, ink)
        for stop in self.stops:
            paper.stamp(
                cells[stop], _city(self.map.is_start(self.map.numbers[stop]), stop in face_down)
            )
        paper.free |= {cells[space] for space, _ in labels}
        for space, label in labels:
            paper.write(cells[space], label, NEAR)
        for stop in sorted(self.stops, key=lambda stop: stop not in face_down) if is_wide else []:
            paper.write(cells[stop], (self.name(stop), "" if stop in face_down else "dim"), ASIDE)
        return paper.rows

    def _points(self, width: int, height: int) -> dict[str, tuple[int, int]]:
        columns = _scaled([spot["x"] for spot in self.spots.values()], width)
        rows = _scaled([spot["y"] for spot in self.spots.values()], height)
        return {space: (columns[n], rows[n]) for n, space in enumerate(self.spots)}


class Paper:
    """A grid on which writing may cover the routes, but no other writing."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.rows: list[Line] = [[BLANK] * width for _ in range(height)]
        self.free = {(x, y) for x in range(width) for y in range(height)}

    def prick(self, x: int, y: int, ink: str) -> None:
        row = self.rows[y // 4]
        pattern = max(ord(row[x // 2][0]), BRAILLE) | POINTS[y % 4][x % 2]
        row[x // 2] = (chr(pattern), ink)

    def stamp(self, cell: tuple[int, int], sign: Span) -> None:
        self.rows[cell[1]][cell[0]] = sign
        self.free.discard(cell)

    def write(self, cell: tuple[int, int], span: Span, offsets: Offsets) -> None:
        """At the first offset with room, if any. A margin keeps a 3 and a 4 from reading as 34."""
        text, style = span
        for ends_there, across, down in offsets:
            x, y = cell[0] + across - ends_there * len(text), cell[1] + down
            if {(x + step, y) for step in range(len(text))} <= self.free:
                self.free -= {(x + step, y) for step in range(-1, len(text) + 1)}
                self.rows[y][x : x + len(text)] = [(letter, style) for letter in text]
                return


def _city(is_home: bool, has_token: bool) -> Span:
    if is_home:
        return "■", "bold green"
    return ("●", "bold") if has_token else ("○", "dim")


def _line(start: tuple[int, int], end: tuple[int, int]) -> list[tuple[int, int]]:
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [
        (start[0] + round(across * step / steps), start[1] + round(down * step / steps))
        for step in range(steps + 1)
    ]


def _scaled(values: list[int], cells: int) -> list[int]:
    low, high = min(values), max(values)
    return [round((value - low) * (cells - 1) / (high - low)) for value in values]
