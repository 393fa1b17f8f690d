"""What a place and a purse are worth to one player, as the game stands."""

from typing import Final

from mypy_extensions import mypyc_attr

from paddlestar.engine.rule import Chooser
from paddlestar.games.star.classic.tokens import BUY, GEMS, ROBBER
from paddlestar.games.star.game import Star
from paddlestar.games.star.judge.casting import merit
from paddlestar.games.star.judge.plans import Plan, Plans
from paddlestar.games.star.judge.rolling import Rolling
from paddlestar.games.star.judge.timetable import NEVER, halted
from paddlestar.games.star.judge.traveller import Traveller
from paddlestar.games.star.judge.weights import Weights
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.paths import LAND, SEA
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import NEEDLESS, StarRule
from paddlestar.games.star.space import NOWHERE, Space

MOST_CARRIES: Final = 3  # in a row, that it thinks through


@mypyc_attr(acyclic=True)
class Appraisal:
    """Made for one decision. Every worth is that of a position at the end of this turn."""

    def __init__(self, game: Star, player: Player, traveller: Traveller, weights: Weights) -> None:
        self.game = game
        self.map = game.map
        self.player = player
        self.traveller = traveller
        self.weights = weights
        self.plans = Plans(game, player, traveller, weights)
        self.robber: Player | None = None  # the rival who may take its money
        if game.book.characters:
            for other in game.seats:
                if other is not player and other.answers.loot_from.rules:
                    self.robber = other

    def standing(self, space: Space, money: int, on_deck: bool = False) -> float:
        return self.plan_at(space, money, on_deck).worth

    def plan_at(self, space: Space, money: int, on_deck: bool) -> Plan:
        purse = self.traveller.purse(money)
        if self.map.is_stop(space):
            return self.plans.best(halted(space), purse, space)
        best, goal = -NEVER, NOWHERE
        for approach in self.traveller.approaches[space]:
            plan = self.plans.ahead(approach.point, purse)
            worth = plan.worth - (approach.turns_on_deck if on_deck else approach.turns)
            if worth > best:
                best, goal = worth, plan.goal
        return Plan(best, goal)

    def setting_off(self, way: int, money: int) -> Plan:
        """Roughly what a roll is worth: by the timetable, and not face by face."""
        best, goal = -NEVER, NOWHERE
        for approach in self.traveller.approaches[self.player.space]:
            if way != (LAND if approach.by_sea else SEA) and approach.fare <= money:
                plan = self.plans.ahead(approach.point, self.traveller.purse(money - approach.fare))
                if plan.worth - approach.turns > best:
                    best, goal = plan.worth - approach.turns, plan.goal
        return Plan(best + 1.0, goal)

    def staying(self, money: int) -> float:
        return self.standing(self.player.space, money, self.player.on_deck)

    def spending(self, pounds: int) -> float:
        """The turns that it costs to part with that much."""
        money = self.player.money
        return self.staying(money) - self.staying(money - pounds) if pounds else 0.0

    def money_after(self, by: Chooser, move: StarMove) -> int:
        return self.player.money - by.cost(self.game, self.player, move)

    def gain(self, turns: float, price: int) -> float:
        """Of a move aside that wins so many turns at that price. One that breaks even is left."""
        return turns - self.spending(price) + NEEDLESS

    def delaying(self, rivals: list[Player], turns: int) -> float:
        """What it is worth that these lose so many turns."""
        game, weights, worth = self.game, self.weights, 0.0
        for rival in rivals:
            if not rival.has_won:
                each = (
                    weights.alarm if rival.is_homeward() else weights.spite / (len(game.seats) - 1)
                )
                worth += each * (game.skip_after(rival, turns) - rival.skip)
        return worth

    def playing(self, character: StarRule | None) -> float:
        return merit(self.game, self.player.seat, character, self.traveller.owner)

    def rolling(self, money: int) -> Rolling:
        """`money` is what the player will have when the die is cast."""
        return Rolling(self, self.traveller.owner.throws, money)

    def arriving(self, space: Space, money: int, on_deck: bool = False, carried: int = 0) -> float:
        game, player = self.game, self.player
        space = player.answers.landing(space)
        if self.map.is_goal(space) and self.plans.is_homeward:
            return self.plans.at_home(self.traveller.purse(money)) + self.weights.haste
        delay = player.answers.delay(game, player, space, money)
        money += player.answers.windfall(game, player, space, money)
        here = self.standing(space, money, on_deck)
        if self.robber is not None:
            here -= self._dread(self.robber, space, money, here)
        for errand in self.plans.errands:
            if errand.stop == space:
                here += errand.turns
        worth = here
        if carried < MOST_CARRIES:
            for rule in player.answers.on[space].carries.rules:
                for there, odds in rule.carries(player, space):
                    worth += odds * (self.arriving(there, money, False, carried + 1) - here)
        return worth - delay

    def _dread(self, robber: Player, space: Space, money: int, worth: float) -> float:
        risk = self.weights.caution * self.chance_of_robbery(space)
        if risk == 0.0:
            return 0.0
        return risk * (worth - self.standing(space, money - robber.answers.loot_from.ask(money)))

    def turning_over(self, money: int) -> float:
        """The token where the player stands, with that much left after any price."""
        game, player = self.game, self.player
        if not self.plans.is_homeward:
            town = self.traveller.town(player.space)
            return self.plans.appeal(town) + self.traveller.wealth_in(town, money)
        # On the way home, a token is only a gamble for the price of a ticket.
        tokens = game.book.tokens
        worth = 0.0
        for token, chance in tokens.outcomes(game):
            after = money
            if token is ROBBER:
                after = max(0, money - tokens.robber_loss(game, player))
            elif token in GEMS:
                after = money + tokens.worth(game, player, token, player.space)
            delay = game.book.slave_coast.turns_lost(token, player.space)
            worth += chance * (self.staying(after) - delay)
        return worth

    def turning_over_now(self, move: StarMove) -> float:
        """What a closing `buy` or `try` gains over leaving the token for later."""
        traveller, money = self.traveller, self.player.money
        change = money - traveller.token_price if move is BUY else money
        if self.plans.is_homeward:
            gain = self.turning_over(change) - self.staying(money)
        else:
            town = traveller.town(self.player.space)
            outlay = traveller.wealth_in(town, money) - traveller.wealth_in(town, change)
            gain = self.turns_to_try() - outlay
        return gain if move is BUY else gain / self.turns_to_try()

    def turns_to_try(self) -> float:
        book = self.game.book
        return 1 / book.die.odds(book.tokens.lowest_face(self.game, self.player))

    def starting(self, city: Space) -> float:
        """Those who start together will be after the same tokens."""
        crowd = len(self.game.rivals_at(self.player, city))
        return self.standing(city, self.player.money) - self.weights.crowding * crowd

    def chance_of_robbery(self, space: Space) -> float:
        robber, chance = self.robber, 0.0
        if robber is not None:
            for rule in robber.answers.chance_to_rob.rules:
                chance += rule.chance_to_rob(self.game, robber, space)
        return chance
