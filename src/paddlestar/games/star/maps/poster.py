"""What is only drawn on a map of one's own: its title, compass, woods, scenery and landmarks."""

from __future__ import annotations

import math
from random import Random
from typing import Final

from paddlestar.games.star.maps.form import ANNEXES, annex_id
from paddlestar.games.star.maps.geometry import Line, ripple, whole
from paddlestar.games.star.maps.layout import Layout
from paddlestar.games.star.wire import Landmark, Place, Poster, Route

CARTOUCHE: Final = complex(126, 80)  # from its middle to its corner
COMPASS: Final = complex(58, 58)
FIGURE: Final = complex(17, 16)
FRAME: Final = 26
BAND: Final = 210  # is added above a sheet that has no room for its title

# By climate: the drawings in the woods, in the open and at sea. Each first one is the commonest.
SCENERY: Final[dict[str, list[list[str]]]] = {
    "temperate": [["tree", "spruce"], ["grass", "cottage", "tree", "windmill"], ["waves", "yacht"]],
    "north": [["spruce", "elk"], ["spruce", "mountains", "cottage"], ["waves", "yacht"]],
    "tropical": [["tree", "palm"], ["grass", "palm", "acacia", "mountains"], ["waves", "dhow"]],
}
LANDMARKS: Final[list[Landmark]] = [
    {"name": "camp", "rule": "captors", "mark": "bedouin", "size": [46, 36]},
    {"name": "pirates", "rule": "captors", "mark": "pirates", "size": [50, 46]},
    {"name": "casino", "rule": "casino", "mark": "casino", "size": [48, 44]},
    {
        "name": "french-train",
        "rule": "french_railway",
        "mark": "french_railway",
        "size": [44, 32],
        "scale": 0.78,
    },
    {
        "name": "aid",
        "rule": "mozambique_aid",
        "mark": "mozambique_aid",
        "size": [36, 34],
        "scale": 0.8,
    },
    {"name": "whale", "rule": "whale", "mark": "whale", "size": [76, 56], "scale": 1.15},
    {"name": "gulls", "rule": "gulls", "mark": "gulls", "size": [44, 30]},
    {"name": "coin", "rule": "cape_town", "mark": "cape_town", "size": [24, 24], "scale": 0.7},
    {"name": "ruby", "rule": "tokens", "mark": "gold_coast", "size": [24, 24], "scale": 0.7},
    {
        "name": "hourglass",
        "rule": "slave_coast",
        "mark": "slave_coast",
        "size": [24, 24],
        "scale": 0.7,
    },
    {"name": "sailor", "rule": "sailor", "mark": "sailor", "size": [24, 24], "scale": 0.7},
]
OF_ANNEXES: Final = {"kristina_cruises": "liner", "ss_tasa_arvo": "steamer", "mecca": "mecca"}


class Room:
    """Which cells of the ground are still free."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.ground = layout.ground
        self.is_taken = [False] * len(self.ground.points)

    def cells(self, middle: complex, half: complex) -> list[int]:
        return self.ground.within(middle - half, middle + half, 0)

    def take(self, middle: complex, half: complex) -> None:
        for cell in self.cells(middle, half):
            self.is_taken[cell] = True

    def land_under(self, middle: complex, half: complex) -> float:
        """The share of a box that is land, or -1 if the box is not free."""
        layout = self.layout
        if not (
            layout.is_on_sheet(middle - half, FRAME) and layout.is_on_sheet(middle + half, FRAME)
        ):
            return -1.0
        land, cells = 0, self.cells(middle, half)
        for cell in cells:
            if self.is_taken[cell]:
                return -1.0
            land += self.ground.land[cell]
        return land / len(cells)

    def best_for(self, half: complex, near: Line) -> complex | None:
        """Out at sea if it can be, and close to one of those points."""
        best, least = None, math.inf
        for point in self.ground.points:
            cost = min([abs(point - each) for each in near]) / abs(self.layout.size)
            if cost < least and not self.is_taken[self.ground.cell_of(point)]:
                land = self.land_under(point, half)
                if land >= 0 and cost + land / 2 < least:
                    best, least = point, cost + land / 2
        if best is not None:
            self.take(best, half + complex(16, 16))
        return best


def poster_for(
    layout: Layout, places: list[Place], routes: list[Route]
) -> tuple[list[int], Poster]:
    """With the view box, which may be higher than the sheet."""
    form, corner, size, room = layout.form, layout.corner, layout.size, Room(layout)
    for place in places:
        room.take(complex(place["x"], place["y"]), complex(38, 38))
    for point in layout.taken + [complex(d["x"], d["y"]) for each in routes for d in each["dots"]]:
        room.take(point, complex(8, 8))
    corners = [corner, corner + size.real, corner + size.imag * 1j, corner + size]
    title = room.best_for(CARTOUCHE, corners)
    quarters = [(each + corner + size / 2) / 2 for each in corners]
    compass = room.best_for(COMPASS * 1.7, quarters) or room.best_for(COMPASS, quarters)
    band = BAND if title is None or compass is None else 0
    shores = [[_raised(point, corner.imag, band) for point in shore] for shore in layout.shores]
    poster: Poster = {
        "source": form.get("credit", ""),
        "climate": form["climate"],
        "land": [[whole(point) for point in shore] for shore in shores],
        "abroad": "",
        "rivers": "",
        "lakes": "",
        "forests": [[*whole(at), 150, 115] for at in _lattice(layout, 170) if _is_wooded(at)],
        "deserts": [
            [*whole(at), 130, 100] for at in _lattice(layout, 170) if ripple(at / 3) < -0.4
        ],
        "compass": whole(corner + complex(size.real - 110, -90) if compass is None else compass),
        "cartouche": whole(corner + complex(170, -90) if title is None else title),
        "start_signs": {},
        "scenery": _scenery(room),
        "landmarks": _landmarks(list(form["special"])),
    }
    return [*whole(corner - band * 1j), *whole(size + band * 1j)], poster


def _raised(point: complex, top: float, band: int) -> complex:
    """Land that the sheet's edge has cut off goes on under the band."""
    return point - band * 1j if point.imag <= top else point


def _lattice(layout: Layout, gap: int) -> Line:
    rng = Random(len(layout.at))
    return [
        layout.corner + complex(x + rng.random() * gap * 0.7, y + rng.random() * gap * 0.7)
        for y in range(0, round(layout.size.imag), gap)
        for x in range(0, round(layout.size.real), gap)
    ]


def _is_wooded(point: complex) -> bool:
    return ripple(point / 3) > 0.05


def _scenery(room: Room) -> dict[str, dict[str, list[list[float]]]]:
    woods, fields, sea = SCENERY[room.layout.form["climate"]]
    found: dict[str, dict[str, list[list[float]]]] = {}
    rng = Random(len(room.layout.at))
    for point in _lattice(room.layout, max(30, round(abs(room.layout.size) / 75))):
        land = room.land_under(point, FIGURE)
        if land == 1 or (land == 0 and rng.random() < 0.12):
            tint, names = ("on-forest", woods) if _is_wooded(point) else ("on-grass", fields)
            tint, names = (tint, names) if land else ("on-sea", sea)
            is_rare = rng.random() < (0.45 if names is fields else 0.13)
            name = names[1 + int(rng.random() * (len(names) - 1))] if is_rare else names[0]
            if is_rare and not land and room.land_under(point, FIGURE * 2.2) != 0:
                name = names[0]  # a ship needs more water
            scale = round(0.7 + rng.random() * 0.3, 2)
            spot = [float(round(point.real)), float(round(point.imag)), scale]
            found.setdefault(tint, {}).setdefault(name, []).append(spot)
            room.take(point, FIGURE * (2.3 if land else 5))
    return found


def _landmarks(special: list[str]) -> list[Landmark]:
    found = [each for each in LANDMARKS if each["mark"] in special]
    for rule in ANNEXES:
        if rule in special:
            name = OF_ANNEXES[rule]
            found.append({"name": name, "rule": rule, "place": annex_id(rule), "size": [64, 44]})
    return found
