"""A map, as a value that a rulebook holds. `ids` gives each space's name in the notation."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from paddlestar.games.star.maps.form import MapForm
from paddlestar.games.star.moves import StarMove, move
from paddlestar.games.star.routes import Routes
from paddlestar.games.star.space import FAR, MISSING, Space, as_bits
from paddlestar.games.star.wire import MapData


class Map:
    """Spaces are numbered so that one comparison tells a start, a city or a stop from the rest.

    The towns, which begin with a token, are the cities from `first_town` on. The star is carried to
    one of the `goals`. `form` is the short form, of any map but Africa.
    """

    def __init__(self, data: MapData, form: MapForm | None = None) -> None:
        self.data = data
        self.form = form
        self.ids = [
            *_places(data, "start"),
            *_places(data, "goal"),
            *_places(data, "city"),
            *_places(data, "extra"),
            *_places(data, "fork"),
            *[dot["id"] for route in data["routes"] for dot in route["dots"]],
        ]
        self.numbers = {name: space for space, name in enumerate(self.ids)}
        self.starts = len(_places(data, "start"))
        self.first_town = self.starts + len(_places(data, "goal"))
        self.goals = sorted(self.spaces(data["goals"]))
        self._goal_bits = as_bits(self.goals)
        self.cities = self.first_town + len(_places(data, "city"))
        self.stops = self.cities + len(_places(data, "extra"))
        self.islands = self.spaces([each["id"] for each in data["places"] if each.get("island")])
        self.mainland = as_bits([city for city in range(self.cities) if city not in self.islands])
        self.flights = [self._flights_from(city) for city in range(self.cities)]
        self.hops = [self.distances(city, self.flights.__getitem__) for city in range(self.cities)]
        self._routes: dict[tuple[str, ...], Routes] = {}

    def is_start(self, space: Space) -> bool:
        return space < self.starts

    def is_goal(self, space: Space) -> bool:
        return 0 <= space < self.first_town and (self._goal_bits >> space) & 1 == 1

    def is_city(self, space: Space) -> bool:
        return space < self.cities

    def is_stop(self, space: Space) -> bool:
        return space < self.stops

    def spaces(self, ids: Iterable[str]) -> list[Space]:
        return [self.numbers[name] for name in ids]

    def find(self, name: str) -> Space:
        return self.numbers.get(name, MISSING)

    def marked(self, mark: str) -> list[Space]:
        """Where the map puts something, such as the pirates. It may put it nowhere."""
        return self.spaces(self.data["marks"].get(mark, []))

    def spot(self, mark: str) -> Space:
        """Where the map puts something that has one place."""
        return (self.marked(mark) or [MISSING])[0]

    def sea_dots(self) -> list[str]:
        printed = [route for route in self.data["routes"] if "rule" not in route]
        return [dot["id"] for route in printed if route["kind"] == "sea" for dot in route["dots"]]

    def toward(self, verb: str, space: Space, aside: bool = False) -> StarMove:
        return move(verb, self.ids[space], space, aside)

    def routes(self, rules_on: list[str]) -> Routes:
        """The printed routes, and the extra ones whose rule is on."""
        routes = self.data["routes"]
        extras = tuple([route["rule"] for route in routes if route.get("rule") in rules_on])
        if extras not in self._routes:
            opened = [route for route in routes if "rule" not in route or route["rule"] in extras]
            self._routes[extras] = Routes(self, opened)
        return self._routes[extras]

    def distances(self, start: Space, onward: Callable[[Space], list[Space]]) -> list[int]:
        """The fewest steps from `start` to each space, where `onward` gives those from a space."""
        found = [FAR] * len(self.ids)
        found[start] = 0
        queue = [start]
        for here in queue:
            for there in onward(here):
                if found[there] == FAR:
                    found[there] = found[here] + 1
                    queue.append(there)
        return found

    def _flights_from(self, city: Space) -> list[Space]:
        pairs = [self.spaces(pair) for pair in self.data["flights"]]
        return [one if other == city else other for one, other in pairs if city in (one, other)]


def _places(data: MapData, kind: str) -> list[str]:
    return [place["id"] for place in data["places"] if place["kind"] == kind]
