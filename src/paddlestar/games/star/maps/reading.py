"""Reads a map as people type it, into its short form. Each fault is noted with where it stood."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, Final

from paddlestar.engine.settings import Fault, Setting, Spot, whole_number
from paddlestar.errors import RulesError, brief
from paddlestar.games.star.maps import form as limits
from paddlestar.games.star.maps.form import (
    ANNEXES,
    CLIMATES,
    UNCOUNTED,
    FormPlace,
    FormRoute,
    MapForm,
    annex_id,
)
from paddlestar.games.star.maps.geometry import Line, whole
from paddlestar.games.star.maps.units import rescaling

KEYS: Final = [
    *["name", "fi", "sv", "climate", "size", "starts", "goals", "places"],
    *["roads", "sea_lanes", "flights", "special", "land", "credit"],
]
PLACE_KEYS: Final = ["id", "name", "x", "y", "fi", "sv", "fi_cases", "fork"]
NAME: Final = Setting("map", "map", "name", "name", "")
CLIMATE: Final = Setting("map.climate", "map", "climate", "place", "", choices=CLIMATES)
FORK: Final = Setting("map.fork", "map", "fork", "switch", False)
ANNEX_IDS: Final = [annex_id(rule) for rule in ANNEXES]
AN_ID: Final = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
A_POINT: Final = re.compile(r"-?\d{1,9}(?:\.\d{1,20})?")
A_DASH: Final = re.compile(r"[-\u2010-\u2015]")
LONGEST_LINE: Final = 200

Entries = dict[str, tuple[Spot, Any]]


def refusal(code: str, **details: Any) -> RulesError:
    return RulesError(code, setting="map", **details)


def folded(text: str) -> str:
    """What `Säynätsalo`, `SAYNATSALO` and `säynät-salo` have in common."""
    return "".join([c for c in unicodedata.normalize("NFKD", text.casefold()) if c.isalnum()])


class MapReader:
    """What cannot be read is left out of `form`, so the editor can still draw the rest."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.is_past_limits = False
        self.spots: dict[str, Spot] = {}  # of each key, and of each place by "@" and its id
        self.special: Entries = {}  # as typed: it can be read only when the dots are known
        self.form: MapForm = {
            "name": "",
            "climate": CLIMATES[0],
            "starts": [],
            "goals": [],
            "places": [],
            "roads": [],
            "sea_lanes": [],
            "flights": [],
            "special": {},
            "land": [],
        }
        self._exact: dict[str, str] = {}
        self._loose: dict[str, list[str]] = {}
        self._points: Line = []  # these three are in the unit that was typed
        self._shores: list[Line] = []
        self._size: complex | None = None

    def read(self, given: Mapping[Any, Any]) -> None:
        """Raises `RulesError` at once for a map that is past a limit."""
        parts = self._entries(given, (), KEYS)
        self.spots = {key: entry[0] for key, entry in parts.items()}
        _refuse_too_much(parts)
        for key in KEYS:
            if key in ("places", "name", "fi", "sv", "credit", "climate", "size", "land"):
                self._part(key, parts)
        self._round_off()
        if self.faults:
            return  # or each route to a place that could not be read would be a fault too
        for key in ("starts", "goals", "roads", "sea_lanes", "flights", "special"):
            self._part(key, parts)

    def note(self, spot: Spot, code: str, **details: Any) -> None:
        self.faults.append((spot, refusal(code, **details)))

    def name_of(self, place: str) -> str:
        return next(each["name"] for each in self.form["places"] if each["id"] == place)

    def place(self, typed: object) -> str:
        found = self.find(typed)
        if found:
            return found
        alike = [self.name_of(at) for at in self._loose.get(folded(str(typed)[:LONGEST_LINE]), [])]
        if len(alike) > 1:
            raise refusal("map_which_place", value=brief(typed), names=alike)
        names = [each["name"] for each in self.form["places"]]
        near = get_close_matches(str(typed)[:60].title(), names, 1) if type(typed) is str else []
        if near:
            raise refusal("map_unknown_place", value=brief(typed), hint="hint.near", near=near[0])
        raise refusal("map_unknown_place", value=brief(typed), hint="hint.map_add_place")

    def find(self, typed: object) -> str:
        if not isinstance(typed, str) or len(typed) > LONGEST_LINE:
            return ""
        if "@" + typed in self.spots:
            return typed
        loose = self._loose.get(folded(typed), [])
        return self._exact.get(_plain(typed)) or (loose[0] if len(loose) == 1 else "")

    def ends(self, typed: object) -> tuple[str, str, object]:
        """Of `"A - B"`, `["A", "B"]`, `["A", "B", 3]` or a table, with its dots if it has any."""
        parts: list[Any] = []
        if isinstance(typed, Mapping):
            table = {folded(str(key)): value for key, value in typed.items()}
            if set(table) - {"dots"} == {"from", "to"}:
                parts = [table["from"], table["to"], table.get("dots")]
        elif isinstance(typed, list | tuple):
            parts = list(typed)
        elif isinstance(typed, str) and len(typed) <= LONGEST_LINE:
            parts = self._split(typed)
        if len(parts) not in (2, 3):
            raise refusal("map_route", value=brief(typed))
        one, other = self.place(parts[0]), self.place(parts[1])
        if one == other:
            raise refusal("map_loop", name=self.name_of(one))
        return one, other, parts[2] if len(parts) == 3 else None

    def several(self, line: str) -> list[str]:
        """What stands between its commas, unless it is all one name."""
        parts = [line] if self.find(line) else re.split("[,;]", line, maxsplit=300)
        return [each.strip() for each in parts]

    def _split(self, line: str) -> list[Any]:
        """A name may have a dash of its own."""
        cuts = [[line[: cut.start()], line[cut.end() :]] for cut in A_DASH.finditer(line)]
        cuts.sort(key=lambda cut: (not self.find(cut[0])) + (not self.find(cut[1])))
        return [end.strip() for end in cuts[0]] if cuts else []

    def _entries(self, table: Mapping[Any, Any], spot: Spot, keys: list[str]) -> Entries:
        spellings = {folded(key).removesuffix("s"): key for key in keys}
        found: Entries = {}
        for typed, value in table.items():
            at: Spot = (*spot, typed)
            key = spellings.get(folded(str(typed)[:60]).removesuffix("s"))
            if key is None:
                near = get_close_matches(str(typed)[:60].lower(), keys, 1)
                hint = "hint.near" if near else "hint.keys"
                self.note(at, "unknown_key", key=brief(typed), hint=hint, near=near, known=keys)
                if len(self.faults) > len(keys):
                    break
            elif found.setdefault(key, (at, value))[1] != value:
                self.note(at, "given_twice", key=key)
        return found

    def _part(self, key: str, parts: Entries) -> None:
        if key not in parts:
            return
        spot, value = parts[key]
        form: Any = self.form
        try:
            if key == "places":
                self._places(spot, value)
            elif key in ("name", "fi", "sv", "credit"):
                form.update({key: NAME.checked(value)} if value != "" else {})
            elif key == "climate":
                form[key] = CLIMATE.checked(_plain(value) if isinstance(value, str) else value)
            elif key == "size":
                self._size = _point(value)
            elif key == "special":
                if not isinstance(value, Mapping):
                    raise RulesError("not_a_table", setting="map.special", value=brief(value))
                self.special = self._entries(value, spot, list(limits.SPECIAL))
            else:
                self._list(key, spot, value)
        except RulesError as error:
            self.faults.append((spot, error))

    def _list(self, key: str, spot: Spot, value: Any) -> None:
        form: Any = self.form
        if isinstance(value, str):
            value = [value] if key == "land" else self.several(value)
        if not isinstance(value, list | tuple):
            raise RulesError("not_a_list", setting=f"map.{key}", value=brief(value))
        for index, item in enumerate(value):
            try:
                if key == "land":
                    self._shores.append(_shore(item))
                elif key in ("starts", "goals"):
                    form[key] = list(dict.fromkeys([*form[key], self.place(item)]))
                elif key == "flights":
                    self._flight(item)
                else:
                    self._route(form[key], item)
            except RulesError as error:
                self.faults.append(((*spot, index), error))

    def _flight(self, typed: object) -> None:
        one, other, more = self.ends(typed)
        if more is not None:
            raise refusal("map_route", value=brief(typed))
        if not any(set(flight) == {one, other} for flight in self.form["flights"]):
            self.form["flights"].append([one, other])

    def _route(self, routes: list[FormRoute], typed: object) -> None:
        one, other, given = self.ends(typed)
        forks = [
            each for each in self.form["places"] if each["id"] in (one, other) and "fork" in each
        ]
        fewest = 0 if len(forks) == 1 else 1
        is_digits = isinstance(given, str) and re.fullmatch(r" *[0-9]{1,3} *", given)
        dots = UNCOUNTED if given is None else whole_number(int(str(given)) if is_digits else given)
        if dots is None or (given is not None and not fewest <= dots <= limits.MOST_DOTS):
            raise refusal("map_dots", value=brief(given), low=fewest, high=limits.MOST_DOTS)
        for route in routes:
            if {route["from"], route["to"]} == {one, other}:
                if min(dots, route["dots"]) != UNCOUNTED and dots != route["dots"]:
                    raise refusal("map_two_lengths", names=[self.name_of(one), self.name_of(other)])
                route["dots"] = max(dots, route["dots"])
                return
        routes.append({"from": one, "to": other, "dots": dots})

    def _places(self, spot: Spot, value: Any) -> None:
        items: list[tuple[Any, Any]]
        if isinstance(value, Mapping):
            items = list(value.items())
        elif isinstance(value, list | tuple):
            items = list(enumerate(value))
        else:
            raise refusal("map_place", value=brief(value))
        keys = []
        for key, item in items:
            try:
                self._place((*spot, key), key, item)
                keys.append(key)
            except RulesError as error:
                self.faults.append(((*spot, key), error))
        for key, place in zip(keys, self.form["places"], strict=True):
            heading = key[:LONGEST_LINE] if isinstance(key, str) else ""
            place["id"] = place["id"] or self._new_id(heading, place)
            self.spots["@" + place["id"]] = (*spot, key)
            self._index(place, heading)

    def _place(self, spot: Spot, key: object, item: Any) -> None:
        """Its id stays empty unless it is given one, and its coordinates wait for the scale."""
        given: dict[str, Any] = {"name": key} if isinstance(key, str) else {}
        if isinstance(item, Mapping):
            given.update(
                {k: entry[1] for k, entry in self._entries(item, spot, PLACE_KEYS).items()}
            )
        elif given:
            at = _point(item)
            given["x"], given["y"] = at.real, at.imag
        if not {"name", "x", "y"} <= set(given):
            raise refusal("map_place", value=brief(item))
        point, name = _point([given["x"], given["y"]]), NAME.checked(given["name"])
        if _plain(name) in [_plain(each["name"]) for each in self.form["places"]]:
            raise refusal("map_same_name", name=name)
        own_id = self._given_id(given["id"]) if "id" in given else ""
        place: FormPlace = {"id": own_id, "name": name, "x": 0, "y": 0}
        if given.get("fi", "") != "":
            place["fi"] = NAME.checked(given["fi"])
        if given.get("sv", "") != "":
            place["sv"] = NAME.checked(given["sv"])
        if "fi_cases" in given:
            if not isinstance(given["fi_cases"], list | tuple) or len(given["fi_cases"]) != 3:
                raise refusal("map_cases", value=brief(given["fi_cases"]))
            place["fi_cases"] = [NAME.checked(each) for each in given["fi_cases"]]
        if FORK.checked(given.get("fork", False)):
            place["fork"] = True
        self.form["places"].append(place)
        self._points.append(point)

    def _given_id(self, typed: object) -> str:
        own = typed.lower() if isinstance(typed, str) else ""
        if not AN_ID.fullmatch(own):
            raise refusal("map_id", value=brief(typed))
        if own in ANNEX_IDS or own in [each["id"] for each in self.form["places"]]:
            raise refusal("map_same_id", value=brief(typed))
        return own

    def _new_id(self, heading: str, place: FormPlace) -> str:
        """What the notation calls the place. It is never what another place is called."""
        name = place["name"].casefold().replace("ø", "o").replace("æ", "ae")
        letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
        words = "-".join(re.findall("[a-z0-9]+", letters))[:36] or "place"
        stem = heading if AN_ID.fullmatch(heading) else words
        others = [each for each in self.form["places"] if each is not place]
        taken = ANNEX_IDS + [it for each in others for it in (each["id"], _plain(each["name"]))]
        new, number = stem, 1
        while new in taken:
            number += 1
            new = f"{stem[:36]}-{number}"
        return new

    def _index(self, place: FormPlace, heading: str) -> None:
        own, name = place["id"], place["name"]
        self._exact[_plain(name)] = own
        names = [own, name, place.get("fi", ""), place.get("sv", ""), heading]
        for called in {folded(each) for each in names} - {""}:
            self._loose.setdefault(called, []).append(own)

    def _round_off(self) -> None:
        origin, factor = rescaling(self._points, self._shores, self._size)
        for place, point in zip(self.form["places"], self._points, strict=True):
            place["x"], place["y"] = whole((point - origin) * factor)
        for shore in self._shores:
            points = [whole((point - origin) * factor) for point in shore]
            self.form["land"].append(" ".join([f"{x},{y}" for x, y in points]))
        if self._size is not None:
            self.form["size"] = [max(1, side) for side in whole(self._size * factor)]


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _refuse_too_much(parts: Entries) -> None:
    counts = {
        key: len(entry[1])
        for key, entry in parts.items()
        if isinstance(entry[1], list | tuple | dict)
    }
    for what, count, most in [
        ("places", counts.get("places", 0), limits.MOST_PLACES),
        ("starts", counts.get("starts", 0), limits.MOST_PLACES),
        ("goals", counts.get("goals", 0), limits.MOST_PLACES),
        ("routes", counts.get("roads", 0) + counts.get("sea_lanes", 0), 2 * limits.MOST_ROUTES),
        ("flights", counts.get("flights", 0), 2 * limits.MOST_FLIGHTS),  # each may be both ways
        ("coast", counts.get("land", 0), limits.MOST_COAST_POINTS),
    ]:
        if count > most:
            raise too_many(what, count)


def too_many(what: str, count: int) -> RulesError:
    return refusal("map_too_many", what=what, count=count, most=MOST[what])


MOST: Final[dict[str, int]] = {
    "places": limits.MOST_PLACES,
    "starts": limits.MOST_STARTS,
    "goals": limits.MOST_STARTS,
    "routes": limits.MOST_ROUTES,
    "flights": limits.MOST_FLIGHTS,
    "coast": limits.MOST_COAST_POINTS,
    "spaces": limits.MOST_SPACES,
    "bytes": limits.MOST_BYTES,
    "marks": limits.MOST_MARKS,
}


def _point(typed: object) -> complex:
    parts = re.split(r"[,; ]+", typed.strip()[:80]) if isinstance(typed, str) else typed
    if isinstance(parts, list | tuple) and len(parts) == 2:
        digits = [brief(each).strip("' ").replace(",", ".") for each in parts]
        if all(A_POINT.fullmatch(each) and abs(float(each)) <= limits.FURTHEST for each in digits):
            return complex(float(digits[0]), float(digits[1]))
    raise refusal("map_point", value=brief(typed), most=limits.FURTHEST)


def _shore(typed: object) -> Line:
    if isinstance(typed, str) and len(typed) > limits.MOST_BYTES:
        raise too_many("bytes", len(typed))
    if isinstance(typed, str) and not re.search(r"[^-\d.,\s]", typed):
        numbers = [float(each) for each in A_POINT.findall(typed)]
        if (
            len(numbers) >= 6
            and len(numbers) % 2 == 0
            and max([abs(each) for each in numbers]) <= limits.FURTHEST
        ):
            return [complex(numbers[at], numbers[at + 1]) for at in range(0, len(numbers), 2)]
    raise refusal("map_shore", value=brief(typed))
