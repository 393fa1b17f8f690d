"""What a place and a purse are worth to one player, as the game stands."""

from typing import Final

from paddlestar.games.star.board import Space, is_start, is_stop
from paddlestar.games.star.classic.tokens import BUY, GEMS, ROBBER
from paddlestar.games.star.game import Star
from paddlestar.games.star.house.bandit import Bandit, loot_from
from paddlestar.games.star.judge.plans import HOMEWARD, Plans
from paddlestar.games.star.judge.timetable import NEVER, halted
from paddlestar.games.star.judge.traveller import Traveller
from paddlestar.games.star.judge.weights import Weights
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player

WON: Final = 2 * HOMEWARD


class Appraisal:
    """Made for one decision. Every worth is that of a position at the end of this turn."""

    def __init__(self, game: Star, player: Player, traveller: Traveller, weights: Weights) -> None:
        self.game = game
        self.player = player
        self.traveller = traveller
        self.weights = weights
        self.plans = Plans(game, player, traveller, weights)
        self.bandit: Player | None = None
        for other in game.seats:
            if other is not player and isinstance(other.answers.character, Bandit):
                self.bandit = other

    def standing(self, space: Space, money: int, on_deck: bool = False) -> float:
        if is_stop(space):
            return self.plans.best(halted(space), money)
        best = -NEVER
        for approach in self.traveller.approaches[space]:
            turns = approach.turns_on_deck if on_deck else approach.turns
            best = max(best, self.plans.best(approach.point, money) - turns)
        return best

    def staying(self, money: int) -> float:
        return self.standing(self.player.at, money, self.player.on_deck)

    def spending(self, pounds: int) -> float:
        """The turns that it costs to part with that much."""
        money = self.player.money
        return self.staying(money) - self.staying(money - pounds) if pounds else 0.0

    def arriving(self, space: Space, money: int, on_deck: bool = False) -> float:
        game, player = self.game, self.player
        for rule in player.answers.diversion:
            space = rule.diversion(space)
        if is_start(space) and self.plans.is_homeward:
            return WON + self.plans.wealth(money)
        delay = 0.0
        for rule in player.answers.delay_at:
            delay += rule.delay_at(game, player, space, money)
        for rule in player.answers.windfall_at:
            money += rule.windfall_at(game, player, space, money)
        worth = self.standing(space, money, on_deck)
        if risk := self._chance_of_robbery(space):
            worth -= risk * (worth - self.standing(space, money - loot_from(money), on_deck))
        return worth - delay

    def turning_over(self, money: int) -> float:
        """The token where the player stands, with that much left after any price."""
        game, player = self.game, self.player
        if not self.plans.is_homeward:
            return self.plans.appeal(player.at) + self.plans.wealth_in(player.at, money)
        # On the way home, a token is only a gamble for the price of a ticket.
        tokens = game.book.tokens
        worth = 0.0
        for token, chance in tokens.outcomes(game):
            after = money
            if token is ROBBER:
                after = max(0, money - tokens.robber_loss(game, player))
            elif token in GEMS:
                after = money + tokens.worth(game, player, token, player.at)
            delay = game.book.slave_coast.turns_lost(token, player.at)
            worth += chance * (self.staying(after) - delay)
        return worth

    def turning_over_now(self, move: StarMove) -> float:
        """What a closing `buy` or `try` gains over leaving the token for later."""
        plans, city, money = self.plans, self.player.at, self.player.money
        change = money - self.traveller.token_price if move is BUY else money
        if plans.is_homeward:
            gain = self.turning_over(change) - self.staying(money)
        else:
            outlay = plans.wealth_in(city, money) - plans.wealth_in(city, change)
            gain = plans.turns_to_try - outlay
        return gain if move is BUY else gain / plans.turns_to_try

    def starting(self, city: Space) -> float:
        """Those who start together will be after the same tokens."""
        crowd = len(self.game.rivals_at(self.player, city))
        return self.standing(city, self.player.money) - self.weights.crowding * crowd

    def _chance_of_robbery(self, space: Space) -> float:
        bandit, book = self.bandit, self.game.book
        if bandit is None or bandit.skip or bandit.held or bandit.has_won:
            return 0.0
        steps = book.routes.distance(bandit.at, space)
        if steps == 0:
            return 0.0
        overshoots = 0.0 if is_stop(space) else book.die.odds(steps + 1)
        return self.weights.caution * (book.die.odds(steps) - overshoots)
