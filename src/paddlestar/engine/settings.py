"""Declaring settings, and checking the values that people give them."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from typing import Any, Final

from paddlestar.engine.data import Json, Settings
from paddlestar.errors import RulesError, brief

MOST_POUNDS: Final = 100_000
LONGEST_NAME: Final = 40
MOST_SEATS: Final = 6
BY_SEAT: Final = ("seat_pounds", "seat_numbers")
HELD_IN_A_LIST: Final = ("seats", "seat_pounds", "seat_numbers", "custom")

Spot = tuple[str | int, ...]  # the keys and indexes that lead to a value
Fault = tuple[Spot, RulesError]


@dataclass(frozen=True)
class Setting:
    """One thing that a rule set decides. Its label is the text `<game>.<rule>.setting.<name>`.

    | kind                      | its value                                           |
    |---------------------------|-----------------------------------------------------|
    | switch                    | true or false                                       |
    | number, pounds            | a whole number from `low` to `high`                 |
    | seats                     | a list of different seats                           |
    | seat_numbers, seat_pounds | a list with such a number for each seat             |
    | place                     | one of `choices`                                    |
    | faces                     | a list of different numbers from `low` to `high`    |
    | name                      | a line of text                                      |
    | names                     | a table of new names for some of `choices`          |
    | custom                    | a list of at most `high` tables, made of `parts()`  |
    | map                       | one of `choices`, or a table for `read_table`       |
    """

    key: str  # as rule sets write it: "casino", "casino.every", "start_money"
    rule: str
    name: str
    kind: str
    default: Any
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()
    group: str = ""
    is_order: bool = False  # of "seats": it lists every seat, or none
    also_called: tuple[tuple[str, str], ...] = ()  # names that a file may use, each with its choice

    def checked(self, value: object) -> Any:
        """The value in its settled form. Raises `RulesError` if it will not do."""
        kind = self.kind
        if kind == "switch":
            if not isinstance(value, bool):
                raise RulesError("not_a_switch", setting=self.key, value=brief(value))
            return value
        if kind == "seats":
            return self._seats(value)
        if kind in BY_SEAT:
            return self._by_seat(value)
        if kind == "place":
            return self.choice(value)
        if kind == "faces":
            return sorted({self._number(each) for each in self._list(value)})
        if kind == "name":
            return self._name(value)
        return self._names(value) if kind == "names" else self._number(value)

    def parts(self) -> dict[str, Setting]:
        """What each table of a "custom" setting may hold."""
        return {}

    def read_table(self, table: Mapping[Any, Any]) -> tuple[Any, list[Fault]]:
        """A "map" as it was typed: its settled form, and all that is wrong with it."""
        raise NotImplementedError

    def table_schema(self) -> Json:
        """The JSON Schema of such a table."""
        raise NotImplementedError

    def drafted(self, value: object, suggests: bool) -> Json:
        """What the map editor shows of a "map" that may be unfinished, perhaps with more routes."""
        raise NotImplementedError

    def followers(self, value: Any, known: Mapping[str, Setting]) -> dict[str, Setting]:
        """The settings whose choices this "map" changes, as they are on it."""
        return {}

    def seats_needed(self, value: Any) -> int:
        """The fewest players who have every seat that the value names."""
        if self.kind == "seats":
            return max([seat + 1 for seat in value], default=0)
        return len(value) if self.kind in BY_SEAT else 0

    def choice(self, value: object) -> str:
        if isinstance(value, str) and value in self.choices:
            return value
        near = get_close_matches(value[:60].lower(), self.choices, 1) if type(value) is str else []
        raise RulesError(
            "not_a_choice",
            setting=self.key,
            value=brief(value),
            hint="hint.near" if near else "hint.for_example",
            near=near[0] if near else self.choices[0],
        )

    def _number(self, value: object) -> int:
        number = whole_number(value)
        if number is None or not self.low <= number <= self.high:
            raise RulesError(
                "out_of_range", setting=self.key, value=brief(value), low=self.low, high=self.high
            )
        return number

    def _list(self, value: object) -> list[Any]:
        if not isinstance(value, list | tuple) or not value:
            raise RulesError("not_a_list", setting=self.key, value=brief(value))
        return list(value)

    def _seats(self, value: object) -> list[int]:
        if isinstance(value, list | tuple):
            seats = [whole_number(each) for each in value]
            good = [seat for seat in seats if seat is not None and seat >= 0]
            if len(set(good)) == len(seats):
                return good
        raise RulesError("not_seats", setting=self.key, value=brief(value))

    def _by_seat(self, value: object) -> list[int]:
        if not isinstance(value, list | tuple) or len(value) > MOST_SEATS:
            raise RulesError("not_by_seat", setting=self.key, value=brief(value))
        amounts = [self._number(each) for each in value]
        while amounts and amounts[-1] == 0:
            amounts.pop()
        return amounts

    def _name(self, value: object) -> str:
        if isinstance(value, str) and len(value) <= 10 * LONGEST_NAME:
            name = " ".join(unicodedata.normalize("NFC", value).split())
            joined = name.replace("\u200d", "")  # as in emoji
            if joined and joined.isprintable() and len(name) <= LONGEST_NAME:
                return name
        raise RulesError("not_a_name", setting=self.key, value=brief(value), most=LONGEST_NAME)

    def _names(self, value: object) -> dict[str, str]:
        if not isinstance(value, Mapping):
            raise RulesError("not_a_table", setting=self.key, value=brief(value))
        names = {self.choice(key): self._name(name) for key, name in value.items()}
        return dict(sorted(names.items()))


def setting(default: int, *, between: tuple[int, int]) -> Any:
    """Declares a whole number, as a field of a rule's dataclass."""
    return field(default=default, metadata={"kind": "number", "between": between})


def pounds(default: int, *, between: tuple[int, int] = (0, MOST_POUNDS)) -> Any:
    return field(default=default, metadata={"kind": "pounds", "between": between})


def percent(default: int) -> Any:
    return setting(default, between=(0, 100))


def switch(default: bool) -> Any:
    return field(default=default, metadata={"kind": "switch"})


def place(default: str, *, among: Iterable[str]) -> Any:
    return field(default=default, metadata={"kind": "place", "choices": tuple(among)})


def seat_list(kind: str = "seats", *, most: int = 0) -> Any:
    """Declares a list of seats, or one with an amount for each seat: past its end they have 0."""
    return field(default_factory=list, metadata={"kind": kind, "between": (0, most)})


def seat_order() -> Any:
    """Declares a list of all the seats. An empty one is seat order."""
    return field(default_factory=list, metadata={"kind": "seats", "is_order": True})


def declared(rule_class: Any, rule: str, prefix: str = "", group: str = "") -> list[Setting]:
    """The settings that a dataclass declares."""
    found = []
    for each in fields(rule_class):
        kind = each.metadata["kind"]
        low, high = each.metadata.get("between", (0, 0))
        default = [] if kind in HELD_IN_A_LIST else each.default
        choices = each.metadata.get("choices", ())
        key = prefix + each.name
        is_order = each.metadata.get("is_order", False)
        found.append(
            Setting(key, rule, each.name, kind, default, low, high, choices, group, is_order)
        )
    return found


def configured(rule_class: Any, settings: Settings, prefix: str = "") -> Any:
    """An instance of a dataclass, with the values in force."""
    return rule_class(**{each.name: settings[prefix + each.name] for each in fields(rule_class)})


def who_has(amounts: list[int]) -> Settings:
    """A list by seat as texts take it: the `seats` that have anything, and their `amounts`."""
    seats = [seat for seat, amount in enumerate(amounts) if amount]
    return {"seats": seats, "amounts": [amounts[seat] for seat in seats]}


def whole_number(value: Any) -> int | None:
    """Any kind of integer, NumPy's too, as an `int`. True and False are not numbers."""
    if isinstance(value, bool) or not hasattr(type(value), "__index__"):
        return None
    return int(value)


def absent_plugin(key: str, known: Mapping[str, Setting]) -> str:
    """The switch of the plug-in that the key belongs to, if it is not installed. Else empty."""
    switch = key.partition(".")[0]
    return switch if ":" in switch and switch not in known else ""


def find_setting(key: str, known: Mapping[str, Setting]) -> Setting:
    if key in known:
        return known[key]
    if plugin := absent_plugin(key, known):
        package = plugin.partition(":")[0]
        raise RulesError("missing_plugin", plugin=brief(plugin), package=brief(package))
    near = get_close_matches(key[:60], list(known), n=1)
    if near:
        raise RulesError("unknown_setting", setting=brief(key), near=near[0], hint="hint.near")
    raise RulesError("unknown_setting", setting=brief(key), hint="hint.list_settings")
