"""What a home-made rule may say, and the check that it says it sensibly."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Final

from paddlestar.engine.data import Json
from paddlestar.engine.settings import LONGEST_NAME, MOST_POUNDS, Setting
from paddlestar.errors import RulesError, brief
from paddlestar.games.star.contents import HOUSE_RULES
from paddlestar.games.star.house.character import Character
from paddlestar.games.star.map import Map
from paddlestar.games.star.maps.africa import AFRICA
from paddlestar.games.star.maps.choices import fitted

KEY: Final = "custom"
MOST_RULES: Final = 30
CHARACTERS: Final[list[str]] = [
    each.key for each in HOUSE_RULES if issubclass(each.kind, Character)
]
EFFECTS: Final = ("receive", "pay", "lose_turns", "carry_to")
OF_A_RAILWAY: Final = ("name", "between", "fare")


def _part(name: str, kind: str, low: int = 0, high: int = 0, among: Any = ()) -> Setting:
    return Setting(name, KEY, name, kind, None, low, high, tuple(among), KEY)


PARTS: Final[dict[str, Setting]] = {
    part.key: part
    for part in [
        _part("name", "name", 1, LONGEST_NAME),
        _part("at", "place", among=AFRICA.ids),
        _part("receive", "pounds", 1, MOST_POUNDS),
        _part("pay", "pounds", 1, MOST_POUNDS),
        _part("pay_to", "character", among=CHARACTERS),
        _part("lose_turns", "number", 1, 10),
        _part("carry_to", "place", among=AFRICA.ids),
        _part("faces", "faces", 1, 6),
        _part("characters", "characters", among=CHARACTERS),
        _part("between", "places", among=AFRICA.ids[: AFRICA.cities]),
        _part("fare", "pounds", 0, MOST_POUNDS),
    ]
}


def rule_key(number: int) -> str:
    """What events and texts call a home-made rule. The first is number 1."""
    return f"{KEY}_{number}"


def fault(code: str, number: int, **details: Any) -> RulesError:
    return RulesError(code, **(details | {"setting": KEY, "number": number}))


@dataclass(frozen=True)
class CustomSetting(Setting):
    on: Map = AFRICA

    def parts(self) -> dict[str, Setting]:
        return {key: fitted(part, self.on) for key, part in PARTS.items()}

    def checked(self, value: object) -> Any:
        if not isinstance(value, list | tuple):
            raise RulesError("custom_not_a_list", setting=KEY, value=brief(value))
        if len(value) > self.high:
            raise RulesError("custom_too_many", setting=KEY, count=len(value), most=self.high)
        return [self.checked_item(rule, number) for number, rule in enumerate(value, 1)]

    def checked_item(self, given: object, number: int) -> Json:
        if not isinstance(given, Mapping):
            raise fault("custom_not_a_table", number, value=brief(given))
        rule = {key: self.checked_part(key, value, number) for key, value in given.items()}
        if "name" not in rule:
            raise fault("custom_nameless", number)
        if "between" in rule or "fare" in rule:
            _check_railway(rule, number)
        else:
            _check_space(rule, number)
        return {key: rule[key] for key in PARTS if key in rule}

    def checked_part(self, key: Any, value: object, number: int) -> Any:
        if key not in PARTS:
            near = get_close_matches(str(key)[:60], list(PARTS), n=1)
            hint = "hint.near" if near else "hint.parts"
            raise fault("custom_key", number, key=brief(key), hint=hint, near=near or list(PARTS))
        try:
            return fitted(PARTS[key], self.on).checked(value)
        except RulesError as error:
            details = error.details | {"number": number, "cause": f"error.{error.code}"}
            raise RulesError("custom_part", **details) from error


def _check_railway(rule: Json, number: int) -> None:
    if set(rule) != set(OF_A_RAILWAY) or len(rule["between"]) != 2:
        raise fault("custom_railway", number, name=rule["name"])


def _check_space(rule: Json, number: int) -> None:
    if "at" not in rule:
        raise fault("custom_nowhere", number, name=rule["name"])
    if len([effect for effect in EFFECTS if effect in rule]) != 1:
        raise fault("custom_effect", number, name=rule["name"])
    if "pay_to" in rule and "pay" not in rule:
        raise fault("custom_payee", number, name=rule["name"])


SETTING: Final = CustomSetting(KEY, KEY, KEY, KEY, [], 0, MOST_RULES, (*CHARACTERS,), KEY)
