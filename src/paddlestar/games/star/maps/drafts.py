"""What the map editor is told of a map as it is being drawn."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

from paddlestar.engine.data import Json
from paddlestar.games.star.map import Map
from paddlestar.games.star.maps.africa import AFRICA
from paddlestar.games.star.maps.checks import settled
from paddlestar.games.star.maps.form import ANNEXES, SPECIAL, annex_id, routes_of
from paddlestar.games.star.maps.geometry import whole
from paddlestar.games.star.maps.layout import Layout
from paddlestar.games.star.maps.reading import MapReader
from paddlestar.games.star.maps.suggesting import suggested
from paddlestar.texts import LANGUAGES, catalogue

LINE_POINTS: Final = 14


def draft_of(typed: Mapping[Any, Any], suggests: bool) -> Json:
    """Its settled form, its faults, and where its routes and shores run on the editor's sheet."""
    reader = _within_limits(typed)
    if suggests:
        reader = _within_limits(
            _as_typed(suggested(reader.form)) | {"special": typed.get("special", {})}
        )
    layout = Layout(reader.form)
    lines = []
    for kind, route in routes_of(reader.form):
        line, scale = layout.line_of(kind, route), layout.scale
        every = max(1, len(line) // LINE_POINTS)
        points = [whole(point / scale) for point in [*line[:-1:every], line[-1]]]
        dots = [whole(point / scale) for point in layout.dots(kind, route)]
        lines.append({**route, "kind": kind, "line": points, "dots": dots})
    return {
        "map": reader.form,
        "faults": [{"code": error.code, "args": error.details} for _, error in reader.faults],
        "sheet": [*whole(layout.corner / layout.scale), *whole(layout.size / layout.scale)],
        "lines": lines,
        "shores": [[whole(point / layout.scale) for point in shore] for shore in layout.shores],
        "special": SPECIAL,
    }


def _within_limits(typed: Mapping[Any, Any]) -> MapReader:
    reader = settled(typed, is_draft=True)
    if reader.is_past_limits:
        raise reader.faults[-1][1]
    return reader


def _as_typed(form: Any) -> Json:
    for key in ("roads", "sea_lanes"):
        form[key] = [each | {"dots": None} if each["dots"] < 0 else each for each in form[key]]
    return dict(form)


def short_form(on: Map) -> Json:
    """Africa's has its places and dots, but not the printed board's curves or wilds."""
    if on.form is not None:
        return dict(on.form)
    data, (left, top, width, height) = AFRICA.data, AFRICA.data["view_box"]
    printed = [route for route in data["routes"] if "rule" not in route]
    forks = [place["id"] for place in data["places"] if place["kind"] == "fork"]
    annexes = [annex_id(rule) for rule in ANNEXES]
    special = {key: data["marks"][key] for key in SPECIAL}
    form: Json = {
        **_names("star.name", ""),
        "climate": "tropical",
        "size": [width, height],
        "starts": AFRICA.ids[: AFRICA.starts],
        "places": [
            {"id": each["id"], "x": each["x"] - left, "y": each["y"] - top}
            | {"fork": each["id"] in forks}
            | _names(f"star.place.{each['id']}.name", each["id"])
            for each in data["places"]
            if each["id"] not in annexes
        ],
        "flights": data["flights"],
        "special": special | {"whale": special["whale"] + data["marks"]["whale_shore"]},
        "land": [" ".join([f"{x - left},{y - top}" for x, y in s]) for s in data["poster"]["land"]],
        "credit": "Natural Earth",
    }
    for key, kind in (("roads", "land"), ("sea_lanes", "sea")):
        form[key] = [
            [
                each["from"],
                each["to"],
                len(each["dots"]) or _fewest(each["from"], each["to"], forks),
            ]
            for each in printed
            if each["kind"] == kind
        ]
    return form


def _fewest(one: str, other: str, forks: list[str]) -> int:
    return 1 if (one in forks) == (other in forks) else 0


def _names(key: str, otherwise: str) -> Json:
    return {
        "name" if each == "en" else each: catalogue(each).get(key, otherwise) for each in LANGUAGES
    }
