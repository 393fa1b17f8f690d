"""What one kind of player can look forward to, from each point and with each purse."""

from __future__ import annotations

import json
from math import gcd
from typing import Final

from mypy_extensions import mypyc_attr

from paddlestar.engine.budget import JUDGES, KB, Cache, by_build
from paddlestar.engine.rulebook import RULEBOOK_BYTES
from paddlestar.games.star.classic.tokens import GEMS
from paddlestar.games.star.game import Star
from paddlestar.games.star.judge.survey import PLENTY, Approach, Survey
from paddlestar.games.star.judge.throws import Throws
from paddlestar.games.star.judge.timetable import (
    NEVER,
    TIMETABLE_BYTES,
    Journey,
    Point,
    halted,
    point_count,
    timetable,
)
from paddlestar.games.star.judge.weights import Weights
from paddlestar.games.star.money import BANKNOTE, price
from paddlestar.games.star.player import Player
from paddlestar.games.star.rulebook import StarRulebook
from paddlestar.games.star.space import NOWHERE, Space, as_bits

FAR_ENOUGH: Final = 6.0  # turns; a token that is further off does not make a city any worse
RICHEST: Final = 40  # outlays; more money than this changes no plan
FINEST: Final = 10  # purses to an outlay, however odd the prices

TRAVELLER_BYTES: Final = by_build(150 * KB, 70 * KB) + 2 * TIMETABLE_BYTES
TOWNS_BYTES: Final = by_build(124 * KB, 50 * KB)
TURNOVER_BYTES: Final = by_build(250, 130)
PURSE_BYTES: Final = 3 * KB
PROSPECTS_BYTES: Final = by_build(8 * KB, 5 * KB // 2)  # from one point


class Town:
    """A city that begins with a token, as one kind of player sees it."""

    def __init__(self, city: Space, survey: Survey) -> None:
        game, model, tokens = survey.game, survey.model, survey.game.book.tokens
        self.city = city
        self.bit = 1 << city
        self.is_eventful = survey.is_eventful(city)
        self.premiums = [  # what each gem pays here beyond its usual price
            tokens.worth(game, model, gem, city) - tokens.worth(game, model, gem, NOWHERE)
            for gem in GEMS
        ]
        self.has_premium = any(self.premiums)
        self.return_fare = 0  # the least that it takes to get home, if the poor can be stranded
        self.turns_home = 0.0
        self.neighbours: list[Neighbour] = []  # the nearest first
        self.least_remoteness = 0.0  # as it is while its neighbours have their tokens
        self.best_welcome = 0.0
        self.best_contents = 0.0
        self.turnovers: dict[int, Turnover] = {}  # by the money that the player arrives with


@mypyc_attr(acyclic=True)
class Turnover:
    """A token is bought on arriving, or tried for in later turns."""

    def __init__(self, turns: float, change: int, wealth: float) -> None:
        self.turns = turns
        self.change = change
        self.worth = wealth - turns


@mypyc_attr(acyclic=True)
class Neighbour:
    def __init__(self, city: Space, turns: float) -> None:
        self.bit = 1 << city
        self.turns = turns


@mypyc_attr(acyclic=True)
class Prospect:
    """The best way to turn over one town's token, leaving aside what the position adds."""

    def __init__(self, town: Town, turns: float, change: int, worth: float) -> None:
        self.town = town
        self.bit = town.bit
        self.turns = turns
        self.change = change  # the money that is left
        self.worth = worth
        self.promise = worth - town.least_remoteness
        self.at_best = self.promise + town.best_welcome + town.best_contents  # in any position
        self.best_from_here = self.at_best  # of this one, and all that are less promising


class Purse:
    """A traveller with so much money."""

    def __init__(self, traveller: Traveller, money: int) -> None:
        self.traveller = traveller
        self.money = money
        self.wealth = traveller.wealth(money)
        points = point_count(traveller.map)
        self.timetable = traveller.paying if money >= traveller.fare else traveller.penniless
        self.turns_home = [self._turns_home(point) for point in range(points)]
        self.known: list[list[Prospect] | None] = [None] * points

    def prospects(self, point: Point) -> list[Prospect]:
        """The most promising first."""
        known = self.known[point]
        if known is None:
            self.traveller.owner.grow(PROSPECTS_BYTES)
            known = self.known[point] = self._prospects(point)
        return known

    def _turns_home(self, point: Point) -> float:
        turns = self.timetable.home[point].turns_with(self.money)
        return turns if turns < NEVER else self.traveller.penniless.home[point].turns_with(0)

    def _prospects(self, point: Point) -> list[Prospect]:
        traveller = self.traveller
        found = []
        for town in traveller.towns():
            best = self._by(self.timetable.to_stop(town.city)[point], town, self.money)
            if best is None:  # the money will run out on the way
                best = self._by(traveller.penniless.to_stop(town.city)[point], town, 0)
            if best is not None:
                found.append(best)
        found.sort(key=_least_promise)
        for index in range(len(found) - 1, 0, -1):
            ahead = found[index - 1]
            ahead.best_from_here = max(ahead.at_best, found[index].best_from_here)
        return found

    def _by(self, journey: Journey, town: Town, money: int) -> Prospect | None:
        best: Turnover | None = None
        best_worth, best_turns = -NEVER, 0.0
        for itinerary in journey.itineraries:
            if itinerary.price > money:
                break
            left = money - itinerary.price
            turnover = town.turnovers.get(left) or self.traveller.turnover(town, left)
            worth = turnover.worth - itinerary.turns
            if worth > best_worth:
                best, best_worth, best_turns = turnover, worth, itinerary.turns
        if best is None:
            return None
        return Prospect(town, best_turns + best.turns, best.change, best_worth)


def _least_promise(prospect: Prospect) -> float:
    return -prospect.promise


def _nearness(neighbour: Neighbour) -> float:
    return neighbour.turns


class Traveller:
    def __init__(self, owner: Travellers, survey: Survey) -> None:
        game, book = survey.game, survey.game.book
        tickets = survey.tickets()
        self.map = book.map
        self.owner = owner
        self.survey = survey
        self.weights = survey.weights
        self.fare = survey.today(price(game, book.travel.fare))
        self.token_price = survey.today(price(game, book.tokens.token_price))
        self.turns_to_try = 1 / book.die.odds(book.tokens.lowest_face(game, survey.model))
        fares = [leg[2] for leg in tickets]
        self.outlay = max(BANKNOTE, self.token_price + self.fare + max(fares, default=0))
        self.paying = timetable(book.map, tuple(tickets + survey.ways(PLENTY)))
        self.penniless = timetable(book.map, tuple(tickets + survey.ways(0)))
        self.approaches: list[list[Approach]] = []  # from each space
        self.gifts: list[
            tuple[Space, int]
        ] = []  # the stops that may pay, and the most that they do
        self._coin = max(gcd(self.fare, self.token_price, *fares), self.outlay // FINEST)
        self._purses: list[Purse | None] = [None] * (RICHEST * self.outlay // self._coin + 1)
        self._towns: list[Town] = []
        self._by_city: dict[Space, Town] = {}

    def settle_in(self) -> None:
        """The rest of the tables, once it is known that no other traveller will do."""
        survey = self.survey
        self.approaches = [survey.approaches(space) for space in range(len(self.map.ids))]
        self.gifts = survey.gifts()

    def terms(self) -> object:
        """Equal for two seats that may share one traveller."""
        survey = self.survey
        eventful = as_bits(
            [
                city
                for city in range(self.map.first_town, self.map.cities)
                if survey.is_eventful(city)
            ]
        )
        prices = (self.fare, self.token_price, self.turns_to_try)
        return survey.model.answers, self.paying, self.penniless, prices, eventful

    def purse(self, money: int) -> Purse:
        coins = min(money // self._coin, len(self._purses) - 1) if money > 0 else 0
        purse = self._purses[coins]
        if purse is None:
            self.owner.grow(PURSE_BYTES)
            purse = self._purses[coins] = Purse(self, coins * self._coin)
        return purse

    def drop_purses(self) -> None:
        """They refer back to it, so otherwise it would wait for the garbage collector."""
        self._purses = [None] * len(self._purses)

    def wealth(self, money: int) -> float:
        """The turns that money will save, on tokens and tickets. The first pounds save most."""
        pounds = float(min(max(0, money), RICHEST * self.outlay))
        return self.weights.riches * pounds / (pounds + self.weights.comfort * self.outlay)

    def wealth_in(self, town: Town, money: int) -> float:
        return self.wealth(money) - (self.weights.marooned if money < town.return_fare else 0.0)

    def turnover(self, town: Town, money: int) -> Turnover:
        """The better way, for one who arrives with that much."""
        best = Turnover(self.turns_to_try, money, self.wealth_in(town, money))
        change = money - self.token_price
        if change >= 0 and self.wealth_in(town, change) > best.worth:
            best = Turnover(0.0, change, self.wealth_in(town, change))
        self.owner.grow(TURNOVER_BYTES)
        town.turnovers[money] = best
        return best

    def towns(self) -> list[Town]:
        """Those that can be reached. Whoever is going home never asks."""
        if not self._by_city:
            self.owner.grow(TOWNS_BYTES)
            self._by_city = {
                city: self._town(city) for city in range(self.map.first_town, self.map.cities)
            }
            survey = self.survey
            self._towns = [t for t in self._by_city.values() if not survey.is_diverted(t.city)]
        return self._towns

    def town(self, city: Space) -> Town:
        self.towns()
        return self._by_city[city]

    def _town(self, city: Space) -> Town:
        town, point, weights = Town(city, self.survey), halted(city), self.weights
        if self.penniless.home[point].turns_with(0) == NEVER:
            prices = [each.price for each in self.paying.home[point].itineraries]
            town.return_fare = min(prices, default=0)
        # With a usual purse and not the player's own, so that spending changes no plan.
        town.turns_home = min(self.purse(self.outlay).turns_home[point], 2 * FAR_ENOUGH)
        for other in range(self.map.first_town, self.map.cities):
            if other != city:
                turns = self.paying.to_stop(other)[point].turns_with(self.fare)
                town.neighbours.append(Neighbour(other, min(turns, FAR_ENOUGH)))
        town.neighbours.sort(key=_nearness)
        nearest = [each.turns for each in town.neighbours[:3]]
        first, second, third = nearest + [0.0] * (3 - len(nearest))
        town.least_remoteness = weights.next_token * first + weights.later_tokens * (second + third)
        town.best_contents = weights.gem * self.wealth(max(town.premiums))
        town.best_welcome = weights.windfall * self.wealth(self.survey.windfall(city))
        return town


class Travellers(Cache):
    """One for each state of affairs that changes a player's speed or prices."""

    def __init__(self, book: StarRulebook, weights: Weights, rules: str) -> None:
        self.weights = weights
        self.throws = Throws(book)
        self._book = book
        self._rules = rules
        self._is_charged = False
        self._known: dict[str, dict[int, Traveller]] = {}  # first by character
        self._by_terms: dict[object, Traveller] = {}

    def grow(self, size: int) -> None:
        JUDGES.charge(self, size)
        if not self._is_charged:  # from now on the budget holds it, and with it the rulebook
            JUDGES.charge(self, RULEBOOK_BYTES)
            self._is_charged = True
            _BY_RULES.setdefault(self._rules, self)

    def forget(self) -> None:
        for traveller in list(self._by_terms.values()):
            traveller.drop_purses()
        self._known, self._by_terms, self._is_charged = {}, {}, False
        if _BY_RULES.get(self._rules) is self:
            del _BY_RULES[self._rules]

    def like(self, game: Star, player: Player) -> Traveller:
        key = price(game, BANKNOTE) * len(game.seats) + player.seat
        key = 4 * key + (2 if player.has_star else 0) + (1 if game.only_islands_left() else 0)
        character = player.answers.character
        name = "" if character is None else character.key
        known = self._known.get(name)
        if known is None:
            known = self._known[name] = {}
        traveller = known.get(key)
        if traveller is None:
            new = Traveller(self, Survey(self._book, game, player, self.weights))
            terms = new.terms()
            if terms not in self._by_terms:
                self.grow(TRAVELLER_BYTES)
                new.settle_in()
            traveller = known[key] = self._by_terms.setdefault(terms, new)
        return traveller


_BY_RULES: Final[dict[str, Travellers]] = {}


def travellers_for(book: StarRulebook, weights: Weights) -> Travellers:
    """Shared with rematches: the order of picking changes nobody's speed or prices."""
    rules = json.dumps(
        [id(book.map), book.players, repr(weights), book.settings | {"pick_order": []}]
    )
    return _BY_RULES.get(rules) or Travellers(book, weights, rules)
