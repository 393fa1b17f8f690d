"""The best plan from a point of the timetable: to go home, or to go for one of the tokens."""

from typing import Final

from mypy_extensions import mypyc_attr

from paddlestar.games.star.classic.tokens import BLANK, GEMS, HORSESHOE, STAR
from paddlestar.games.star.game import Star
from paddlestar.games.star.judge.timetable import NEVER, Point
from paddlestar.games.star.judge.traveller import Purse, Town, Traveller
from paddlestar.games.star.judge.weights import Weights
from paddlestar.games.star.player import Player
from paddlestar.games.star.space import NOWHERE, Space

HOMEWARD: Final = 100.0  # having what wins is better than any hunt for it
STRANDED: Final = -100.0  # with no way to anything that is worth going for
TOKENS_AHEAD: Final = 3
ASTRAY: Final = 20.0  # worse than any real carry, so that it never dithers outside the city


@mypyc_attr(acyclic=True)
class Plans:
    """Made for one decision, during which it remembers what it has worked out."""

    def __init__(self, game: Star, player: Player, traveller: Traveller, weights: Weights) -> None:
        self.game = game
        self.player = player
        self.traveller = traveller
        self.weights = weights
        self.is_homeward = player.is_homeward()
        self.goal = NOWHERE  # the town of the last plan to beat the one before it
        self._tokens = 0
        for left in game.tokens_left:
            self._tokens += left
        stars, horseshoes = game.tokens_left[STAR.target], game.tokens_left[HORSESHOE.target]
        if game.star_found:
            self._urgency = weights.race_home * (stars + horseshoes) / max(1, self._tokens)
        else:
            self._urgency = weights.way_home * stars / max(1, self._tokens)
        self._appeals = [NEVER] * game.map.cities

    def best(self, point: Point, purse: Purse, to_beat: float, arrived: Space = NOWHERE) -> float:
        """The best plan's worth, or `to_beat` if that is more. The player has `arrived` there."""
        if self.is_homeward and purse.turns_home[point] < NEVER:
            return max(to_beat, self.at_home(purse) - purse.turns_home[point])
        best, face_down = max(to_beat, STRANDED + purse.wealth), self.game.face_down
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
                    best, self.goal = worth, town.city
        return best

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
