"""The rules of one table: its settings, its moves, and the tables that follow from them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.engine.box import Box
from paddlestar.engine.data import Settings
from paddlestar.engine.inventions.words import KEY as CUSTOM
from paddlestar.engine.listing import PLUGINS
from paddlestar.engine.move import Move
from paddlestar.engine.rulebook import Rulebook
from paddlestar.games.niagara import rounds
from paddlestar.games.niagara.basics import River, Round, Trips, Weather, Winning
from paddlestar.games.niagara.cards import full_hand
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.moves import (
    BUY,
    CHOICES_FROM,
    END,
    LOAD,
    NOTHING,
    STAY,
    WEATHER_DOWN,
    WEATHER_UP,
    Trip,
    trip,
)
from paddlestar.games.niagara.questions import NiagaraQuestions
from paddlestar.games.niagara.river import DOCK, LOST, NO_GEM, NO_SITE, SITE_BESIDE, places_from
from paddlestar.games.niagara.rule import HOUSE, NiagaraRule
from paddlestar.games.niagara.trip_options import TripOptions, cost

if TYPE_CHECKING:
    from paddlestar.games.niagara.custom.agenda import NiagaraAgenda


class NiagaraRulebook(Rulebook):
    def __init__(self, box: Box, players: int, settings: Settings) -> None:
        super().__init__(box, players, settings)
        rules: list[NiagaraRule] = self.rules
        self.questions = NiagaraQuestions(rules)
        self.river = self.need(River)
        self.round = self.need(Round)
        self.weather = self.need(Weather)
        self.trips = self.need(Trips)
        self.winning = self.need(Winning)
        self.canoe_price: int = settings["canoe_price"]
        # Whether a winning gem may have come unnoticed by the end of a round.
        givers = (HOUSE, PLUGINS, CUSTOM) if settings["finish_round"] else (HOUSE, PLUGINS)
        self.may_give_gems = any(rule.listed_under in givers for rule in rules)
        self.agenda: NiagaraAgenda | None = None  # of the home-made rules, if there are any
        self.full_hand = full_hand(self.round.highest_card)
        self.prepare_rules()

        self.owners = {move: rule for rule in rules for move in rule.all_moves()}  # of moves aside
        self._options: dict[int, TripOptions] = {}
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
        for rule in self.questions.extra_pushes.rules:
            pushes += rule.extra_pushes(game)
        return pushes

    def trip_options(
        self, letter: int, origin: int, cargo: int, least: int, most: int
    ) -> TripOptions:
        key = (((origin * 8 + cargo + 1) * 8 + least) * 8 + most) * 2 + letter
        options = self._options.get(key)
        if options is None:
            trips = self._trips_from[letter, origin, cargo != NO_GEM]
            options = self._options[key] = TripOptions(
                self.trips, trips, origin, cargo, least, most
            )
        return options

    def gems_ever_at(self, site: int) -> list[int]:
        return [] if site == NO_SITE else self.questions.gems_at.ask(site, start=[site])

    def _conceivable(self, letter: int, origin: int, loaded: bool) -> list[Trip]:
        """Every trip from a place, given points enough and the gems to take."""
        places = places_from(origin)
        trips = [trip(letter, NOTHING, to) for to in places]
        if loaded:
            return trips + self.questions.loaded_trips.ask(letter, origin)
        for gem in self.gems_ever_at(SITE_BESIDE[origin]):
            trips += [trip(letter, LOAD, to, NOTHING, gem) for to in [STAY, *places]]
        for to in places:
            trips += self.questions.takings.ask(letter, NOTHING, origin, to)
        return trips

    def _ever_affordable(self, letter: int, origin: int, loaded: bool) -> list[Trip]:
        trips = self._conceivable(letter, origin, loaded)
        most = self.round.highest_card
        return [move for move in trips if 1 <= cost(self.trips, origin, move) <= most]

    def _every_move(self) -> list[Move]:
        moves: list[Move] = [*CHOICES_FROM[self.full_hand], WEATHER_UP, WEATHER_DOWN, END]
        if self.canoe_price > 0:
            moves.extend(BUY)
        for trips in self._trips_from.values():
            moves.extend(trips)
        return [*moves, *self.owners]
