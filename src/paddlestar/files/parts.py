"""The parts that rule sets and records share: named keys, a game, and settings."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from paddlestar.engine.box import Box
from paddlestar.engine.data import Settings
from paddlestar.engine.settings import brief, find_setting
from paddlestar.files.faults import Faults, Spot
from paddlestar.files.spelling import as_value, bare, named, plain
from paddlestar.games.shelf import find_box, game_names


@dataclass(frozen=True)
class Entry:
    """A key and its value, as they were typed."""

    key: str
    value: Any
    spot: Spot


def entries(table: Mapping[str, Any], spot: Spot = ()) -> list[Entry]:
    return [Entry(str(key), value, (*spot, key)) for key, value in table.items()]


def sort_out(
    given: Iterable[Entry], keys: Iterable[str], faults: Faults
) -> tuple[dict[str, Entry], list[Entry]]:
    """The entries that are some spelling of a key, by that key, and those that are not."""
    by_spelling = {bare(key): key for key in keys}
    known: dict[str, Entry] = {}
    strays = []
    for entry in given:
        key = by_spelling.get(bare(entry.key))
        if key is None:
            strays.append(entry)
        elif known.setdefault(key, entry).value != entry.value:
            faults.add(entry.spot, "given_twice", key=key)
    return known, strays


def read_box(game: Entry, faults: Faults) -> Box | None:
    with faults.noting(game.spot):
        return find_box(named(game.value, game_names(), "{}.name"))
    return None


def read_rules_table(rules: Entry | None, box: Box, faults: Faults) -> Settings:
    if rules is None:
        return {}
    if not isinstance(rules.value, dict):
        faults.add(rules.spot, "settings_not_a_table", value=brief(rules.value))
        return {}
    return read_settings(entries(rules.value, rules.spot), box, faults)


def read_settings(given: Iterable[Entry], box: Box, faults: Faults) -> Settings:
    """One source's settings, flat and exactly as the engine takes them."""
    by_spelling = {bare(key): key for key in box.settings}
    settings: Settings = {}
    for entry in _flattened(given):
        value = None
        with faults.noting(entry.spot):
            key = by_spelling.get(bare(entry.key)) or plain(entry.key)
            setting = find_setting(key, box.settings)
            value = setting.checked(as_value(setting, entry.value))
        if value is not None and settings.setdefault(key, value) != value:
            faults.add(entry.spot, "given_twice", key=key)
    return settings


def _flattened(given: Iterable[Entry]) -> Iterator[Entry]:
    """A rule's own table gives its numbers; with none in it, it just switches the rule on."""
    for entry in given:
        if not isinstance(entry.value, dict):
            yield entry
        elif not entry.value:
            yield Entry(entry.key, True, entry.spot)
        else:
            for inner in entries(entry.value, entry.spot):
                yield Entry(f"{entry.key}.{inner.key}", inner.value, inner.spot)
