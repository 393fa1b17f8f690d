"""Settings are declared with Africa's places. On another map they choose among that one's."""

from dataclasses import replace

from paddlestar.engine.settings import Setting
from paddlestar.games.star.map import Map
from paddlestar.games.star.maps.africa import AFRICA


def fitted(setting: Setting, on: Map) -> Setting:
    """One that takes any of Africa's spaces, stops, cities or sea dots takes any such of `on`.

    Its default stays a choice. It then stands for wherever the map itself puts the thing.
    """
    if on is not AFRICA and setting.kind == "place":
        for usual, own in zip(_kinds(AFRICA), _kinds(on), strict=True):
            if list(setting.choices) == usual:
                default = [setting.default] if isinstance(setting.default, str) else []
                return replace(setting, choices=tuple(own + default), also_called=called(on))
    return setting


def called(on: Map) -> tuple[tuple[str, str], ...]:
    """Each name that a place has in some language, with its id."""
    places = [] if on.form is None else on.form["places"]
    names = [(each["name"], each["id"]) for each in places]
    names += [(each["fi"], each["id"]) for each in places if "fi" in each]
    return tuple(names + [(each["sv"], each["id"]) for each in places if "sv" in each])


def _kinds(on: Map) -> list[list[str]]:
    return [on.ids, on.ids[: on.stops], on.ids[: on.cities], on.sea_dots()]
