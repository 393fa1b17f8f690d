"""Turns the short form of a map into all that the rules and the page need of it."""

from __future__ import annotations

import cmath
import math

from paddlestar.games.star.map import Map
from paddlestar.games.star.maps.form import (
    ANNEXES,
    PILGRIM_STEPS,
    FormRoute,
    MapForm,
    annex_id,
    dot_ids,
    joined,
    routes_of,
)
from paddlestar.games.star.maps.geometry import Line, area, whole
from paddlestar.games.star.maps.layout import Layout
from paddlestar.games.star.maps.poster import poster_for
from paddlestar.games.star.wire import Dot, MapData, Place, Route


def built(form: MapForm) -> Map:
    data = drawn(form, Layout(form))
    made = Map(data, form)
    if "mecca" in form["special"]:
        steps = made.distances(made.find("mecca"), made.routes(["mecca"]).by_land.__getitem__)
        data["pilgrim_lands"] = [at for n, at in enumerate(made.ids) if steps[n] <= PILGRIM_STEPS]
    return made


def drawn(form: MapForm, layout: Layout) -> MapData:
    places = _places(form, layout)
    routes = [_route(kind, each, layout.dots(kind, each)) for kind, each in routes_of(form)]
    marks = dict(form["special"])
    if "whale" in marks:
        marks["whale"], marks["whale_shore"] = marks["whale"][:1], marks["whale"][1:]
    if "sailor" in marks:
        marks["sailor_exits"] = [way[1][1] for way in _ways_from(marks["sailor"][0], form, "")]
    for rule, kind in ANNEXES.items():
        for city in marks.get(rule, []):
            line = layout.annex(city, is_afloat=rule != "mecca")
            x, y = whole(line[-1])
            places.append({"id": annex_id(rule), "kind": "extra", "x": x, "y": y})
            routes.append(_route(kind, {"from": city, "to": annex_id(rule), "dots": 2}, line[:2]))
            routes[-1]["rule"] = rule
    view_box, poster = poster_for(layout, places, routes)
    return {
        "view_box": view_box,
        "places": places,
        "routes": routes,
        "flights": form["flights"],
        "goals": form["goals"] or form["starts"],
        "marks": marks,
        "wilds": _wilds(form),
        "pilgrim_lands": [],
        "poster": poster,
    }


def _places(form: MapForm, layout: Layout) -> list[Place]:
    """The mainland is all that is joined by road to the first goal."""
    first, homes = joined(form, form["roads"]), form["goals"] + form["starts"]
    places: list[Place] = []
    for each in form["places"]:
        key = each["id"]
        x, y = whole(layout.at[key])
        place: Place = {"id": key, "kind": "city", "x": x, "y": y}
        if "fork" in each:
            place["kind"] = "fork"
        elif key in homes:
            place["kind"] = "start" if key in form["starts"] else "goal"
        if homes and first[key] != first[homes[0]] and "fork" not in each:
            place["island"] = True
        places.append(place)
    return places


def _route(kind: str, route: FormRoute, points: Line) -> Route:
    dots: list[Dot] = [
        {"id": dot, "x": round(at.real), "y": round(at.imag)}
        for dot, at in zip(dot_ids(kind, route), points, strict=True)
    ]
    return {"from": route["from"], "to": route["to"], "kind": kind, "dots": dots}


def _ways_from(place: str, form: MapForm, only: str) -> list[tuple[float, list[str]]]:
    """The spaces of each route, clockwise from the north as the crow flies."""
    at = {each["id"]: complex(each["x"], each["y"]) for each in form["places"]}
    ways = []
    for kind, route in routes_of(form):
        if only in ("", kind) and place in (route["from"], route["to"]):
            spaces = [route["from"], *dot_ids(kind, route), route["to"]]
            spaces = spaces if spaces[0] == place else spaces[::-1]
            bearing = round(cmath.phase((at[spaces[-1]] - at[place]) * 1j) % math.tau, 6)
            ways.append((bearing, spaces))
    return sorted(ways)


def _wilds(form: MapForm) -> list[list[str]]:
    """The rim of each piece of land that roads enclose."""
    at = {each["id"]: complex(each["x"], each["y"]) for each in form["places"]}
    ways = {place: [way[1] for way in _ways_from(place, form, "land")] for place in at}
    walked: set[tuple[str, str]] = set()
    rims = []
    for first in [each for place in at for each in ways[place]]:
        rim: list[str] = []
        way = first
        while (way[0], way[-1]) not in walked:
            walked.add((way[0], way[-1]))
            rim += way[:-1]
            onward = ways[way[-1]]
            way = onward[[each[-1] for each in onward].index(way[0]) - 1]
        if area([at[space] for space in rim if space in at]) > 0:
            rims.append(list(dict.fromkeys(rim)))
    return rims
