"""The board as a planner sees it: stops, and the stretches of route that lead to them."""

from functools import lru_cache

from paddlestar.games.star.map import Map
from paddlestar.games.star.routes import Routes
from paddlestar.games.star.space import Space


class Stretch:
    """The way from a space to a stop, with no other stop between."""

    def __init__(self, spaces: list[Space], by_sea: bool) -> None:
        self.spaces = spaces  # without the one where it began
        self.stop = spaces[-1]
        self.by_sea = by_sea


@lru_cache(maxsize=16)
def stretches(routes: Routes) -> list[list[Stretch]]:
    """Those that begin at each space."""
    return [
        _follow(routes.map, start, routes.by_land, by_sea=False)
        + _follow(routes.map, start, routes.by_sea, by_sea=True)
        for start in range(len(routes.map.ids))
    ]


def _follow(on: Map, start: Space, onward: list[list[Space]], by_sea: bool) -> list[Stretch]:
    found = []
    seen = {start}
    trails = [[step] for step in onward[start]]
    for trail in trails:
        here = trail[-1]
        if here in seen:
            continue
        seen.add(here)
        if on.is_stop(here):
            found.append(Stretch(trail, by_sea))
        else:
            trails.extend([[*trail, step] for step in onward[here]])
    return found
