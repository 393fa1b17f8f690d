"""Reads one source's settings as they were typed, into the exact form that the engine takes."""

from collections.abc import Iterable, Iterator
from typing import Any

from paddlestar.engine.box import Box
from paddlestar.engine.data import Settings
from paddlestar.engine.settings import Setting, absent_plugin, find_setting
from paddlestar.errors import PaddlestarError, brief
from paddlestar.files.faults import Faults, Spot
from paddlestar.files.parts import Entry, entries, sort_out
from paddlestar.files.spelling import as_choice, as_switch, as_value, bare, plain


class SettingsReader:
    """Notes each fault and reads on. It remembers where each setting stood."""

    def __init__(self, box: Box, faults: Faults) -> None:
        self.box = box
        self.faults = faults
        self.settings: Settings = {}
        self._spots: dict[str, Spot] = {}
        self._keys = {bare(key): key for key in box.settings}

    def read_table(self, rules: Entry | None) -> Settings:
        if rules is None:
            return self.settings
        if not isinstance(rules.value, dict):
            self.faults.add(rules.spot, "settings_not_a_table", value=brief(rules.value))
            return self.settings
        return self.read(entries(rules.value, rules.spot))

    def read(self, given: Iterable[Entry]) -> Settings:
        for entry in self._less_absent_plugins(list(self._flattened(given))):
            with self.faults.noting(entry.spot):
                self._read(entry)
        return self.settings

    def spot_of(self, refusal: PaddlestarError, otherwise: Spot) -> Spot:
        """Where the setting stood that the engine blames."""
        spot = self._spots.get(refusal.details.get("setting", ""))
        if spot is None:
            return otherwise
        return (*spot, refusal.details["number"] - 1) if "number" in refusal.details else spot

    def _key(self, typed: str) -> str:
        return self._keys.get(bare(typed)) or plain(typed)

    def _flattened(self, given: Iterable[Entry]) -> Iterator[Entry]:
        """A rule's own table gives its numbers; with none in it, it just switches the rule on."""
        for entry in given:
            key = self._key(entry.key)
            if not isinstance(entry.value, dict) or key == "custom":
                yield entry
            elif not entry.value:
                yield entry if key == "names" else Entry(entry.key, True, entry.spot)
            else:
                for inner in entries(entry.value, entry.spot):
                    yield Entry(f"{entry.key}.{inner.key}", inner.value, inner.spot)

    def _less_absent_plugins(self, given: list[Entry]) -> Iterator[Entry]:
        """A plug-in that is not installed is one fault, or none if it is switched off."""
        settled = {self._key(each.key) for each in given if as_switch(each.value) is False}
        for entry in given:
            plugin = absent_plugin(self._key(entry.key), self.box.settings)
            if not plugin or plugin not in settled:
                settled.add(plugin)
                yield entry

    def _read(self, entry: Entry) -> None:
        head, dot, rest = entry.key.partition(".")
        if dot and self._key(head) == "names":
            self._read_name(Entry(rest, entry.value, entry.spot))
            return
        setting = find_setting(self._key(entry.key), self.box.settings)
        self._spots.setdefault(setting.key, entry.spot)
        if setting.kind == "custom":
            value = self._custom(setting, entry)
        else:
            value = setting.checked(as_value(self.box.name, setting, entry.value))
        if self.settings.setdefault(setting.key, value) != value:
            self.faults.add(entry.spot, "given_twice", key=setting.key)

    def _read_name(self, entry: Entry) -> None:
        setting = self.box.settings["names"]
        names = self.settings.setdefault("names", {})
        renamed = setting.checked({as_choice(self.box.name, setting, entry.key): entry.value})
        for key, name in renamed.items():
            if names.setdefault(key, name) != name:
                self.faults.add(entry.spot, "given_twice", key=f"names.{key}")

    def _custom(self, setting: Setting, entry: Entry) -> Any:
        if isinstance(entry.value, dict) and entry.value:  # [rules.custom], with single brackets
            return [self._home_made(setting, entry, 1)]
        if not isinstance(entry.value, list) or len(entry.value) > setting.high:
            return setting.checked(entry.value)
        return [
            self._home_made(setting, Entry(entry.key, item, (*entry.spot, index)), index + 1)
            for index, item in enumerate(entry.value)
        ]

    def _home_made(self, setting: Setting, item: Entry, number: int) -> Settings:
        """Each part is checked by itself first, so that each fault has its own line."""
        found = len(self.faults)
        rule = item.value
        if isinstance(rule, dict):
            known, strays = sort_out(entries(rule, item.spot), setting.parts(), self.faults)
            rule = {}
            for key, part in [*known.items(), *((stray.key, stray) for stray in strays)]:
                with self.faults.noting(part.spot):
                    value = part.value
                    if key in known:
                        value = as_value(self.box.name, setting.parts()[key], value)
                    rule[key] = setting.checked_part(key, value, number)
        if len(self.faults) == found:
            with self.faults.noting(item.spot):
                return setting.checked_item(rule, number)
        return {}
