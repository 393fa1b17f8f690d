"""The bot that looks ahead."""

from math import inf
from time import monotonic
from typing import Any, Final

from paddlestar.bots.bot import Bot
from paddlestar.bots.search import Exhausted, Option, Search, ranked
from paddlestar.engine.game import Game
from paddlestar.engine.judge import Effort
from paddlestar.engine.move import Move

TABLE_SECONDS: Final = 0.6  # with room to spare for the step that it is in
SURE_ENOUGH: Final = 0.4  # the odds of the guesses that must be tried before a move is dropped


class Candidate:
    """A move, and the share of the win that it has brought on the guesses so far."""

    def __init__(self, option: Option, effort: Effort) -> None:
        self.move = option.move
        self.doubt = effort.trust * option.shortfall
        self.total = 0.0
        self.odds = 0.0

    def worth(self) -> float:
        """However well the judge likes a move that is sure to lose, any hope is better."""
        share = self.total / self.odds if self.total > 0.0 else -1.0
        return share - self.doubt


class HardBot(Bot):
    """Tries the judge's better moves on the same guesses at what is secret.

    `seconds` cuts a move short on a slow machine. Without it, a seed repeats.
    """

    def __init__(self, seed: Any = None, seconds: float | None = None) -> None:
        super().__init__(seed)
        self.seconds = seconds

    def pick(self, game: Game, seat: int, moves: tuple[Move, ...]) -> Move:
        deadline = inf if self.seconds is None else monotonic() + self.seconds
        judge = game.rulebook.judge()
        forecaster, search = judge.forecaster, Search(judge, seat, deadline)
        options = search.shortlist(game, ranked(judge, game, seat), forecaster.effort.moves)
        if len(options) == 1:
            return options[0].move
        candidates = [Candidate(option, forecaster.effort) for option in options]
        candidates = _compare(search, forecaster.guesses(game, seat, self.rng), candidates)
        if not candidates:  # there was no time to try even one
            return options[0].move
        whim = forecaster.effort.whim if forecaster.is_secret(options[0].move) else 0.0
        worths = [each.worth() + whim * self.rng.random() for each in candidates]
        return candidates[worths.index(max(worths))].move


def _compare(
    search: Search, guesses: list[tuple[Game, float]], candidates: list[Candidate]
) -> list[Candidate]:
    """Those still in the running when the guesses or the effort run out, all tried alike."""
    seat = search.searcher
    for guess, odds in guesses:
        found: list[float] = []
        try:
            for candidate in candidates:
                found.append(search.after(guess, seat, candidate.move)[seat])
        except Exhausted:
            if candidates[0].odds > 0.0:
                return candidates
            return _credit(candidates[: len(found)], found, odds)
        candidates = _credit(candidates, found, odds)
        if candidates[0].odds >= SURE_ENOUGH:
            floor = max([each.worth() for each in candidates]) - search.forecaster.effort.hopeless
            candidates = [each for each in candidates if each.worth() >= floor]
        if len(candidates) == 1:
            break
    return candidates


def _credit(candidates: list[Candidate], shares: list[float], odds: float) -> list[Candidate]:
    for index, candidate in enumerate(candidates):
        candidate.total += odds * shares[index]
        candidate.odds += odds
    return candidates
