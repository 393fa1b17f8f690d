"""Which tokens each player can hope to turn over next, and when."""

from math import exp
from typing import Final

from mypy_extensions import mypyc_attr

from paddlestar.games.star.classic.captors import Captors
from paddlestar.games.star.game import Star
from paddlestar.games.star.judge.timetable import NEVER, Point, halted
from paddlestar.games.star.judge.traveller import Prospect, Purse, Traveller
from paddlestar.games.star.player import Player

WIDTHS: Final = (4, 2, 1)  # the tokens that are tried at each stop of a tour
FADING: Final = 0.22  # how fast a token's worth falls with each turn that it takes
LONGEST: Final = 16.0  # turns; any longer is as bad


def logistic(odds: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, odds))))


@mypyc_attr(acyclic=True)
class Runner:
    """A player, with times that are counted in rounds from now."""

    def __init__(self, game: Star, player: Player, traveller: Traveller) -> None:
        self.player = player
        self.traveller = traveller
        self.purse = traveller.purse(player.money)
        players, now = len(game.order), game.turns_in_round - 1
        place = game.order.index(player.seat)
        self.queue = (place - now) % players / players
        self.has_moved = place < now  # in this round
        self.wait = player.skip + (game.book.need(Captors).wait() if player.held else 0.0)
        self.starts: list[tuple[Point, float]] = []  # on the timetable, and the turns to each
        if game.map.is_stop(player.space):
            self.starts.append((halted(player.space), 0.0))
        else:
            for way in traveller.approaches[player.space]:
                self.starts.append((way.point, way.turns_on_deck if player.on_deck else way.turns))
        self.turns_home = self.turns_home_with(self.purse)
        # Where a round is played out, it is the round of a homecoming that counts.
        lag = float(self.has_moved) if game.book.finishes_round else self.queue
        self.race_clock = lag + self.wait
        self.home_at = 0.0 if player.has_won else self.race_clock + max(1.0, self.turns_home)
        self.reaches = [NEVER] * game.map.cities  # when it could have each token turned over
        self.soonest = NEVER
        self.claims = [0.0] * game.map.cities  # how likely it is to go for each next

    def turns_home_with(self, purse: Purse) -> float:
        turns = LONGEST
        for point, way in self.starts:
            turns = min(turns, way + purse.turns_home[point])
        return turns

    def survey(self, face_down: int) -> None:
        """Fills in `reaches`, `soonest` and `claims`, for a player who hunts."""
        clock, reaches = self.queue + self.wait, self.reaches
        for point, way in self.starts:
            for prospect in self.purse.prospects(point):
                if face_down & prospect.bit:
                    when, city = clock + max(1.0, way + prospect.turns), prospect.town.city
                    if when < reaches[city]:
                        reaches[city] = when
                        self.soonest = min(self.soonest, when)
        total = 0.0
        for city, when in enumerate(reaches):
            if when < min(NEVER, self.soonest + 3.0):
                claim = exp(1.5 * (self.soonest - when))
                self.claims[city] = claim
                total += claim
        for city, claim in enumerate(self.claims):
            if claim > 0.0:
                self.claims[city] = claim / total


@mypyc_attr(acyclic=True)
class Tour:
    """A few tokens in a row. Each counts for less the later it comes, or if a rival may take it."""

    def __init__(self) -> None:
        self.worth = 0.0
        self.finds = 0.0
        self.remoteness = 0.0  # the finds, each times the turns home from it
        self.first_at = LONGEST
        self.first_is_free = 0.0  # the chance that no rival has it by then
        self.change = 0  # the money that is left after the first


class Touring:
    """Finds one runner's best tour. `deadline` is when a rival should be home, if any is bound."""

    def __init__(self, runner: Runner, runners: list[Runner], deadline: float) -> None:
        self.runner = runner
        self.rivals = [each for each in runners if each is not runner and each.soonest < NEVER]
        self.deadline = deadline

    def best(self, face_down: int) -> Tour:
        best = Tour()
        for point, way in self.runner.starts:
            tour = self._from(point, self.runner.purse, way, face_down, 0)
            if tour.worth > best.worth:
                best = tour
        return best

    def _from(self, point: Point, purse: Purse, turns: float, face_down: int, stop: int) -> Tour:
        best, to_try = Tour(), WIDTHS[stop]
        for prospect in purse.prospects(point):
            if face_down & prospect.bit:
                tour = self._by(prospect, max(1.0, turns + prospect.turns), face_down, stop)
                if tour.worth > best.worth:
                    best = tour
                to_try -= 1
                if to_try == 0:
                    break
        return best

    def _by(self, prospect: Prospect, turns: float, face_down: int, stop: int) -> Tour:
        runner, city = self.runner, prospect.town.city
        purse = runner.traveller.purse(prospect.change)
        is_last = stop + 1 == len(WIDTHS)
        left = face_down ^ prospect.bit
        tour = Tour() if is_last else self._from(halted(city), purse, turns, left, stop + 1)
        when = runner.queue + runner.wait + turns
        free = 1.0
        for rival in self.rivals:
            if rival.claims[city] > 0.0:
                free *= 1 - rival.claims[city] * logistic(1.5 * (when - rival.reaches[city]))
        home = min(LONGEST, purse.turns_home[halted(city)])
        find = free * exp(-FADING * when)
        if self.deadline < NEVER:
            spare = self.deadline - (runner.race_clock + turns + home)
            tour.worth += free * logistic(spare / (0.5 + 0.12 * self.deadline))
        else:
            tour.worth += find * (1.3 - 0.05 * home)
            if is_last:  # and there will be more, the sooner for having money
                tour.worth += exp(-FADING * when) * (0.8 + 0.3 * purse.wealth)
        tour.finds += find
        tour.remoteness += find * home
        tour.first_at, tour.first_is_free, tour.change = min(LONGEST, when), free, prospect.change
        return tour
