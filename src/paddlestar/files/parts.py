"""The parts that rule sets and records share: named keys, and a game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from paddlestar.engine.box import Box
from paddlestar.engine.settings import Spot
from paddlestar.files.faults import Faults
from paddlestar.files.spelling import bare, named
from paddlestar.games.shelf import find_box, game_names

RULE_SET_KEYS = ("name", "game", "preset", "rules")


@dataclass(frozen=True)
class KeyValue:
    """A key and its value, as they were typed."""

    key: str
    value: Any
    spot: Spot


def key_values(table: Mapping[str, Any], spot: Spot = ()) -> list[KeyValue]:
    return [KeyValue(str(key), value, (*spot, key)) for key, value in table.items()]


def sort_out(
    given: Iterable[KeyValue], keys: Iterable[str], faults: Faults
) -> tuple[dict[str, KeyValue], list[KeyValue]]:
    """The entries that are some spelling of a key, by that key, and those that are not."""
    by_spelling = {bare(key): key for key in keys}
    known: dict[str, KeyValue] = {}
    strays = []
    for entry in given:
        key = by_spelling.get(bare(entry.key))
        if key is None:
            strays.append(entry)
        elif known.setdefault(key, entry).value != entry.value:
            faults.add(entry.spot, "given_twice", key=key)
    return known, strays


def read_box(game: KeyValue, faults: Faults) -> Box | None:
    with faults.noting(game.spot):
        return find_box(named(game.value, game_names(), "{}.name"))
    return None
