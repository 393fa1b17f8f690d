"""The basic rules, with every number and switch of the game as it is sold."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import seat_list, setting, switch
from paddlestar.errors import RulesError
from paddlestar.games.niagara.cards import HIGHEST_POSSIBLE
from paddlestar.games.niagara.gifts import award_gem
from paddlestar.games.niagara.moves import LOAD, STAY, Trip, trip
from paddlestar.games.niagara.river import GEM_NAMES, SITE_BESIDE
from paddlestar.games.niagara.rule import NiagaraRule
from paddlestar.games.niagara.winning import gems_to_go

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara
    from paddlestar.games.niagara.rulebook import NiagaraRulebook


@dataclass
class River(NiagaraRule):
    gems_per_site: int = setting(7, between=(1, 20))


@dataclass
class HeadStart(NiagaraRule):
    head_start: list[int] = seat_list("seat_numbers", most=4)  # gems, one of each colour

    def prepare(self, book: NiagaraRulebook) -> None:
        counts = [count for count in self.head_start if count]
        if len(counts) > book.river.gems_per_site:
            raise RulesError("head_start_gems", setting="head_start", count=len(counts))
        if gems_to_go(book.winning, [1] * max(counts, default=0)) == 0:
            raise RulesError("head_start_wins", setting="head_start")

    def laid_out(self, game: Niagara) -> None:
        for seat, count in enumerate(self.head_start):
            for gem in GEM_NAMES[:count]:
                award_gem(game, seat, gem, self.key)


@dataclass
class Round(NiagaraRule):
    highest_card: int = setting(6, between=(3, HIGHEST_POSSIBLE))


@dataclass
class Weather(NiagaraRule):
    start_weather: int = setting(0, between=(-3, 4))
    lowest_weather: int = setting(-1, between=(-3, 0))
    highest_weather: int = setting(2, between=(1, 4))

    def prepare(self, book: NiagaraRulebook) -> None:
        start, low, high = self.start_weather, self.lowest_weather, self.highest_weather
        if not low <= start <= high:
            raise RulesError(
                "out_of_range", setting="start_weather", value=start, low=low, high=high
            )


@dataclass
class Trips(NiagaraRule):
    split_points: bool = switch(True)
    load_cost: int = setting(2, between=(0, 4))
    stealing: bool = switch(True)
    unload_at_sites: bool = switch(False)
    unload_cost: int = setting(2, between=(0, 4))

    def takings(self, letter: int, first: int, origin: int, to: int) -> list[Trip]:
        gems = self.book.gems_ever_at(SITE_BESIDE[origin if to == STAY else to])
        return [trip(letter, first, to, LOAD, gem) for gem in gems]


@dataclass
class Flow(NiagaraRule):
    """It has no settings. `flow.py` pushes the canoes."""


@dataclass
class LostCanoes(NiagaraRule):
    canoe_price: int = setting(1, between=(0, 3))
    mercy: bool = switch(True)


@dataclass
class Winning(NiagaraRule):
    win_same: int = setting(4, between=(1, 20))
    win_different: int = setting(5, between=(1, 5))
    win_any: int = setting(7, between=(1, 50))
    finish_round: bool = switch(False)
    round_limit: int = setting(200, between=(1, 1000))
