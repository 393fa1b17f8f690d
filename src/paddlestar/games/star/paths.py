"""Where an allowance can take a player. Each answer is worked out once and kept."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from mypy_extensions import mypyc_attr

from paddlestar.engine.budget import MB, Budget, Cache, by_build
from paddlestar.games.star.map import Map
from paddlestar.games.star.moves import Moves, StarMove
from paddlestar.games.star.routes import Passage, Routes
from paddlestar.games.star.space import NOWHERE, Space

# The ways to travel.
LAND: Final = 0
SEA: Final = 1
EITHER: Final = 2  # all land or all sea, as the first step decides
MIXED: Final = 3

Passages = tuple[Passage, ...]

PATHS: Final = Budget(32 * MB)  # each bonus that a rule set can give makes new strides
PATH_BYTES: Final = by_build(300, 200)
END_BYTES: Final = by_build(120, 70)  # on average, as many are shared
REACH_BYTES: Final = by_build(450, 350)


@mypyc_attr(acyclic=True, serializable=True)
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
        self.halts_in_cities = False

    def allowance_for(self, steps: int, by_sea: int) -> int:
        sea = self.sea_bonus if 100 * by_sea >= self.percent * steps else 0
        land = self.land_bonus if 100 * (steps - by_sea) >= self.percent * steps else 0
        return self.allowance + sea + land

    def spare_after(self, path: Path) -> int:
        return self.allowance_for(path.steps, path.by_sea) - path.steps

    def may_take(self, path: Path) -> bool:
        """Whether the path goes the right way, however long it is."""
        if path.steps == 1 and self.first_step != NOWHERE:
            return path.end == self.first_step
        by_land, by_sea = path.by_sea == 0, path.by_sea == path.steps
        return self.way == MIXED or (by_land and self.way != SEA) or (by_sea and self.way != LAND)

    def docks(self, path: Path) -> bool:
        """A sea path ends at the first stop that it reaches, and a halting one at a city."""
        if self.halts_in_cities and path.is_at_city:
            return True
        return self.way != MIXED and path.by_sea > 0 and path.is_at_stop

    def key(self) -> int:
        places = (self.start * 1024 + self.first_step + 1) * 1024 + self.dead_end + 1
        bonuses = (self.sea_bonus * 64 + self.land_bonus) * 128 + self.percent
        way = 2 * self.way + (1 if self.halts_in_cities else 0)
        return ((places * 8 + way) * 64 + self.allowance) * (64 * 64 * 128) + bonuses


@mypyc_attr(acyclic=True)  # paths are many, and the garbage collector need not visit them
class Path:
    """Made once, and shared by all the strides that allow it."""

    def __init__(self, spaces: tuple[Space, ...], by_sea: int, passages: Passages, on: Map) -> None:
        self.spaces = spaces  # with the one where it began
        self.end = spaces[-1]
        self.is_at_stop = on.is_stop(self.end)
        self.is_at_city = on.is_city(self.end)
        self.steps = len(spaces) - 1
        self.by_sea = by_sea
        self.passages = passages
        self.longer: tuple[Path, ...] | None = None  # by one step, once they have been asked for


@mypyc_attr(acyclic=True)
class End:
    """A space where paths end, and those of them that differ in their fares, the fewest first."""

    def __init__(self, go: StarMove, paths: tuple[Path, ...], roomiest: Path, spare: int) -> None:
        self.space = roomiest.end
        self.move = go
        self.paths = paths
        self.first = paths[0]
        self.fewest_fares = len(self.first.passages)
        self.has_choice_of_fares = self.fewest_fares > 0 and len(paths) > 1
        self.roomiest = roomiest  # the path with the most steps to spare
        self.spare = spare  # counted only at a stride's dead end


@mypyc_attr(acyclic=True)
class Reach:
    """The ends of all the paths of one stride."""

    def __init__(self, ends: list[End]) -> None:
        self.ends = tuple(ends)
        self.moves: Moves = tuple([end.move for end in ends])
        self.free_moves: Moves = tuple([end.move for end in ends if not end.fewest_fares])
        self.charged = tuple([end for end in ends if end.fewest_fares])
        self.most_fares = max([end.fewest_fares for end in ends], default=0)

    def end_at(self, space: Space) -> End | None:
        for index, move in enumerate(self.moves):
            if move.target == space:
                return self.ends[index]
        return None


class Pathfinder(Cache):
    """All paths from a space form one tree, which grows as far as it is explored."""

    def __init__(self, routes: Routes) -> None:
        self.routes = routes
        self.map = routes.map
        self._roots = [Path((space,), 0, (), self.map) for space in range(len(self.map.ids))]
        self._reaches: dict[int, Reach] = {}
        self._plain_ends: dict[Path, End] = {}
        self._new_paths = 0  # since it was last charged for them

    def forget(self) -> None:
        self._roots = [Path((space,), 0, (), self.map) for space in range(len(self.map.ids))]
        self._reaches, self._plain_ends = {}, {}

    def reach(self, stride: Stride) -> Reach:
        key = stride.key()
        reach = self._reaches.get(key)
        if reach is None:
            found: dict[Space, list[Path]] = {}
            self._explore(stride, self._roots[stride.start], found)
            ends = [self._end(stride, found[space]) for space in sorted(found)]
            paths, self._new_paths = self._new_paths, 0
            PATHS.charge(self, REACH_BYTES + len(ends) * END_BYTES + paths * PATH_BYTES)
            reach = self._reaches[key] = Reach(ends)
        return reach

    def _explore(self, stride: Stride, path: Path, found: dict[Space, list[Path]]) -> None:
        if path.steps:
            spare = stride.spare_after(path)
            if spare == 0 or (spare > 0 and path.is_at_stop):
                found.setdefault(path.end, []).append(path)
            if stride.docks(path) or path.end == stride.dead_end:
                return
        if path.steps < stride.allowance + stride.sea_bonus + stride.land_bonus:
            for longer in self._longer(path):
                if stride.may_take(longer):
                    self._explore(stride, longer, found)

    def _longer(self, path: Path) -> tuple[Path, ...]:
        if path.longer is None:
            onward = [
                there for there in self.routes.neighbours[path.end] if there not in path.spaces
            ]
            path.longer = tuple([self._step(path, there) for there in onward])
            self._new_paths += len(onward)
        return path.longer

    def _step(self, path: Path, there: Space) -> Path:
        spaces = (*path.spaces, there)
        if there not in self.routes.by_sea[path.end]:
            return Path(spaces, path.by_sea, path.passages, self.map)
        passages = path.passages
        if self.map.is_city(path.end):
            passages += tuple([one for one in self.routes.passages[path.end] if one.step == there])
        return Path(spaces, path.by_sea + 1, passages, self.map)

    def _end(self, stride: Stride, paths: list[Path]) -> End:
        first = paths[0]
        go = self.map.toward("go", first.end)
        if first.end == stride.dead_end:
            spares = [0 if stride.docks(path) else stride.spare_after(path) for path in paths]
            return End(go, _by_fares(paths), paths[spares.index(max(spares))], max(spares))
        if len(paths) > 1:
            return End(go, _by_fares(paths), first, 0)
        end = self._plain_ends.get(first)
        if end is None:
            end = self._plain_ends[first] = End(go, (first,), first, 0)
        return end


def _by_fares(paths: list[Path]) -> tuple[Path, ...]:
    """The shortest path for each list of fares."""
    kept: list[Path] = []
    for path in sorted(paths, key=lambda path: (len(path.passages), path.steps)):
        if all(path.passages != other.passages for other in kept):
            kept.append(path)
    return tuple(kept)


@lru_cache(maxsize=16)
def pathfinder(routes: Routes) -> Pathfinder:
    return Pathfinder(routes)
