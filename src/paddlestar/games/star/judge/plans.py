"""The best plan from a point of the timetable: to go home, or to go for one of the tokens."""

from typing import Final

from paddlestar.games.star.board import CAIRO, NOWHERE, Space
from paddlestar.games.star.classic.tokens import BLANK, GEMS, HORSESHOE, STAR
from paddlestar.games.star.game import Star
from paddlestar.games.star.judge.timetable import NEVER, POINTS, Point, Timetable, halted
from paddlestar.games.star.judge.traveller import Traveller
from paddlestar.games.star.judge.weights import Weights
from paddlestar.games.star.player import Player

HOMEWARD: Final = 100.0  # having what wins is better than any hunt for it
STRANDED: Final = -100.0  # with no way to anything that is worth going for
TOKENS_AHEAD: Final = 3
FAR_ENOUGH: Final = 6.0  # turns; a token that is further off does not make a city any worse


class Plans:
    """Made for one decision, during which it remembers what it has worked out."""

    def __init__(self, game: Star, player: Player, traveller: Traveller, weights: Weights) -> None:
        self.game = game
        self.player = player
        self.traveller = traveller
        self.weights = weights
        self.is_homeward = player.is_homeward()
        book = game.book
        self.turns_to_try = 1 / book.die.odds(book.tokens.lowest_face(game, player))
        self._best: dict[int, float] = {}
        self._appeal: dict[Space, float] = {}

    def best(self, point: Point, money: int) -> float:
        key = money * POINTS + point
        if key not in self._best:
            plan = self._going_home(point, money) if self.is_homeward else STRANDED
            self._best[key] = plan if plan > STRANDED else self._hunting(point, money)
        return self._best[key]

    def wealth(self, money: int) -> float:
        """The turns that money will save, on tokens and tickets. The first pounds save most."""
        weights = self.weights
        return weights.riches * money / (money + weights.comfort * self.traveller.outlay)

    def wealth_in(self, city: Space, money: int) -> float:
        if money < self.traveller.return_fares[city]:
            return self.wealth(money) - self.weights.marooned
        return self.wealth(money)

    def appeal(self, city: Space) -> float:
        """What it is worth to have turned over this token rather than another."""
        if city not in self._appeal:
            self._appeal[city] = self._contents(city) - self._remoteness(city)
        return self._appeal[city]

    def _timetable(self, money: int) -> Timetable:
        traveller = self.traveller
        return traveller.paying if money >= traveller.fare else traveller.penniless

    def _turns_home(self, point: Point, money: int) -> float:
        turns = self._timetable(money).home[point].turns_with(money)
        return turns if turns < NEVER else self.traveller.penniless.home[point].turns_with(0)

    def _going_home(self, point: Point, money: int) -> float:
        return HOMEWARD - self._turns_home(point, money) + self.weights.thrift * self.wealth(money)

    def _hunting(self, point: Point, money: int) -> float:
        best = self._best_token(self._timetable(money), point, money)
        if best == STRANDED:  # the money will run out on the way
            best = self._best_token(self.traveller.penniless, point, 0)
        return best if best > STRANDED else STRANDED + self.wealth(money)

    def _best_token(self, timetable: Timetable, point: Point, money: int) -> float:
        best = STRANDED
        at_most = self._at_token(CAIRO, money)
        for journey in timetable.outward(point):
            if not self.game.has_token(journey.city):
                continue
            if at_most - journey.quickest <= best:
                break
            for itinerary in journey.itineraries:
                if itinerary.price > money:
                    break
                plan = self._at_token(journey.city, money - itinerary.price) - itinerary.turns
                if plan > best:
                    best = max(best, plan + self.appeal(journey.city))
        return best

    def _at_token(self, city: Space, money: int) -> float:
        """Arriving with that much, to buy it at once or to try for it in later turns."""
        trying = self.wealth_in(city, money) - self.turns_to_try
        change = money - self.traveller.token_price
        return trying if change < 0 else max(trying, self.wealth_in(city, change))

    def _contents(self, city: Space) -> float:
        game, player, weights = self.game, self.player, self.weights
        tokens, left = game.book.tokens, game.tokens_left
        extra = 0
        for gem in GEMS:
            usual = tokens.worth(game, player, gem, NOWHERE)
            extra += left[gem.target] * (tokens.worth(game, player, gem, city) - usual)
        delay = left[BLANK.target] * game.book.slave_coast.turns_lost(BLANK, city)
        gain = self.wealth(player.money + extra // sum(left)) - self.wealth(player.money)
        contested = weights.contested if game.rivals_at(player, city) else 0.0
        return weights.gem * gain - delay / sum(left) - contested

    def _remoteness(self, city: Space) -> float:
        game, weights = self.game, self.weights
        left = game.tokens_left
        if game.star_found:
            urgency = weights.race_home * (left[STAR.target] + left[HORSESHOE.target])
        else:
            urgency = weights.way_home * left[STAR.target]
        table = self.traveller.paying
        purse = self.traveller.outlay  # not the player's own, so that spending changes no plan
        turns = urgency / sum(left) * min(self._turns_home(halted(city), purse), 2 * FAR_ENOUGH)
        counted = 0
        for journey in table.outward(halted(city)):
            if journey.city != city and game.has_token(journey.city):
                onward = min(journey.turns_with(self.traveller.fare), FAR_ENOUGH)
                turns += onward * (weights.later_tokens if counted else weights.next_token)
                counted += 1
                if counted == TOKENS_AHEAD:
                    break
        return turns
