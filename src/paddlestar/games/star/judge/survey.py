"""Asks the rules how fast, and at what price, one kind of player gets about."""

from typing import Final

from paddlestar.games.star.classic.captors import Captors
from paddlestar.games.star.classic.deck_passage import DeckPassage
from paddlestar.games.star.game import Star
from paddlestar.games.star.judge.stretches import Stretch, stretches
from paddlestar.games.star.judge.timetable import Leg, Point, halted, passing
from paddlestar.games.star.judge.weights import Weights
from paddlestar.games.star.money import BANKNOTE, price
from paddlestar.games.star.paths import LAND
from paddlestar.games.star.player import Player
from paddlestar.games.star.rulebook import StarRulebook
from paddlestar.games.star.space import Space, as_bits

PLENTY: Final = 10**9
SAMPLES: Final = 6  # rolls, evenly spread over the die


class Approach:
    """From a space, along one stretch, to a point of the timetable."""

    def __init__(self, point: Point, turns: float, turns_on_deck: float, by_sea: bool) -> None:
        self.point = point
        self.turns = turns
        self.turns_on_deck = turns_on_deck
        self.by_sea = by_sea
        self.fare = 0


class Survey:
    """It moves a stand-in about a new game, so that no game's accidents get into the tables.

    Of the real one it takes the prices, the star, and whether only islands have tokens.
    """

    def __init__(self, book: StarRulebook, real: Star, player: Player, weights: Weights) -> None:
        self.game = game = book.new_game()
        self.map = book.map
        self.home = book.map.starts - 1  # where the stand-in waits
        if real.only_islands_left():
            game.face_down = as_bits(self.map.islands)
        for each in game.seats:
            each.space, each.money = self.home, 0
        self.model = model = game.seats[player.seat]
        model.answers = book.answers_for(player.answers.character)
        model.money, model.has_star = PLENTY, player.has_star
        model.turns = -1  # in no turn, so with no boost
        self.weights = weights
        self.inflation = price(real, BANKNOTE) / max(1, price(game, BANKNOTE))
        self.stretches = stretches(book.routes)
        self.deck = book.find(DeckPassage)
        self.captors = book.need(Captors)
        rolls = book.die.rolls
        sample = [rolls[(2 * n + 1) * len(rolls) // (2 * SAMPLES)] for n in range(SAMPLES)]
        strides = [book.travel.stride(game, model, roll, LAND) for roll in sample]
        pips = [stride.allowance for stride in strides]
        if model.answers.rolls_twice.ask():
            pips = [max(first, second) for first in pips for second in pips]
        pace = max(1, sum(pips)) / len(pips)
        self.land_pace = pace + strides[0].land_bonus
        self.sea_pace = pace + strides[0].sea_bonus
        self.dead_end = strides[0].dead_end
        self.halts = strides[0].halts_in_cities

    def today(self, pounds: int) -> int:
        """What a price of the new game has become in the real one."""
        return round(pounds * self.inflation)

    def tickets(self) -> list[Leg]:
        game, model = self.game, self.model
        legs: list[Leg] = []
        for city in range(self.map.cities):
            model.space = city
            for rule in model.answers.on[city].opening_moves.rules:
                for move in rule.opening_moves(game, model):
                    if game.book.verb_of(move).is_timetabled and not game.why_not(
                        rule, model, move
                    ):
                        fare = self.today(rule.cost(game, model, move))
                        legs.append((halted(city), halted(move.target), fare, 1.0))
        model.space = self.home
        return legs

    def ways(self, money: int) -> list[Leg]:
        """By land and sea, for one who has that much."""
        legs: list[Leg] = []
        for stop in range(self.map.stops):
            legs.append((passing(self.map, stop), halted(stop), 0, 0.0))
            for stretch in self.stretches[stop]:
                fare = self._fare(stop, stretch, money)
                way = self._approach(stretch)
                stagger = self.weights.stagger if stop == self.dead_end else 0.0
                if fare <= money:
                    legs.append((halted(stop), way.point, fare, way.turns + stagger))
                    if self._runs_on(stretch):
                        legs.append(
                            (
                                passing(self.map, stop),
                                way.point,
                                fare,
                                way.turns - self.weights.halt,
                            )
                        )
                elif self.deck is not None:
                    legs.append((halted(stop), halted(stretch.stop), 0, way.turns_on_deck))
        return legs

    def approaches(self, space: Space) -> list[Approach]:
        found = []
        for stretch in self.stretches[space]:
            way = self._approach(stretch)
            way.fare = self._fare(space, stretch, PLENTY)
            found.append(way)
        return found

    def is_eventful(self, city: Space) -> bool:
        """Whether arriving there pays, costs, delays or may carry off."""
        game, model, answers = self.game, self.model, self.model.answers
        for money in (0, PLENTY):
            if answers.windfall(game, model, city, money) or answers.delay(
                game, model, city, money
            ):
                return True
        return answers.chance_of_carry(model, city) > 0.0

    def windfall(self, city: Space) -> int:
        game, model = self.game, self.model
        return model.answers.windfall(game, model, city, 0)

    def gifts(self) -> list[tuple[Space, int]]:
        stops = [stop for stop in range(self.map.stops) if not self.is_diverted(stop)]
        return [(stop, self.windfall(stop)) for stop in stops if self.windfall(stop) > 0]

    def is_diverted(self, city: Space) -> bool:
        """Whether nobody like this can ever stand there."""
        answers = self.model.answers
        return answers.landing(city) != city or answers.chance_of_carry(self.model, city) > 0.999

    def _approach(self, stretch: Stretch) -> Approach:
        steps, stop = len(stretch.spaces), stretch.stop
        dangers = [at for at in stretch.spaces if self.captors.holds(self.game, self.model, at)]
        risk = self.weights.hazard * len(dangers)
        pace = self.sea_pace if stretch.by_sea else self.land_pace
        on_deck = 0 if self.deck is None else (steps + self.deck.steps - 1) // self.deck.steps
        point = (
            passing(self.map, stop)
            if self._runs_on(stretch) and stop != self.dead_end
            else halted(stop)
        )
        turns = self.weights.halt + steps / pace + risk
        return Approach(point, turns, on_deck + risk, stretch.by_sea)

    def _runs_on(self, stretch: Stretch) -> bool:
        """Whether a path along it can pass through the stops at its ends."""
        if self.halts and self.map.is_city(stretch.stop):
            return False
        return self.game.book.travel.is_mixed or not stretch.by_sea

    def _fare(self, space: Space, stretch: Stretch, money: int) -> int:
        book = self.game.book
        if self.map.is_city(space):
            for passage in book.routes.passages[space]:
                if passage.step == stretch.spaces[0]:
                    return self.today(book.travel.fare_for(self.game, self.model, passage, money))
        return 0
