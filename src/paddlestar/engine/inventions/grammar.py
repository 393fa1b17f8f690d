"""The setting that holds a rule set's inventions, and the check that each is a whole sentence."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Final

from paddlestar.engine.data import Json
from paddlestar.engine.inventions.words import (
    ALWAYS,
    CHOOSES,
    KEY,
    OTHER,
    Part,
    Vocabulary,
    Word,
    fault,
    one,
)
from paddlestar.engine.settings import Setting
from paddlestar.errors import RulesError, brief

MOST_INVENTIONS: Final = 80
MOST_CLAUSES: Final = 8
MOST_LISTED: Final = 30  # of the right words, in a hint
ROLES: Final = ("if", "then")
RULE: Final = "rule"
# The lists of names to which no invention adds. The others are checked against the `Lexicon`.
FIXED: Final = ("kind", "when", "who", "from", "how", "places", "cities", "models", "pictures")

Path = list[Any]


@dataclass(frozen=True)
class Inventions(Setting):
    """A game's subclass gives the vocabulary."""

    def vocabulary(self) -> Vocabulary:
        raise NotImplementedError

    def spelling_of(self, part: Part) -> Setting:
        """The part with all the names that the game has for it, on this rule set's map."""
        return part

    def parts(self) -> dict[str, Setting]:
        kinds = self.vocabulary().kinds
        found: dict[str, Setting] = {k: part for each in kinds.values() for k, part in each.items()}
        return found | {"kind": one("kind", "kind", list(kinds))}

    def checked(self, value: object) -> Any:
        if not isinstance(value, list | tuple):
            raise RulesError("custom_not_a_list", setting=KEY, value=brief(value))
        if len(value) > self.high:
            raise RulesError("custom_too_many", setting=KEY, count=len(value), most=self.high)
        return [self.checked_item(each, place) for place, each in enumerate(value, 1)]

    def checked_item(self, given: object, number: int) -> Json:
        if not isinstance(given, Mapping):
            raise fault("custom_not_a_table", number, value=brief(given))
        item = {key: self.checked_part(key, value, number) for key, value in given.items()}
        if "name" not in item:
            raise fault("custom_nameless", number)
        return self.whole(item, number)

    def checked_part(self, key: Any, value: object, number: int) -> Any:
        parts = self.parts()
        if key in ROLES:
            return _clauses(self, key, value, number)
        if key not in parts:
            raise _unknown(key, [*parts, *ROLES], number, [key])
        return _valued(self, parts[key], value, number, [key])

    def whole(self, item: Json, number: int) -> Json:
        """Its parts are good by themselves. This gives them in order, without the defaults."""
        vocabulary, name, kind = self.vocabulary(), item["name"], item.get("kind", RULE)
        parts = vocabulary.kinds[kind]
        takes = ["kind", *parts, *(ROLES if "when" in parts or "count" in parts else ())]
        for key in item:
            if key not in takes:
                raise fault("custom_stray", number, name=name, key=key, path=[key], known=takes)
        if "when" in parts and "when" not in item:
            raise fault("custom_no_when", number, name=name, known=list(vocabulary.moments))
        if "when" in parts and not item.get("then"):
            raise fault("custom_no_then", number, name=name)
        _check_fit(vocabulary, item, number)
        said = [key for key in takes[1:] if item.get(key, []) != []]
        kept = [key for key in said if key in ROLES or item[key] != parts[key].default]
        heading = {"name": name} | ({} if kind == RULE else {"kind": kind})
        return heading | {key: item[key] for key in kept}


def words_in(vocabulary: Vocabulary, item: Json, role: str) -> list[tuple[Word, Json]]:
    """A checked clause begins with its word."""
    return [(vocabulary.words[next(iter(each))], each) for each in item.get(role, [])]


def mentions_other(word: Word, clause: Json) -> bool:
    said = [clause.get(key, part.default) for key, part in word.more.items() if part.among]
    return any(each.casefold() == OTHER for each in said)


def nearest(word: object, known: Iterable[str]) -> Json:
    """The details of a hint: the nearest right word, or else some of them."""
    by_look = {each.casefold(): each for each in known}
    near = get_close_matches(str(word)[:60].casefold(), list(by_look), n=1)
    if near:
        return {"hint": "hint.near", "near": by_look[near[0]]}
    return {"hint": "hint.parts", "near": list(by_look.values())[:MOST_LISTED]}


def _unknown(key: object, known: Iterable[str], number: int, path: Path) -> RulesError:
    return fault("custom_key", number, key=brief(key), path=path, **nearest(key, known))


def _valued(setting: Inventions, part: Setting, value: object, number: int, path: Path) -> Any:
    try:
        checked = part.checked(value)
        if isinstance(part, Part) and part.among in FIXED:
            for name in checked if part.kind == "some" else [checked]:
                setting.spelling_of(part).choice(name)
        return checked
    except RulesError as error:
        details = error.details | {"number": number, "cause": f"error.{error.code}", "path": path}
        if details.get("hint") == "hint.for_example" and 0 < len(part.choices) <= MOST_LISTED:
            details |= {"hint": "hint.parts", "near": list(part.choices)}
        raise RulesError("custom_part", **details) from error


def _clauses(setting: Inventions, role: str, value: object, number: int) -> list[Json]:
    is_list = isinstance(value, list | tuple) and all(isinstance(it, Mapping) for it in value)
    if not isinstance(value, list | tuple) or not is_list:
        raise fault("custom_not_clauses", number, key=role, value=brief(value), path=[role])
    if len(value) > MOST_CLAUSES:
        raise fault("custom_too_long", number, key=role, most=MOST_CLAUSES, path=[role])
    return [_clause(setting, role, each, number, [role, at]) for at, each in enumerate(value)]


def _clause(setting: Inventions, role: str, given: Any, number: int, path: Path) -> Json:
    vocabulary = setting.vocabulary()
    known = {key: word for key, word in vocabulary.words.items() if word.role == role}
    for key in given:
        if key in vocabulary.words and key not in known:
            raise fault("custom_wrong_list", number, key=key, role=role, path=[*path, key])
    words = [known[key] for key in given if key in known]
    beside = {key for word in words or known.values() for key in word.more}
    for key in given:
        if key not in known and key not in beside:
            raise _unknown(key, [*(beside if words else ()), *known], number, [*path, key])
    if len(words) != 1:
        raise fault("custom_one_word", number, key=role, path=path)
    word = words[0]
    clause = {word.key: _valued(setting, word.value, given[word.key], number, [*path, word.key])}
    for key, part in word.more.items():
        if key in given:
            value = _valued(setting, part, given[key], number, [*path, key])
            clause |= {} if value == part.default else {key: value}
    return clause


def _check_fit(vocabulary: Vocabulary, item: Json, number: int) -> None:
    """Each word must have, at that moment, what it speaks of."""
    gives, name, when = vocabulary.gives(item), item["name"], item.get("when")
    clauses = [each for role in ROLES for each in words_in(vocabulary, item, role)]
    if item.get("either") and any(mentions_other(word, clause) for word, clause in clauses):
        raise fault("custom_two_choices", number, name=name, path=["either"])
    for key in ("price", "wait", "either"):
        if key in item and when != CHOOSES:
            raise fault("custom_only_chosen", number, name=name, key=key, path=[key])
    if item.get("uses") and when == ALWAYS:
        raise fault("custom_needs", number, name=name, key="uses", need="instant", path=["uses"])
    if item.get("special") and "of" not in item:
        raise fault("custom_whose_special", number, name=name, path=["special"])
    for role in ROLES:
        for at, (word, clause) in enumerate(words_in(vocabulary, item, role)):
            needs = word.needs | {OTHER} if mentions_other(word, clause) else word.needs
            for need in sorted(needs - gives):
                path = [role, at]
                raise fault("custom_needs", number, name=name, key=word.key, need=need, path=path)
    if len([each for each in item.get("if", []) if "roll" in each]) > 1:
        raise fault("custom_one_roll", number, name=name, path=["if"])
