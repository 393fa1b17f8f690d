"""The printed board."""

import json
from importlib import resources
from typing import Any, Final

from paddlestar.games.star.map import Map
from paddlestar.games.star.space import Space


def _read(file: str) -> Any:
    return json.loads((resources.files("paddlestar.games.star.maps") / file).read_bytes())


AFRICA: Final = Map(_read("africa.json") | {"poster": _read("africa-poster.json")})
SPACE: Final[dict[str, Space]] = AFRICA.numbers


def public_numbers(other: Map) -> list[int]:
    """For each space of a map, what a plug-in is shown in its place and compares with `SPACE`:
    Africa's number for the same name, or else one that Africa does not use.
    """
    return [SPACE.get(name, len(SPACE) + space) for space, name in enumerate(other.ids)]
