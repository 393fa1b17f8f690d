"""Settles a map that has been read: counts its dots, finds its special spaces, and checks that it
can be played.
"""

from __future__ import annotations

import json
import math
import re
from collections.abc import Mapping
from itertools import combinations
from typing import Any, Final

from paddlestar.errors import RulesError, brief
from paddlestar.games.star.maps import form as limits
from paddlestar.games.star.maps.form import (
    CITY,
    LANE,
    REPEATED,
    ROAD,
    SPECIAL,
    TOWN,
    UNCOUNTED,
    dot_ids,
    joined,
    routes_of,
)
from paddlestar.games.star.maps.layout import Layout, extent_of
from paddlestar.games.star.maps.reading import MOST, MapReader, refusal, too_many

A_DOT: Final = re.compile(r"([a-z0-9-]+)[.~]([a-z0-9-]+)\.(\d{1,3})")
MOST_EXITS: Final = 5  # from the Sailor's port: a six lets him choose


def settled(given: Mapping[Any, Any], is_draft: bool = False) -> MapReader:
    """Its `form` can be played if it has no `faults`. A draft gets its dots in spite of them."""
    reader = MapReader()
    try:
        reader.read(given)
        _check_counts(reader)
        is_read = not reader.faults
        _check_room(reader)
        if is_read:
            _check_roles(reader)
            _check_ways(reader)
        if reader.faults and not is_draft:
            return reader
        if any(route["dots"] == UNCOUNTED for _, route in routes_of(reader.form)):
            Layout(reader.form).count_dots()
        if is_read:
            _find_special(reader)
        _check_counts(reader)
    except RulesError as error:
        key = error.details.get("what", "")
        reader.faults.append((reader.spots.get(key, ()), error))
        reader.is_past_limits = True
    return reader


def _check_counts(reader: MapReader) -> None:
    form = reader.form
    routes = routes_of(form)
    for what, count in [
        ("starts", len(form["starts"])),
        ("goals", len(form["goals"])),
        ("routes", len(routes)),
        ("flights", len(form["flights"])),
        ("coast", sum([shore.count(",") for shore in form["land"]])),
        ("spaces", len(form["places"]) + sum([max(0, route["dots"]) for _, route in routes])),
        ("bytes", len(json.dumps(form, ensure_ascii=False, separators=(",", ":")).encode())),
    ]:
        if count > MOST[what]:
            raise too_many(what, count)


def _blame(reader: MapReader, code: str, places: list[str], **details: Any) -> None:
    names = [reader.name_of(place) for place in places[:8]]
    reader.note(reader.spots["@" + places[-1]], code, names=names, places=places, **details)


def _check_room(reader: MapReader) -> None:
    form = reader.form
    size = form.get("size")
    for place in form["places"]:
        if size and not (0 <= place["x"] <= size[0] and 0 <= place["y"] <= size[1]):
            _blame(reader, "map_off_sheet", [place["id"]])
    least = extent_of(form) / limits.NEAREST
    for one, other in combinations(form["places"], 2):
        if math.hypot(one["x"] - other["x"], one["y"] - other["y"]) < least:
            _blame(reader, "map_too_close", [one["id"], other["id"]])
            return


def _check_roles(reader: MapReader) -> None:
    form = reader.form
    cities = [place["id"] for place in form["places"] if "fork" not in place]
    if len(cities) < limits.FEWEST_PLACES:
        spot = reader.spots.get("places", ())
        reader.note(spot, "map_few_places", count=len(cities), least=limits.FEWEST_PLACES)
    elif len(set(cities) - set(form["starts"] + form["goals"])) < limits.FEWEST_TOWNS:
        reader.note(reader.spots["places"], "map_few_towns", least=limits.FEWEST_TOWNS)
    if not form["starts"]:
        reader.note(reader.spots.get("starts", ()), "map_no_start")
    used = form["starts"] + form["goals"] + [end for pair in form["flights"] for end in pair]
    for place in form["places"]:
        kinds = [kind for kind, way in routes_of(form) if place["id"] in (way["from"], way["to"])]
        if len(kinds) > limits.MOST_AT_A_PLACE:
            _blame(reader, "map_crowded", [place["id"]], most=limits.MOST_AT_A_PLACE)
        if "fork" in place and (place["id"] in used or len(kinds) == 1 or len(set(kinds)) > 1):
            _blame(reader, "map_fork", [place["id"]])


def _check_ways(reader: MapReader) -> None:
    """Flights do not count, since money can run out."""
    form = reader.form
    first = joined(form, form["roads"] + form["sea_lanes"])
    groups = [[at for at in first if first[at] == each] for each in dict.fromkeys(first.values())]
    groups.sort(key=lambda group: -len(group))
    airports = {end for pair in form["flights"] for end in pair}
    alone = [group[0] for group in groups[1:] if len(group) == 1 and group[0] not in airports]
    if alone:
        _blame(reader, "map_unreachable", alone)
    for group in groups[1:]:
        if group[0] not in alone:
            _blame(reader, "map_island", group)


def _find_special(reader: MapReader) -> None:
    taken: list[str] = []  # dots
    for key in SPECIAL:
        if key in reader.special:
            spot, value = reader.special[key]
            needs = SPECIAL[key]
            try:
                typed = _listed(reader, needs, value)
                if key in REPEATED:
                    typed = _repeated(reader, needs[0], typed)
                    needs = needs * len(typed)
                found = [
                    _space(reader, need, each, taken)
                    for need, each in zip(needs, typed, strict=False)
                ]
                if "" in found or len(set(found)) != len(typed) or len(typed) != len(needs):
                    raise refusal("map_special", key=key, needs="_".join(SPECIAL[key]))
                if key == "sailor":
                    _check_port(reader, found[0])
                if found:
                    reader.form["special"][key] = found
            except RulesError as error:
                reader.faults.append((spot, error))


def _listed(reader: MapReader, needs: list[str], value: Any) -> list[Any]:
    """Two cities may be typed as a route is, and one route as two cities."""
    if not isinstance(value, list | tuple):
        is_pair = len(needs) == 2 and needs[0] in (CITY, TOWN) and not reader.find(value)
        return list(reader.ends(value)[:2]) if is_pair else [value]
    is_route = needs in ([ROAD], [LANE]) and len(value) == 2 and reader.find(value[0]) != ""
    return [value] if is_route else list(value)


def _repeated(reader: MapReader, need: str, typed: list[Any]) -> list[Any]:
    """A city counts once. A route that is given again gets another dot."""
    if len(typed) == 1 and isinstance(typed[0], str):
        typed = reader.several(typed[0])
    if len(typed) > limits.MOST_MARKS:
        raise too_many("marks", len(typed))
    return list(dict.fromkeys([reader.place(each) for each in typed])) if need == CITY else typed


def _space(reader: MapReader, need: str, typed: Any, taken: list[str]) -> str:
    """Empty if it is not of that kind. A route stands for the free dot nearest its middle."""
    form = reader.form
    if need in (CITY, TOWN):
        place = reader.place(typed)
        barred = [each["id"] for each in form["places"] if "fork" in each]
        barred += form["starts"] + form["goals"] if need == TOWN else []
        return "" if place in barred else place
    if reader.find(typed):
        return ""
    dot = A_DOT.fullmatch(typed.lower()) if isinstance(typed, str) else None
    one, other, _ = reader.ends([dot[1], dot[2]] if dot else typed)
    for route in form["roads"] if need == ROAD else form["sea_lanes"]:
        if {route["from"], route["to"]} == {one, other}:
            dots = dot_ids("land" if need == ROAD else "sea", route)
            counted = enumerate(dots if route["from"] == one else dots[::-1], 1)
            named = [at for number, at in counted if number == int(dot[3])] if dot else dots
            free = [at for at in named if at not in taken]
            if not free:
                raise refusal("map_no_dot", value=brief(typed))
            taken.append(min(free, key=lambda at: abs(2 * dots.index(at) + 1 - len(dots))))
            return taken[-1]
    return ""


def _check_port(reader: MapReader, port: str) -> None:
    kinds = [kind for kind, way in routes_of(reader.form) if port in (way["from"], way["to"])]
    if "land" not in kinds or not 2 <= len(kinds) <= MOST_EXITS:
        raise refusal("map_port", names=[reader.name_of(port)], places=[port], most=MOST_EXITS)
