"""The map that a rule set names or holds."""

import json
from functools import cache, lru_cache
from importlib import resources
from typing import Final

from paddlestar.engine.budget import MB
from paddlestar.engine.data import Settings
from paddlestar.games.star.map import Map
from paddlestar.games.star.maps.africa import AFRICA

SHIPPED: Final = ("africa", "nordic")  # records name them, so what decides a game never changes
MAP_BYTES: Final = 3 * MB  # about the most that one grows to
KEPT_BYTES: Final = 24 * MB


def map_of(settings: Settings) -> Map:
    """For settled settings."""
    named = settings["map"]
    return _shipped(named) if isinstance(named, str) else _own(json.dumps(named))


@cache
def _shipped(name: str) -> Map:
    if name == "africa":
        return AFRICA
    file = resources.files("paddlestar.games.star.maps") / f"{name}.json"
    return _built(file.read_text("utf-8"))


@lru_cache(maxsize=KEPT_BYTES // MAP_BYTES)
def _own(form: str) -> Map:
    return _built(form)


def _built(form: str) -> Map:
    from paddlestar.games.star.maps.building import built  # a game in Africa starts without it

    return built(json.loads(form))


def own_scenery(on: Map) -> str:
    """As SVG: the drawings that Africa has no use for."""
    file = resources.files("paddlestar.games.star.maps") / "scenery.svg"
    return "" if on is AFRICA else file.read_text("utf-8")
