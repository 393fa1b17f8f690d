"""Turns the list under `custom` into rules."""

from paddlestar.engine.data import Json
from paddlestar.games.star.custom.happening import Happening
from paddlestar.games.star.custom.railway import Railway
from paddlestar.games.star.custom.setting import fault, rule_key
from paddlestar.games.star.custom.spaces import Spaces
from paddlestar.games.star.map import Map
from paddlestar.games.star.rule import StarRule


def home_made(custom: list[Json], on: Map) -> list[StarRule]:
    rules: list[StarRule] = []
    happenings = []
    for number, rule in enumerate(custom, 1):
        _refuse_repeat(rule, number, custom[: number - 1])
        if "between" in rule:
            rules.append(Railway(rule_key(number), rule, on))
        else:
            happenings.append(Happening(rule_key(number), number, rule, on))
    return [*rules, Spaces(happenings, on)] if happenings else rules


def _refuse_repeat(rule: Json, number: int, earlier: list[Json]) -> None:
    for other in earlier:
        if other["name"].casefold() == rule["name"].casefold():
            raise fault("custom_same_name", number, name=rule["name"])
        if "between" in rule and set(other.get("between", [])) == set(rule["between"]):
            raise fault("custom_same_railway", number, names=[other["name"], rule["name"]])
