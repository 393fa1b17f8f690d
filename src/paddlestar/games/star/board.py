"""The printed board. A space is a small number; `IDS` gives its name in the notation."""

import json
from collections.abc import Callable, Iterable
from importlib import resources
from typing import Final

from paddlestar.engine.data import Json

Space = int

DATA: Final[Json] = json.loads(
    (resources.files("paddlestar.games.star") / "board.json").read_bytes()
)
MARKS: Final[Json] = DATA["marks"]
NOWHERE: Final = -1
FAR: Final = 999  # the distance to what cannot be reached


def _places(*kinds: str) -> list[str]:
    return [place["id"] for place in DATA["places"] if place["kind"] in kinds]


# Numbered so that one comparison tells a start, a city or a stop from the rest.
IDS: Final[list[str]] = [
    *_places("start"),
    *_places("city"),
    *_places("extra"),
    *_places("fork"),
    *(dot["id"] for route in DATA["routes"] for dot in route["dots"]),
]
SPACE: Final[dict[str, Space]] = {name: space for space, name in enumerate(IDS)}
STARTS: Final[int] = len(_places("start"))
CITIES: Final[int] = len(_places("start", "city"))
STOPS: Final[int] = len(_places("start", "city", "extra"))

CAIRO: Final[Space] = SPACE["cairo"]
TANGIER: Final[Space] = SPACE["tangier"]
SEA_DOTS: Final[list[str]] = [
    dot["id"]
    for route in DATA["routes"]
    if route["kind"] == "sea" and "rule" not in route
    for dot in route["dots"]
]
ISLANDS: Final[list[Space]] = [SPACE[each["id"]] for each in DATA["places"] if each.get("island")]


def is_start(space: Space) -> bool:
    return space < STARTS


def is_city(space: Space) -> bool:
    return space < CITIES


def is_stop(space: Space) -> bool:
    return space < STOPS


def spaces(ids: Iterable[str]) -> list[Space]:
    return [SPACE[name] for name in ids]


def as_bits(cities: Iterable[Space]) -> int:
    """A set of cities as one integer, which costs nothing to copy."""
    return sum(1 << city for city in cities)


def distances(start: Space, onward: Callable[[Space], list[Space]]) -> list[int]:
    """The fewest steps from `start` to each space, where `onward` gives the steps from a space."""
    found = [FAR] * len(IDS)
    found[start] = 0
    queue = [start]
    for here in queue:
        for there in onward(here):
            if found[there] == FAR:
                found[there] = found[here] + 1
                queue.append(there)
    return found


def _flights_from(city: Space) -> list[Space]:
    pairs = [spaces(pair) for pair in DATA["flights"]]
    return [one if other == city else other for one, other in pairs if city in (one, other)]


FLIGHTS: Final[list[list[Space]]] = [_flights_from(city) for city in range(CITIES)]
HOPS: Final[list[list[int]]] = [distances(city, FLIGHTS.__getitem__) for city in range(CITIES)]
