"""Every number and switch in the rules, under the rule that it belongs to."""

from dataclasses import dataclass
from typing import Final

from paddlestar.engine.data import Settings
from paddlestar.engine.settings import Setting, declared, seat_list, setting, switch
from paddlestar.games.niagara.cards import HIGHEST_POSSIBLE


@dataclass
class River:
    gems_per_site: int = setting(7, between=(1, 20))


@dataclass
class HeadStart:
    head_start: list[int] = seat_list("seat_numbers", most=4)  # gems, one of each colour


@dataclass
class Round:
    highest_card: int = setting(6, between=(3, HIGHEST_POSSIBLE))


@dataclass
class Weather:
    start_weather: int = setting(0, between=(-3, 4))
    lowest_weather: int = setting(-1, between=(-3, 0))
    highest_weather: int = setting(2, between=(1, 4))


@dataclass
class Trips:
    split_points: bool = switch(True)
    load_cost: int = setting(2, between=(0, 4))
    stealing: bool = switch(True)
    unload_at_sites: bool = switch(False)
    unload_cost: int = setting(2, between=(0, 4))


@dataclass
class LostCanoes:
    canoe_price: int = setting(1, between=(0, 3))
    mercy: bool = switch(True)


@dataclass
class Winning:
    win_same: int = setting(4, between=(1, 20))
    win_different: int = setting(5, between=(1, 5))
    win_any: int = setting(7, between=(1, 50))
    finish_round: bool = switch(False)
    round_limit: int = setting(200, between=(1, 1000))


SETTINGS: Final[list[Setting]] = [
    *declared(River, "river", group="basics"),
    *declared(HeadStart, "head_start", group="basics"),
    *declared(Round, "round", group="basics"),
    *declared(Weather, "weather", group="turn"),
    *declared(Trips, "trips", group="turn"),
    *declared(LostCanoes, "lost_canoes", group="current"),
    *declared(Winning, "winning", group="ending"),
]

PRESETS: Final[dict[str, Settings]] = {
    "swedish": {},
    "publisher": {"split_points": False, "unload_at_sites": True, "finish_round": True},
}
