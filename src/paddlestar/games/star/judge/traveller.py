"""How fast, and at what price, one kind of player gets about. The rules are asked once."""

from typing import Final

from paddlestar.games.star.answers import Answers
from paddlestar.games.star.board import CAIRO, CITIES, STOPS, Space, is_city
from paddlestar.games.star.classic.captors import Captors
from paddlestar.games.star.classic.deck_passage import DeckPassage
from paddlestar.games.star.game import Star
from paddlestar.games.star.house.island_passage import only_islands_left
from paddlestar.games.star.house.tintti import Tintti
from paddlestar.games.star.judge.stretches import Stretch, stretches
from paddlestar.games.star.judge.timetable import NEVER, Leg, Point, halted, passing, timetable
from paddlestar.games.star.judge.weights import Weights
from paddlestar.games.star.money import BANKNOTE, price
from paddlestar.games.star.paths import LAND
from paddlestar.games.star.player import Player

TIMETABLED: Final = ("fly", "train")  # a hijack comes and goes with the Bandit's fortunes
PLENTY: Final = 10**9
SAMPLES: Final = 6  # rolls, evenly spread over the die


class Approach:
    """From a dot to a point of the timetable."""

    def __init__(self, point: Point, turns: float, turns_on_deck: float) -> None:
        self.point = point
        self.turns = turns
        self.turns_on_deck = turns_on_deck


class Traveller:
    def __init__(self, game: Star, model: Player, weights: Weights) -> None:
        """`model` is a stand-in, who is moved about the board to ask for prices."""
        book = game.book
        survey = Survey(game, model, weights)
        tickets = survey.tickets()
        self.fare = price(game, book.travel.fare)
        self.token_price = price(game, book.tokens.token_price)
        dearest = max([leg[2] for leg in tickets], default=0)
        self.outlay = max(BANKNOTE, self.token_price + self.fare + dearest)
        self.paying = timetable(tuple(tickets + survey.ways(PLENTY)))
        self.penniless = timetable(tuple(tickets + survey.ways(0)))
        self.approaches = [[survey.approach(each) for each in ways] for ways in survey.stretches]
        self.return_fares = [self._return_fare(city) for city in range(CITIES)]

    def _return_fare(self, city: Space) -> int:
        """The least that it takes to get home: nothing, unless the poor can be stranded."""
        if self.penniless.home[halted(city)].turns_with(0) < NEVER:
            return 0
        return min([each.price for each in self.paying.home[halted(city)].itineraries], default=0)


class Travellers:
    """One for each state of affairs that changes a player's speed or prices."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._known: dict[Answers, dict[int, Traveller]] = {}

    def like(self, game: Star, player: Player) -> Traveller:
        key = price(game, BANKNOTE) * len(game.seats) + player.seat
        key = 4 * key + 2 * int(player.has_star) + int(only_islands_left(game))
        known = self._known.get(player.answers)
        if known is None:
            known = self._known[player.answers] = {}
        traveller = known.get(key)
        if traveller is None:
            model = Player(player.seat, player.answers)
            model.at, model.money, model.has_star = CAIRO, PLENTY, player.has_star
            model.turns = -1  # in no turn, so with no boost
            traveller = known[key] = Traveller(game, model, self.weights)
        return traveller


class Survey:
    """Works out the legs of a timetable."""

    def __init__(self, game: Star, model: Player, weights: Weights) -> None:
        book = game.book
        self.game = game
        self.model = model
        self.weights = weights
        self.stretches = stretches(book.routes)
        self.deck = book.find(DeckPassage)
        self.captors = book.need(Captors)
        rolls = book.die.rolls
        sample = [rolls[(2 * n + 1) * len(rolls) // (2 * SAMPLES)] for n in range(SAMPLES)]
        strides = [book.travel.stride(game, model, roll, LAND) for roll in sample]
        pips = [stride.allowance for stride in strides]
        if isinstance(model.answers.character, Tintti):
            pips = [max(first, second) for first in pips for second in pips]
        self.land_pace = sum(pips) / len(pips) + strides[0].land_bonus
        self.sea_pace = sum(pips) / len(pips) + strides[0].sea_bonus
        self.dead_end = strides[0].dead_end

    def tickets(self) -> list[Leg]:
        game, model = self.game, self.model
        legs: list[Leg] = []
        for city in range(CITIES):
            model.at = city
            for rule in model.answers.opening_moves:
                for move in rule.opening_moves(game, model):
                    if move.verb in TIMETABLED and not game.why_not(rule, model, move):
                        fare = rule.cost(game, model, move)
                        legs.append((halted(city), halted(move.target), fare, 1.0))
        return legs

    def ways(self, money: int) -> list[Leg]:
        """By land and sea, for one who has that much."""
        legs: list[Leg] = []
        for stop in range(STOPS):
            legs.append((passing(stop), halted(stop), 0, 0.0))
            for stretch in self.stretches[stop]:
                fare = self._fare(stop, stretch, money)
                way = self.approach(stretch)
                stagger = self.weights.stagger if stop == self.dead_end else 0.0
                if fare <= money:
                    legs.append((halted(stop), way.point, fare, way.turns + stagger))
                    if self._runs_on(stretch):
                        legs.append((passing(stop), way.point, fare, way.turns - self.weights.halt))
                elif self.deck is not None:
                    legs.append((halted(stop), halted(stretch.stop), 0, way.turns_on_deck))
        return legs

    def approach(self, stretch: Stretch) -> Approach:
        steps, stop = len(stretch.spaces), stretch.stop
        dangers = [at for at in stretch.spaces if self.captors.holds(self.game, self.model, at)]
        risk = self.weights.hazard * len(dangers)
        pace = self.sea_pace if stretch.by_sea else self.land_pace
        on_deck = 0 if self.deck is None else (steps + self.deck.steps - 1) // self.deck.steps
        point = passing(stop) if self._runs_on(stretch) and stop != self.dead_end else halted(stop)
        return Approach(point, self.weights.halt + steps / pace + risk, on_deck + risk)

    def _runs_on(self, stretch: Stretch) -> bool:
        """Whether a path along it can pass through the stops at its ends."""
        return self.game.book.travel.is_mixed or not stretch.by_sea

    def _fare(self, stop: Space, stretch: Stretch, money: int) -> int:
        book = self.game.book
        if is_city(stop):
            for passage in book.routes.passages[stop]:
                if passage.step == stretch.spaces[0]:
                    return book.travel.fare_for(self.game, self.model, passage, money)
        return 0
