"""The setting `map`: the name of one that comes with the game, or the short form of any other."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Final

from paddlestar.engine.data import Json
from paddlestar.engine.settings import Fault, Setting
from paddlestar.games.star.custom.setting import StarInventions
from paddlestar.games.star.map import Map
from paddlestar.games.star.maps import form
from paddlestar.games.star.maps.africa import AFRICA
from paddlestar.games.star.maps.choices import called, fitted
from paddlestar.games.star.maps.library import SHIPPED, map_of

KEY: Final = "map"


@dataclass(frozen=True)
class MapSetting(Setting):
    def checked(self, value: object) -> Any:
        if not isinstance(value, Mapping):
            return self.choice(value)
        read, faults = self.read_table(value)
        if faults:
            raise faults[0][1]
        return read

    def read_table(self, table: Mapping[Any, Any]) -> tuple[Any, list[Fault]]:
        from paddlestar.games.star.maps.checks import settled  # seldom needed, and large

        reader = settled(table)
        return reader.form, reader.faults

    def drafted(self, value: object, suggests: bool) -> Json:
        from paddlestar.games.star.maps.drafts import draft_of, short_form

        typed = (
            value if isinstance(value, Mapping) else short_form(map_of({KEY: self.choice(value)}))
        )
        return draft_of(typed, suggests)

    def followers(self, value: Any, known: Mapping[str, Setting]) -> dict[str, Setting]:
        on = map_of({KEY: value})
        if on is AFRICA:
            return {}
        fits = {key: _fitted(each, on) for key, each in known.items()}
        return {key: each for key, each in fits.items() if each is not known[key]}

    def table_schema(self) -> Json:
        text, whole = {"type": "string"}, {"type": "integer"}
        names = {"name": text, "fi": text, "sv": text}
        place = _table(
            names
            | {
                "fi_cases": _list(text, 3),
                "id": text,
                "x": whole,
                "y": whole,
                "fork": {"type": "boolean"},
            }
        )
        route = _table({"from": text, "to": text, "dots": whole | {"maximum": form.MOST_DOTS}})
        routes = _list({"anyOf": [route, text, {"type": "array"}]}, form.MOST_ROUTES)
        parts = {
            "climate": {"enum": list(form.CLIMATES)},
            "size": _list(whole, 2),
            "starts": _list(text, form.MOST_STARTS),
            "goals": _list(text, form.MOST_STARTS),
            "places": {"anyOf": [_list(place, form.MOST_PLACES), {"type": "object"}]},
            "roads": routes,
            "sea_lanes": routes,
            "flights": _list({"type": ["string", "array"]}, form.MOST_FLIGHTS),
            "special": _table({key: {"type": ["string", "array"]} for key in form.SPECIAL}),
            "land": _list(text, form.MOST_COAST_POINTS),
            "credit": text,
        }
        return _table(names | parts) | {"required": ["places", "starts"]}


def _fitted(setting: Setting, on: Map) -> Setting:
    if isinstance(setting, StarInventions):
        return replace(setting, on=on)
    if setting.kind == "names":
        rules = [key for key in setting.choices if key not in AFRICA.numbers]
        choices = tuple(dict.fromkeys(on.ids[: on.stops] + rules))
        return replace(setting, choices=choices, also_called=called(on))
    return fitted(setting, on)


def _table(properties: Mapping[str, Any]) -> Json:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _list(items: Mapping[str, Any], most: int) -> Json:
    return {"type": "array", "items": items, "maxItems": most}


SETTING: Final = MapSetting(KEY, KEY, KEY, KEY, SHIPPED[0], 0, 0, SHIPPED, "custom")
