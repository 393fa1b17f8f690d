"""Reads one source's settings as they were typed, into the exact form that the engine takes."""

from collections.abc import Iterable, Iterator
from typing import Any

from paddlestar.engine.box import Box
from paddlestar.engine.data import Settings
from paddlestar.engine.inventions.grammar import ROLES, Inventions
from paddlestar.engine.settings import Setting, Spot, absent_plugin, find_setting
from paddlestar.engine.sources import MAP
from paddlestar.errors import PaddlestarError, RulesError, brief
from paddlestar.files.faults import Faults
from paddlestar.files.inventions import InventionReader
from paddlestar.files.parts import RULE_SET_KEYS, KeyValue, key_values
from paddlestar.files.spelling import (
    as_choice,
    as_switch,
    as_value,
    bare,
    by_own_names,
    named,
    plain,
)

RULES, TOP = "[rules]", "top"


class SettingsReader:
    """Notes each fault and reads on. It remembers where each setting stood."""

    def __init__(self, box: Box, faults: Faults, earlier: Settings | None = None) -> None:
        """`earlier` is what the sources before this one gave: it may name places."""
        self.box = box
        self.faults = faults
        self.settings: Settings = {}
        self._known = box.settings_on(earlier) if earlier else box.settings
        self._earlier_names = dict(earlier["names"] if earlier else {})
        self._spots: dict[str, Spot] = {}
        self._lone_tables: list[Spot] = []  # [rules.custom], with single brackets
        self._keys = {bare(key): key for key in box.settings}

    def read_table(self, rules: KeyValue | None) -> Settings:
        if rules is None:
            return self.settings
        if not isinstance(rules.value, dict):
            self.faults.add(rules.spot, "settings_not_a_table", value=brief(rules.value))
            return self.settings
        return self.read(key_values(rules.value, rules.spot))

    def read(self, given: Iterable[KeyValue]) -> Settings:
        flat = list(self._less_absent_plugins(list(self._flattened(given))))
        for entry in [each for each in flat if self._is_map(each)]:
            flat.remove(entry)
            if not self._read_map(entry):
                return self.settings  # each place that the others name would be a fault too
        # Names come next, since the other settings may use them.
        for entry in sorted(flat, key=lambda each: not self._is_name(each)):
            with self.faults.noting(entry.spot):
                self._read(entry)
        return self.settings

    def spot_of(self, refusal: PaddlestarError, otherwise: Spot) -> Spot:
        """Where the setting stood that the engine blames."""
        spot = self._spots.get(refusal.details.get("setting", ""))
        if spot is None:
            return otherwise
        if "number" not in refusal.details:
            return spot
        is_listed = spot not in self._lone_tables
        place = [refusal.details["number"] - 1] if is_listed else []
        return (*spot, *place, *refusal.details.get("path", []))

    def _key(self, typed: str) -> str:
        return self._keys.get(bare(typed)) or plain(typed)

    def _flattened(self, given: Iterable[KeyValue]) -> Iterator[KeyValue]:
        """A rule's own table gives its numbers; with none in it, it just switches the rule on."""
        for entry in given:
            key = self._key(entry.key)
            if not isinstance(entry.value, dict) or key in ("custom", MAP):
                yield entry
            elif not entry.value:
                yield entry if key == "names" else KeyValue(entry.key, True, entry.spot)
            else:
                for inner in key_values(entry.value, entry.spot):
                    yield KeyValue(f"{entry.key}.{inner.key}", inner.value, inner.spot)

    def _less_absent_plugins(self, given: list[KeyValue]) -> Iterator[KeyValue]:
        """A plug-in that is not installed is one fault, or none if it is switched off."""
        settled = {self._key(each.key) for each in given if as_switch(each.value) is False}
        for entry in given:
            plugin = absent_plugin(self._key(entry.key), self.box.settings)
            if not plugin or plugin not in settled:
                settled.add(plugin)
                yield entry

    def _read(self, entry: KeyValue) -> None:
        if home := self._home_of(entry):
            raise _misplaced(entry, home)
        if self._is_name(entry):
            self._read_name(KeyValue(entry.key.partition(".")[2], entry.value, entry.spot))
            return
        setting = find_setting(self._key(entry.key), self._known)
        self._spots.setdefault(setting.key, entry.spot)
        if isinstance(setting, Inventions):
            value = self._custom(setting, entry)
        else:
            value = setting.checked(self._as_value(setting, entry.value))
        if self.settings.setdefault(setting.key, value) != value:
            self.faults.add(entry.spot, "given_twice", key=setting.key)

    def _is_map(self, entry: KeyValue) -> bool:
        return MAP in self._known and self._key(entry.key) == MAP

    def _read_map(self, entry: KeyValue) -> bool:
        """Whether it has no faults."""
        setting, found = self._known[MAP], len(self.faults)
        self._spots.setdefault(MAP, entry.spot)
        if isinstance(entry.value, dict):
            value, faults = setting.read_table(entry.value)
            for spot, error in faults:
                self._note_in_map((*entry.spot, *spot), error)
        else:
            with self.faults.noting(entry.spot):
                title = f"{self.box.name}.map.{{}}.name"
                value = setting.checked(named(entry.value, setting.choices, title))
        if len(self.faults) > found:
            return False
        if self.settings.setdefault(MAP, value) != value:
            self.faults.add(entry.spot, "given_twice", key=MAP)
        self._known = self.box.settings_on(self.settings)
        return True

    def _note_in_map(self, spot: Spot, error: RulesError) -> None:
        """A setting that stands under one of the map's headings is told where it belongs."""
        entry = KeyValue(str(spot[-1]) if spot else "", None, spot)
        is_stray = error.code in ("unknown_key", "map_point") and self._is_in_toml(entry)
        if is_stray and self._key(entry.key) in self._known:
            error = _misplaced(entry, RULES)
        self.faults.add(spot, error.code, **error.details)

    def _is_name(self, entry: KeyValue) -> bool:
        head, dot, _ = entry.key.partition(".")
        return bool(dot) and self._key(head) == "names"

    def _as_value(self, setting: Setting, typed: object) -> object:
        return by_own_names(setting, as_value(self.box.name, setting, typed), self._names())

    def _names(self) -> dict[str, str]:
        names: dict[str, str] = self._earlier_names | self.settings.get("names", {})
        return names

    def _home_of(self, entry: KeyValue) -> str | None:
        """Where a line of a rule-set file belongs, if it means nothing where it stands."""
        if not self._is_in_toml(entry) or self._key(entry.key) in self.box.settings:
            return None
        headings = entry.spot[1:-1]  # below [rules]
        if any(self._key(str(heading)) not in self.box.settings for heading in headings):
            return None  # the heading is at fault
        typed, names = str(entry.spot[-1]), self._known["names"]
        may_be_name = (
            isinstance(entry.value, str) and as_choice(self.box.name, names, typed) in names.choices
        )
        if may_be_name and self._is_name(entry):
            return None
        if self._key(typed) in self.box.settings:
            return RULES
        if bare(typed) in RULE_SET_KEYS:
            return TOP
        if headings:
            return None
        custom = self.box.settings.get("custom")
        if custom and bare(typed) in map(bare, [*custom.parts(), *ROLES]):
            return "[[rules.custom]]"
        return "[rules.names]" if may_be_name and as_switch(entry.value) is entry.value else None

    def _is_in_toml(self, entry: KeyValue) -> bool:
        """A record and a command line have no headings to move it under."""
        return self.faults.kind is RulesError and bool(entry.spot)

    def _read_name(self, entry: KeyValue) -> None:
        setting = self._known["names"]
        names = self.settings.setdefault("names", {})
        renamed = setting.checked({as_choice(self.box.name, setting, entry.key): entry.value})
        for key, name in renamed.items():
            if names.setdefault(key, name) != name:
                self.faults.add(entry.spot, "given_twice", key=f"names.{key}")

    def _custom(self, setting: Inventions, entry: KeyValue) -> Any:
        reader = InventionReader(setting, self.faults, self._names(), self._refuse_setting)
        if isinstance(entry.value, dict) and entry.value:
            self._lone_tables.append(entry.spot)
            return reader.read([entry])
        if not isinstance(entry.value, list) or len(entry.value) > setting.high:
            return setting.checked(entry.value)
        items = enumerate(entry.value)
        return reader.read([KeyValue(entry.key, item, (*entry.spot, n)) for n, item in items])

    def _refuse_setting(self, entry: KeyValue) -> None:
        """One that stands in a home-made rule."""
        if self._is_in_toml(entry) and self._key(entry.key) in self.box.settings:
            raise _misplaced(entry, RULES)


def _misplaced(entry: KeyValue, home: str) -> RulesError:
    hint = "hint.to_top" if home == TOP else "hint.move_under"
    return RulesError("unknown_key", key=brief(entry.spot[-1]), hint=hint, heading=home)
