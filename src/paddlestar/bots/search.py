"""Looks ahead to the next position at rest, and asks who would win from there."""

from math import inf
from time import monotonic
from typing import Final

from paddlestar.engine.game import Game
from paddlestar.engine.judge import Judge
from paddlestar.engine.move import Move

NOBODY: Final = -1
FORECAST_WORK: Final = 10  # a forecast takes about as long as this many moves


class Exhausted(Exception):
    """The search has run out of work or of time."""


class Option:
    """A legal move, and how far below its favourite the judge scores it."""

    def __init__(self, move: Move, shortfall: float) -> None:
        self.move = move
        self.shortfall = shortfall


def ranked(judge: Judge, game: Game, seat: int) -> list[Option]:
    """From the judge's favourite down."""
    moves = game.moves_of(seat)
    if len(moves) == 1:
        return [Option(moves[0], 0.0)]
    scores = judge.scores(game, seat)
    top = max(scores)
    options = [Option(move, top - scores[index]) for index, move in enumerate(moves)]
    options.sort(key=_shortfall)
    return options


def _shortfall(option: Option) -> float:
    return option.shortfall


def final_shares(game: Game) -> list[float]:
    """A win that k seats share counts 1/k."""
    winners = game.winners
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(game.players)]


class Search:
    """Chance is averaged, the `searcher` makes the best of it, and the rest play as `normal`."""

    def __init__(self, judge: Judge, searcher: int = NOBODY, deadline: float = inf) -> None:
        self.judge = judge
        self.forecaster = judge.forecaster
        self.searcher = searcher
        self.deadline = deadline
        self.work_left = judge.forecaster.effort.work
        self._known: dict[object, list[float]] = {}

    def after(self, game: Game, seat: int | None, move: Move) -> list[float]:
        """Each seat's share of the win, if that move is made."""
        self.work_left -= 1
        if self.work_left < 0 or (self.deadline < inf and monotonic() > self.deadline):
            raise Exhausted
        after = game.copy()
        after.play(seat, move)
        return self.chances(after)

    def chances(self, game: Game) -> list[float]:
        if game.is_over:
            return final_shares(game)
        fingerprint = self.forecaster.fingerprint(game)
        if fingerprint is None:
            return self._work_out(game)
        known = self._known.get(fingerprint)
        if known is None:
            known = self._known[fingerprint] = self._work_out(game)
        return known

    def _work_out(self, game: Game) -> list[float]:
        if self.forecaster.is_at_rest(game):
            self.work_left -= FORECAST_WORK
            return self.forecaster.forecast(game)
        if game.is_chance:
            return self._average(game)
        return self._choice(game, game.to_move()[0])

    def _average(self, game: Game) -> list[float]:
        average = [0.0] * game.players
        for outcome, odds in self.forecaster.outcomes(game):
            for seat, share in enumerate(self.after(game, None, outcome)):
                average[seat] += odds * share
        return average

    def _choice(self, game: Game, seat: int) -> list[float]:
        effort = self.forecaster.effort
        best: list[float] = []
        top = -inf
        for option in self._follow_ups(game, seat):
            chances = self.after(game, seat, option.move)
            worth = chances[seat] - effort.trust * option.shortfall
            if worth > top:
                best, top = chances, worth
        return best

    def _follow_ups(self, game: Game, seat: int) -> list[Option]:
        forecaster = self.forecaster
        everything = ranked(self.judge, game, seat)
        options = [
            each for each in everything if forecaster.may_follow(game, each.move)
        ] or everything
        most = forecaster.effort.follow_ups if seat == self.searcher else 1
        return self.shortlist(game, options, most)

    def shortlist(self, game: Game, options: list[Option], most: int) -> list[Option]:
        """The first of these options, and the next best that deserve a look."""
        forecaster, favourite = self.forecaster, options[0]
        found = [favourite]
        for option in options[1:]:
            if (
                len(found) == most
                or option.shortfall > favourite.shortfall + forecaster.effort.margin
            ):
                break
            if forecaster.may_try(game, option.move, favourite.move):
                found.append(option)
        return found
