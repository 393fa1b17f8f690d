"""The three ways to win, the river as plain shapes, and what tuning may try."""

from typing import Final

from paddlestar.engine.data import Json
from paddlestar.engine.observer import GameStats, Lever, Observer
from paddlestar.games.niagara.observer.stats import NiagaraStats
from paddlestar.games.niagara.river import COURSES, DEPTH, DOCK, LOST, PLACE_NAMES

LEVERS: Final[dict[str, list[Lever]]] = {
    "even": [Lever("gems_per_site", 4, 10), Lever("start_weather", -1, 2)],
    "length": [Lever("win_same", 2, 7), Lever("win_different", 3, 5), Lever("win_any", 4, 12)],
}
REMEDIES: Final = [
    Lever("finish_round", 0, 1, 1, "order"),
    Lever("start_weather", -1, 2, 1, "order"),
]
SPACING: Final = 110
MIDDLE: Final = 170
ARM_OFFSET: Final[dict[str, int]] = {"L": -75, "R": 75}


class NiagaraObserver(Observer):
    def new_stats(self) -> GameStats:
        return NiagaraStats()

    def endings(self) -> list[str]:
        return ["same", "different", "any", "several"]

    def chart(self) -> Json:
        places = [_place(place) for place in range(LOST + 1)]
        arms = [[places[place] for place in (*course, LOST)] for course in COURSES]
        return {
            "view_box": [0, 0, 9 * SPACING + 60, 2 * MIDDLE],
            "ground": "land",
            "shapes": [
                {"kind": "river", "points": [[each["x"], each["y"]] for each in arm]}
                for arm in arms
            ],
            "places": places,
        }

    def levers(self, goal: str) -> list[Lever]:
        return LEVERS[goal]

    def remedies(self) -> list[Lever]:
        return REMEDIES


def _place(place: int) -> Json:
    name = PLACE_NAMES[place]
    depth = len(COURSES[0]) if place == LOST else DEPTH[place]
    x, y = 70 + depth * SPACING, MIDDLE + ARM_OFFSET.get(name[-1], 0)
    spot: Json = {"id": name, "x": x, "y": y, "named": True}
    return spot if place in (DOCK, LOST) else spot | {"mark": name}
