"""Where an allowance can take a player. Each answer is worked out once and kept."""

from functools import cache
from typing import Final

from mypy_extensions import mypyc_attr

from paddlestar.games.star.board import NOWHERE, Space, is_city, is_stop
from paddlestar.games.star.moves import Moves, toward
from paddlestar.games.star.routes import Passage, Routes

# The ways to travel.
LAND: Final = 0
SEA: Final = 1
EITHER: Final = 2  # all land or all sea, as the first step decides
MIXED: Final = 3


@mypyc_attr(serializable=True)
class Stride:
    """What a path must be like. The bonuses count for a path that has `percent` of that kind."""

    def __init__(self, start: Space, way: int, allowance: int) -> None:
        self.start = start
        self.way = way
        self.allowance = allowance
        self.sea_bonus = 0
        self.land_bonus = 0
        self.percent = 50
        self.first_step = NOWHERE
        self.dead_end = NOWHERE  # a space that no path passes through

    def allowance_for(self, steps: int, by_sea: int) -> int:
        sea = self.sea_bonus if 100 * by_sea >= self.percent * steps else 0
        land = self.land_bonus if 100 * (steps - by_sea) >= self.percent * steps else 0
        return self.allowance + sea + land

    def key(self) -> int:
        places = (self.start * 512 + self.first_step + 1) * 512 + self.dead_end + 1
        bonuses = (self.sea_bonus * 64 + self.land_bonus) * 128 + self.percent
        return ((places * 4 + self.way) * 64 + self.allowance) * (64 * 64 * 128) + bonuses


class Path:
    def __init__(self, spaces: list[Space], passages: list[Passage], spare: int) -> None:
        self.spaces = spaces  # with the one where it began
        self.passages = passages
        self.spare = spare  # steps that it could still have taken


class End:
    """A space where paths end, and those of them that differ in their fares."""

    def __init__(self, space: Space, paths: list[Path]) -> None:
        self.space = space
        self.move = toward("go", space)
        self.roomiest = max(paths, key=lambda path: path.spare)
        self.paths: list[Path] = []
        for path in sorted(paths, key=lambda path: (len(path.passages), len(path.spaces))):
            if all(path.passages != kept.passages for kept in self.paths):
                self.paths.append(path)


class Reach:
    """The ends of all the paths of one stride."""

    def __init__(self, ends: list[End]) -> None:
        self.ends = ends
        self.moves: Moves = tuple(end.move for end in ends)
        self.most_fares = max([len(end.paths[0].passages) for end in ends], default=0)

    def end_at(self, space: Space) -> End | None:
        for end in self.ends:
            if end.space == space:
                return end
        return None


class Pathfinder:
    def __init__(self, routes: Routes) -> None:
        self.routes = routes
        self._known: dict[int, Reach] = {}

    def reach(self, stride: Stride) -> Reach:
        key = stride.key()
        reach = self._known.get(key)
        if reach is None:
            found: dict[Space, list[Path]] = {}
            self._extend(stride, [stride.start], [], 0, found)
            reach = self._known[key] = Reach([End(end, found[end]) for end in sorted(found)])
        return reach

    def _extend(
        self,
        stride: Stride,
        path: list[Space],
        passages: list[Passage],
        by_sea: int,
        found: dict[Space, list[Path]],
    ) -> None:
        here, steps = path[-1], len(path) - 1
        if steps:
            spare = stride.allowance_for(steps, by_sea) - steps
            docked = is_stop(here) and by_sea > 0 and stride.way != MIXED
            if spare == 0 or (spare > 0 and is_stop(here)):
                found.setdefault(here, []).append(Path(path, passages, 0 if docked else spare))
            if docked or here == stride.dead_end:
                return
        if steps >= stride.allowance + stride.sea_bonus + stride.land_bonus:
            return
        for there in self._next_steps(stride, path, by_sea):
            sailing = there in self.routes.by_sea[here]
            paid = self.routes.passages[here] if sailing and is_city(here) else []
            fares = passages + [passage for passage in paid if passage.step == there]
            self._extend(stride, [*path, there], fares, by_sea + int(sailing), found)

    def _next_steps(self, stride: Stride, path: list[Space], by_sea: int) -> list[Space]:
        here, way = path[-1], stride.way
        if len(path) == 1 and stride.first_step != NOWHERE:
            return [stride.first_step]
        if way == EITHER and len(path) > 1:
            way = SEA if by_sea else LAND
        if way == LAND:
            steps = self.routes.by_land[here]
        elif way == SEA:
            steps = self.routes.by_sea[here]
        else:
            steps = self.routes.neighbours[here]
        return [step for step in steps if step not in path]


@cache
def pathfinder(routes: Routes) -> Pathfinder:
    return Pathfinder(routes)
