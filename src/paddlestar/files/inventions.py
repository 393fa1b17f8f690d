"""Reads a home-made rule as it was typed, into the exact form that the engine takes."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from paddlestar.engine.data import Json
from paddlestar.engine.inventions.grammar import ROLES, Inventions
from paddlestar.engine.inventions.words import Part, Word
from paddlestar.engine.settings import Setting
from paddlestar.errors import RulesError
from paddlestar.files.faults import Faults
from paddlestar.files.parts import KeyValue, key_values, sort_out
from paddlestar.files.spelling import as_choice, as_switch, as_value, by_own_names, named, plain


class InventionReader:
    """`names` are the rule set's own for places and characters. `check_stray` may refuse a key."""

    def __init__(
        self,
        setting: Inventions,
        faults: Faults,
        names: Mapping[str, str],
        check_stray: Callable[[KeyValue], None],
    ) -> None:
        self.setting = setting
        self.vocabulary = setting.vocabulary()
        self.faults = faults
        self.names = names
        self.check_stray = check_stray
        self._made_up: set[str] = set()

    def read(self, items: list[KeyValue]) -> list[Json]:
        tables = [key_values(item.value) for item in items if isinstance(item.value, dict)]
        for known, _ in [sort_out(each, ("name", "kind"), Faults(RulesError)) for each in tables]:
            if len(known) == 2:
                self._made_up.add(plain(str(known["name"].value)))
        return [self._item(item, number) for number, item in enumerate(items, 1)]

    def _item(self, item: KeyValue, number: int) -> Json:
        """Each part is checked by itself first, so that each fault has its own line."""
        found, rule = len(self.faults), item.value
        if isinstance(rule, dict):
            rule = {}
            for key, entry in self._entries(item).items():
                with self.faults.noting(item.spot, entry.spot):
                    rule[key] = self.setting.checked_part(key, self._part(key, entry), number)
        if len(self.faults) == found:
            with self.faults.noting(item.spot, item.spot):
                return self.setting.checked_item(rule, number)
        return {}

    def _entries(self, item: KeyValue) -> dict[str, KeyValue]:
        """A sentence's words may stand on lines of their own, with no `if` or `then`."""
        parts, words = self.setting.parts(), self.vocabulary.words
        keys = [*words, *parts, *ROLES]
        known, strays = sort_out(key_values(item.value, item.spot), keys, self.faults)
        if "when" in known or "kind" in known:
            for role in [each for each in ROLES if each not in known]:
                loose = [key for key in known if key in words and words[key].role == role]
                if loose:
                    spot, clauses = known[loose[0]].spot, [{k: known.pop(k).value} for k in loose]
                    known[role] = KeyValue(role, clauses, spot)
        return known | {stray.key: stray for stray in strays}

    def _part(self, key: str, entry: KeyValue) -> object:
        if key in ROLES:
            return self._clauses(entry)
        if key in self.setting.parts():
            return self._value(self.setting.parts()[key], entry.value)
        self.check_stray(entry)
        return entry.value

    def _clauses(self, entry: KeyValue) -> object:
        tables = entry.value if isinstance(entry.value, list) else [entry.value]
        tables = [{each: True} if self._is_flag(each) else each for each in tables]
        if not all(isinstance(each, dict) for each in tables):
            return entry.value
        return [clause for table in tables for clause in self._split(table, entry)]

    def _is_flag(self, typed: object) -> bool:
        word = self.vocabulary.words.get(str(named(typed, self.vocabulary.words)))
        return word is not None and word.value.kind == "flag"

    def _split(self, table: dict[str, Any], entry: KeyValue) -> list[Json]:
        """Several words in one pair of brackets are a clause each, if nothing stands beside."""
        words = self.vocabulary.words
        known, rest = sort_out(key_values(table, entry.spot), words, self.faults)
        clauses: list[Json] = [
            {key: self._value(words[key].value, it.value)} for key, it in known.items()
        ]
        for clause, (key, typed) in zip(clauses, known.items(), strict=True):
            if str(typed.value).lstrip().startswith("+") and "how" in words[key].more:
                clause["how"] = "more"
        if not rest:
            return clauses if known else [{}]
        whole = {key: value for clause in clauses for key, value in clause.items()}
        return [whole | self._beside([words[key] for key in known], rest)]

    def _beside(self, words: Iterable[Word], given: list[KeyValue]) -> Json:
        parts = {key: part for word in words for key, part in word.more.items()}
        known, strays = sort_out(given, parts, self.faults)
        values = {key: self._value(parts[key], each.value) for key, each in known.items()}
        return values | {each.key: each.value for each in strays}

    def _value(self, part: Setting, typed: object) -> object:
        if not isinstance(part, Part) or part.kind not in ("flag", "one", "some"):
            return as_value(self.vocabulary.game, part, typed)
        if part.kind == "flag":
            return as_switch(typed)
        if part.kind == "one":
            return self._name(part, typed)
        is_several = isinstance(typed, str) and plain(typed) not in self._made_up
        listed = re.split("[,;]", str(typed)) if is_several else typed
        return [self._name(part, it) for it in (listed if isinstance(listed, list) else [listed])]

    def _name(self, part: Part, typed: object) -> object:
        """In any language. A name that the rule set has made up stays as it is."""
        typed = str(typed) if type(typed) is int else typed
        if not isinstance(typed, str) or typed in part.choices:
            return typed
        if part.among in ("characters", "payees", "tokens") and plain(typed) in self._made_up:
            return typed
        game, known = self.vocabulary.game, self.setting.spelling_of(part)
        name = by_own_names(known, as_choice(game, known, typed), self.names)
        if name in known.choices:
            return name
        texts = [f"{game}.token.{{}}.name", f"{game}.gem.{{}}", f"{game}.place.{{}}"]
        for start in ("word", f"{game}.word"):
            texts += [f"{start}.{part.among}.{{}}", f"{start}.{part.among}.{{}}.label"]
        for each in (name, re.sub("(?i)^the ", "", typed)):
            if (found := named(each, known.choices, *texts)) in known.choices:
                return found
        return typed
