"""A rule that has a place is off until the map, or one of the rule's settings, gives it one."""

from typing import Final

from paddlestar.engine.data import Settings
from paddlestar.games.star.map import Map
from paddlestar.games.star.maps.africa import AFRICA
from paddlestar.games.star.maps.form import SPECIAL

# The settings that can move what a map has put somewhere: the mark, and which of its spaces.
MOVABLE: Final[dict[str, tuple[str, int]]] = {
    "whale.at": ("whale", 0),
    "whale.to": ("whale_shore", 0),
    "gulls.first": ("gulls", 0),
    "gulls.second": ("gulls", 1),
}


def placed(settings: Settings, on: Map) -> Settings:
    """The settings as the rules take them. Africa's default stands for the map's own choice."""
    if on is AFRICA:
        return settings
    marks = on.data["marks"]
    changes: Settings = {}
    for key, (mark, index) in MOVABLE.items():
        if not _is_moved(settings, key) and mark in marks:
            changes[key] = marks[mark][index]
    return settings | changes | {rule: False for rule in homeless(settings, on) if rule in settings}


def homeless(settings: Settings, on: Map) -> list[str]:
    """The rules that have no place on this map. The Sailor can do without his."""
    rules = [key for key in SPECIAL if key not in ("sailor", "gold_coast", "bedouin", "pirates")]
    found = [
        rule for rule in rules if rule not in on.data["marks"] and not _is_set(settings, on, rule)
    ]
    return found if on.marked("bedouin") or on.marked("pirates") else [*found, "captors"]


def _is_set(settings: Settings, on: Map, rule: str) -> bool:
    keys = [key for key in MOVABLE if key.startswith(f"{rule}.")]
    is_moved = any(_is_moved(settings, key) for key in keys)
    return is_moved and all(settings[key] in on.numbers for key in keys)


def _is_moved(settings: Settings, key: str) -> bool:
    mark, index = MOVABLE[key]
    return bool(settings[key] != AFRICA.data["marks"][mark][index])
