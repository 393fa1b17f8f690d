"""Declaring settings, and checking the values that people give them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from typing import Any, Final

from paddlestar.engine.data import Settings
from paddlestar.errors import RulesError

MOST_POUNDS: Final = 100_000


@dataclass(frozen=True)
class Setting:
    """One thing that a rule set decides. Its label is the text `<game>.<rule>.setting.<name>`."""

    key: str  # as rule sets write it: "casino", "casino.every", "start_money"
    rule: str
    name: str
    kind: str  # "switch", "number", "pounds" or "seats"
    default: Any
    low: int = 0
    high: int = 0

    def checked(self, value: object) -> Any:
        if self.kind == "switch":
            if not isinstance(value, bool):
                raise RulesError("not_a_switch", setting=self.key, value=brief(value))
            return value
        if self.kind == "seats":
            return self._checked_seats(value)
        number = whole_number(value)
        if number is None or not self.low <= number <= self.high:
            raise RulesError(
                "out_of_range", setting=self.key, value=brief(value), low=self.low, high=self.high
            )
        return number

    def _checked_seats(self, value: object) -> list[int]:
        if isinstance(value, list | tuple):
            seats = [whole_number(each) for each in value]
            good = [seat for seat in seats if seat is not None and seat >= 0]
            if len(set(good)) == len(seats):
                return good
        raise RulesError("not_seats", setting=self.key, value=brief(value))


def setting(default: int, *, between: tuple[int, int]) -> Any:
    """Declares a whole number, as a field of a rule's dataclass."""
    return field(default=default, metadata={"kind": "number", "between": between})


def pounds(default: int, *, between: tuple[int, int] = (0, MOST_POUNDS)) -> Any:
    return field(default=default, metadata={"kind": "pounds", "between": between})


def switch(default: bool) -> Any:
    return field(default=default, metadata={"kind": "switch", "between": (0, 0)})


def seat_list() -> Any:
    return field(default_factory=list, metadata={"kind": "seats", "between": (0, 0)})


def declared(rule_class: Any, rule: str, prefix: str = "") -> list[Setting]:
    """The settings that a dataclass declares."""
    found = []
    for each in fields(rule_class):
        kind = each.metadata["kind"]
        low, high = each.metadata["between"]
        default = [] if kind == "seats" else each.default
        found.append(Setting(prefix + each.name, rule, each.name, kind, default, low, high))
    return found


def configured(rule_class: Any, settings: Settings, prefix: str = "") -> Any:
    """An instance of a dataclass, with the values in force."""
    return rule_class(**{each.name: settings[prefix + each.name] for each in fields(rule_class)})


def override(settings: Settings, source: object, known: Mapping[str, Setting]) -> Settings:
    """`settings`, changed by one source: a file, a command line or a request."""
    changes = {
        key: find_setting(key, known).checked(value) for key, value in flat(source, known).items()
    }
    for key in list(changes):
        rule, _, number = key.partition(".")
        if number:
            changes.setdefault(rule, True)
    return settings | changes


def flat(source: object, known: Mapping[str, Setting]) -> Settings:
    """Turns `{"casino": {"every": 5}}` into `{"casino.every": 5}`."""
    if not isinstance(source, Mapping):
        raise RulesError("settings_not_a_table", value=brief(source))
    result: Settings = {}
    for key, value in source.items():
        if isinstance(value, Mapping) and key in known and known[key].name == "on":
            result.update({f"{key}.{name}": number for name, number in value.items()})
            result[key] = True
        else:
            result[str(key)] = value
    return result


def check_seats(settings: Settings, known: Mapping[str, Setting], players: int) -> None:
    for key, each in known.items():
        if each.kind == "seats" and any(seat >= players for seat in settings[key]):
            raise RulesError("no_such_seats", setting=key, last=players - 1)


def whole_number(value: Any) -> int | None:
    """Any kind of integer, NumPy's too, as an `int`. True and False are not numbers."""
    if isinstance(value, bool) or not hasattr(type(value), "__index__"):
        return None
    return int(value)


def brief(value: object) -> str:
    """A user's value, short and with no control characters, for an error message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        return "…"
    return text if len(text) <= 60 else text[:59] + "…"


def find_setting(key: str, known: Mapping[str, Setting]) -> Setting:
    if key in known:
        return known[key]
    near = get_close_matches(key[:60], list(known), n=1)
    if near:
        raise RulesError("unknown_setting", setting=brief(key), near=near[0], hint="hint.near")
    raise RulesError("unknown_setting", setting=brief(key), hint="hint.list_settings")
