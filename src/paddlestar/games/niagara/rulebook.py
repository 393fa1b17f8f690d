"""The rules of one table: its settings, its moves, and the tables that follow from them."""

from __future__ import annotations

from paddlestar.engine.box import Box, Rulebook
from paddlestar.engine.data import Settings
from paddlestar.engine.move import Move
from paddlestar.engine.plugins import Plugin
from paddlestar.engine.settings import configured
from paddlestar.errors import RulesError
from paddlestar.games.niagara import rounds
from paddlestar.games.niagara.cards import full_hand
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.house_rule import HouseRule
from paddlestar.games.niagara.moves import BUY, CHOICES_FROM, END, WEATHER_DOWN, WEATHER_UP, Trip
from paddlestar.games.niagara.reach import Reach, conceivable, cost
from paddlestar.games.niagara.river import DOCK, LOST, NO_GEM
from paddlestar.games.niagara.settings import (
    HeadStart,
    LostCanoes,
    River,
    Round,
    Trips,
    Weather,
    Winning,
)
from paddlestar.games.niagara.winning import gems_to_go


class NiagaraRulebook(Rulebook):
    def __init__(self, box: Box, players: int, settings: Settings) -> None:
        super().__init__(box, players, settings)
        self.river: River = configured(River, settings)
        self.head_start: HeadStart = configured(HeadStart, settings)
        self.round: Round = configured(Round, settings)
        self.weather: Weather = configured(Weather, settings)
        self.trips: Trips = configured(Trips, settings)
        self.lost_canoes: LostCanoes = configured(LostCanoes, settings)
        self.winning: Winning = configured(Winning, settings)
        self.house = [_house_rule(each, settings) for each in box.plugins if settings[each.key]]
        self._check_weather()
        self._check_head_start()
        self.full_hand = full_hand(self.round.highest_card)
        self._reaches: dict[int, Reach] = {}
        self._trips_from = {
            (letter, origin, loaded): self._ever_affordable(letter, origin, loaded)
            for letter in (0, 1)
            for origin in range(LOST)
            for loaded in (False, True)
            if not (loaded and origin == DOCK)
        }
        self.moves = {move.text: move for move in self._every_move()}

    def new_game(self) -> Niagara:
        game = Niagara(self)
        rounds.set_up(game)
        return game

    def extra_pushes(self, game: Niagara) -> int:
        pushes = 0
        for rule in self.house:
            pushes += rule.extra_pushes(game)
        return pushes

    def reach(self, letter: int, origin: int, cargo: int, least: int, most: int) -> Reach:
        key = (((origin * 8 + cargo + 1) * 8 + least) * 8 + most) * 2 + letter
        reach = self._reaches.get(key)
        if reach is None:
            trips = self._trips_from[letter, origin, cargo != NO_GEM]
            reach = self._reaches[key] = Reach(self.trips, trips, origin, cargo, least, most)
        return reach

    def _ever_affordable(self, letter: int, origin: int, loaded: bool) -> list[Trip]:
        trips = conceivable(self.trips, self.players, letter, origin, loaded)
        most = self.round.highest_card
        return [move for move in trips if 1 <= cost(self.trips, origin, move) <= most]

    def _every_move(self) -> list[Move]:
        moves: list[Move] = [*CHOICES_FROM[self.full_hand], WEATHER_UP, WEATHER_DOWN, END]
        if self.lost_canoes.canoe_price > 0:
            moves.extend(BUY)
        for trips in self._trips_from.values():
            moves.extend(trips)
        return moves

    def _check_weather(self) -> None:
        low, high = self.weather.lowest_weather, self.weather.highest_weather
        start = self.weather.start_weather
        if not low <= start <= high:
            raise RulesError(
                "out_of_range", setting="start_weather", value=start, low=low, high=high
            )

    def _check_head_start(self) -> None:
        counts = [count for count in self.head_start.head_start if count]
        if len(counts) > self.river.gems_per_site:
            raise RulesError("head_start_gems", setting="head_start", count=len(counts))
        if counts and gems_to_go(self.winning, [1] * max(counts)) == 0:
            raise RulesError("head_start_wins", setting="head_start")


def _house_rule(plugin: Plugin, settings: Settings) -> HouseRule:
    rule: HouseRule = configured(plugin.kind, settings, f"{plugin.key}.")
    rule.key = plugin.key
    return rule
