"""The map of Africa in characters, and words for the spaces that have no name."""

from typing import Final

from paddlestar.engine.data import Json
from paddlestar.engine.sketch import Line, Span
from paddlestar.games.star.board import IDS, SPACE, STOPS, distances, is_start, is_stop
from paddlestar.texts import Voice

BLANK: Final[Span] = (" ", "")
DOTS: Final[dict[str, Span]] = {"land": ("·", "yellow"), "sea": ("~", "blue")}
# Where a label may lie, from its spot: (whether it ends there, columns, rows).
ASIDE: Final = ((0, 1, 0), (1, 0, 0), (0, 0, 1), (0, 0, -1), (1, 1, 1), (1, 1, -1), (0, 2, 0))


class Chart:
    def __init__(self, board: Json, voice: Voice) -> None:
        self.voice = voice
        self.spots: dict[str, Json] = {place["id"]: place for place in board["places"]}
        self.dots: dict[str, Span] = {}
        self.neighbours: list[list[int]] = [[] for _ in IDS]
        for route in board["routes"]:
            self.spots |= {dot["id"]: dot for dot in route["dots"]}
            names = [route["from"], *[dot["id"] for dot in route["dots"]], route["to"]]
            self.dots |= dict.fromkeys(names, DOTS[route["kind"]])
            for step in range(1, len(names)):
                self.neighbours[SPACE[names[step - 1]]].append(SPACE[names[step]])
                self.neighbours[SPACE[names[step]]].append(SPACE[names[step - 1]])
        self.stops = [name for name in self.spots if is_stop(SPACE[name])]

    def name(self, space: str) -> str:
        """A stop's name. Any other space is told by the stops on either side."""
        if space in self.stops:
            return self.voice.say(f"star.place.{space}.name")
        steps = distances(SPACE[space], lambda at: [] if is_stop(at) else self.neighbours[at])
        near, far = sorted(range(STOPS), key=lambda stop: steps[stop])[:2]
        names = {"near": self.name(IDS[near]), "far": self.name(IDS[far])}
        counts = {"near_steps": steps[near], "far_steps": steps[far]}
        return self.voice.say("board.star.between", {**names, **counts})

    def draw(
        self, face_down: list[str], labels: list[tuple[str, Span]], width: int, height: int
    ) -> list[Line]:
        """`labels` stand on their spaces. Cities are named if the map is wide enough."""
        is_wide = width >= 60
        paper = Paper(min(width, 4 * height), height)
        cells = self._cells(paper.width - (10 if is_wide else 1), height)
        for space, dot in sorted(self.dots.items(), key=lambda each: each[1] == DOTS["land"]):
            paper.rows[cells[space][1]][cells[space][0]] = dot
        taken = {space for space, _ in labels}
        for stop in self.stops:
            if stop not in taken:
                paper.write(*cells[stop], _city(stop, stop in face_down))
        for space, label in labels:
            if not (paper.write(*cells[space], label) or paper.write_beside(*cells[space], label)):
                paper.write(cells[space][0] + 3, cells[space][1], label)
        for stop in self.stops if is_wide else []:
            paper.write_beside(*cells[stop], (self.name(stop), "" if stop in face_down else "dim"))
        return paper.rows

    def _cells(self, width: int, height: int) -> dict[str, tuple[int, int]]:
        columns = _scaled([spot["x"] for spot in self.spots.values()], width)
        rows = _scaled([spot["y"] for spot in self.spots.values()], height)
        return {space: (columns[n], rows[n]) for n, space in enumerate(self.spots)}


class Paper:
    """A grid on which writing may cover the routes, but no other writing."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.rows: list[Line] = [[BLANK] * width for _ in range(height)]
        self.free = {(x, y) for x in range(width) for y in range(height)}

    def write(self, x: int, y: int, span: Span) -> bool:
        text, style = span
        cells = {(x + step, y) for step in range(len(text))}
        if not cells <= self.free:
            return False
        self.free -= cells
        self.rows[y][x : x + len(text)] = [(letter, style) for letter in text]
        return True

    def write_beside(self, x: int, y: int, span: Span) -> bool:
        for ends_there, across, down in ASIDE:
            if self.write(x + across - ends_there * len(span[0]), y + down, span):
                return True
        return False


def _city(stop: str, has_token: bool) -> Span:
    if is_start(SPACE[stop]):
        return "■", "bold green"
    return ("●", "bold bright_yellow") if has_token else ("○", "")


def _scaled(values: list[int], cells: int) -> list[int]:
    low, high = min(values), max(values)
    return [round((value - low) * (cells - 1) / (high - low)) for value in values]
