"""The best plan from a point of the timetable: to go home, for a token, or on an errand."""

from typing import Final

from mypy_extensions import mypyc_attr

from paddlestar.games.star.classic.tokens import BLANK, GEMS, HORSESHOE, STAR
from paddlestar.games.star.game import Star
from paddlestar.games.star.judge.errands import Errand, errands
from paddlestar.games.star.judge.timetable import NEVER, Point, halted
from paddlestar.games.star.judge.traveller import Purse, Town, Traveller
from paddlestar.games.star.judge.weights import Weights
from paddlestar.games.star.player import Player
from paddlestar.games.star.space import NOWHERE, Space

HOMEWARD: Final = 100.0  # having what wins is better than any hunt for it
STRANDED: Final = -100.0  # with no way to anything that is worth going for
TOKENS_AHEAD: Final = 3
ASTRAY: Final = 20.0  # worse than any real carry, so that it never dithers outside the city


@mypyc_attr(acyclic=True)
class Plan:
    def __init__(self, worth: float, goal: Space) -> None:
        self.worth = worth
        self.goal = goal


@mypyc_attr(acyclic=True)
class Plans:
    """Made for one decision, during which it remembers what it has worked out."""

    def __init__(self, game: Star, player: Player, traveller: Traveller, weights: Weights) -> None:
        self.game = game
        self.player = player
        self.traveller = traveller
        self.weights = weights
        self.is_homeward = player.is_homeward()
        self.errands = errands(game, player, traveller)
        self._trips = [each for each in self.errands if each.pounds or each.turns > weights.halt]
        self._known: dict[int, Plan] = {}
        self._tokens = sum(game.tokens_left)
        stars, horseshoes = game.tokens_left[STAR.target], game.tokens_left[HORSESHOE.target]
        if game.star_found:
            self._urgency = weights.race_home * (stars + horseshoes) / max(1, self._tokens)
        else:
            self._urgency = weights.way_home * stars / max(1, self._tokens)
        self._appeals = [NEVER] * game.map.cities

    def ahead(self, point: Point, purse: Purse) -> Plan:
        """For a player who is on the way to that point."""
        key = purse.money * len(purse.turns_home) + point
        plan = self._known.get(key)
        if plan is None:
            plan = self._known[key] = self.best(point, purse, NOWHERE)
        return plan

    def best(self, point: Point, purse: Purse, arrived: Space) -> Plan:
        """Nothing more is to be had for arriving where the player has `arrived`."""
        if self.is_homeward and purse.turns_home[point] < NEVER:
            return Plan(self.at_home(purse) - purse.turns_home[point], NOWHERE)
        plan = self._hunt(point, purse, arrived)
        for errand in self._trips:
            if errand.stop != arrived and (worth := self._by(errand, point, purse)) > plan.worth:
                plan = Plan(worth, errand.stop)
        return plan

    def _by(self, errand: Errand, point: Point, purse: Purse) -> float:
        best = -NEVER
        for itinerary in purse.timetable.to_stop(errand.stop)[point].itineraries:
            if itinerary.price > purse.money:
                break
            richer = self.traveller.purse(purse.money - itinerary.price + errand.pounds)
            onward = self._hunt(halted(errand.stop), richer, errand.stop)
            best = max(best, onward.worth + errand.turns - itinerary.turns)
        return best

    def _hunt(self, point: Point, purse: Purse, arrived: Space) -> Plan:
        best, goal, face_down = STRANDED + purse.wealth, NOWHERE, self.game.face_down
        for prospect in purse.prospects(point):
            if prospect.best_from_here <= best:
                break
            town = prospect.town
            if (
                face_down & prospect.bit
                and prospect.at_best - self._urgency * town.turns_home > best
            ):
                worth = prospect.worth + self.appeal(town)
                if town.is_eventful and town.city != arrived and worth + town.best_welcome > best:
                    worth += self._welcome(town, prospect.change)
                if worth > best:
                    best, goal = worth, town.city
        return Plan(best, goal)

    def at_home(self, purse: Purse) -> float:
        return HOMEWARD + self.weights.thrift * purse.wealth

    def appeal(self, town: Town) -> float:
        """What it is worth to have turned over this token rather than another."""
        appeal = self._appeals[town.city]
        if appeal == NEVER:
            appeal = self._appeals[town.city] = self._contents(town) - self._remoteness(town)
        return appeal

    def _welcome(self, town: Town, money: int) -> float:
        """What the rules do to whoever arrives there."""
        game, player, traveller, city = self.game, self.player, self.traveller, town.city
        worth = -traveller.wealth(money) - ASTRAY * player.answers.chance_of_carry(player, city)
        worth -= player.answers.delay(game, player, city, money)
        money += player.answers.windfall(game, player, city, money)
        worth += traveller.wealth(money)
        return worth if worth < 0.0 else min(town.best_welcome, self.weights.windfall * worth)

    def _contents(self, town: Town) -> float:
        game, player, weights = self.game, self.player, self.weights
        worth = 0.0
        if town.has_premium:
            premium = 0
            for index, gem in enumerate(GEMS):
                premium += game.tokens_left[gem.target] * town.premiums[index]
            richer = self.traveller.wealth(player.money + premium // self._tokens)
            worth += weights.gem * (richer - self.traveller.wealth(player.money))
        if turns := game.book.slave_coast.turns_lost(BLANK, town.city):
            worth -= turns * game.tokens_left[BLANK.target] / self._tokens
        for other in game.seats:
            if other.space == town.city and other is not player:
                return worth - weights.contested
        return worth

    def _remoteness(self, town: Town) -> float:
        weights, face_down = self.weights, self.game.face_down
        turns = self._urgency * town.turns_home
        counted = 0
        for neighbour in town.neighbours:
            if face_down & neighbour.bit:
                turns += neighbour.turns * (weights.later_tokens if counted else weights.next_token)
                counted += 1
                if counted == TOKENS_AHEAD:
                    return turns
        # The last tokens are no better for having no others near.
        farthest = town.neighbours[-1].turns
        turns += farthest * weights.later_tokens * (TOKENS_AHEAD - max(1, counted))
        return turns if counted else turns + farthest * weights.next_token
