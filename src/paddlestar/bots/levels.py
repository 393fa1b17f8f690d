"""The bots that do not look ahead."""

from random import Random
from typing import Any, Final

from paddlestar.bots.bot import Bot
from paddlestar.engine.game import Game
from paddlestar.engine.judge import Judge
from paddlestar.engine.move import Move

IMPULSIVENESS: Final = 0.75  # how often a child gives in to temptation


class RandomBot(Bot):
    def pick(self, game: Game, seat: int, moves: tuple[Move, ...]) -> Move:
        return self.rng.choice(moves)


class EasyBot(Bot):
    """Knows what it is about, but is often carried away by what looks like fun."""

    def pick(self, game: Game, seat: int, moves: tuple[Move, ...]) -> Move:
        judge = game.rulebook.judge()
        scores = judge.scores(game, seat)
        if self.rng.random() < IMPULSIVENESS:
            for index, temptation in enumerate(judge.temptations(game, seat)):
                scores[index] += temptation
        return moves[_best(scores, self.rng)]


class NormalBot(Bot):
    """Plays what the game's judge likes best. Tuning gives it a judge with other opinions."""

    def __init__(self, seed: Any = None, judge: Judge | None = None) -> None:
        super().__init__(seed)
        self.judge = judge

    def pick(self, game: Game, seat: int, moves: tuple[Move, ...]) -> Move:
        judge = game.rulebook.judge() if self.judge is None else self.judge
        return moves[_best(judge.scores(game, seat), self.rng)]


def _best(scores: list[float], rng: Random) -> int:
    """The index of the highest. Lots are drawn among equals."""
    best, top, equals = 0, scores[0], 0
    for index, score in enumerate(scores):
        if score > top:
            best, top, equals = index, score, 1
        elif score == top:
            equals += 1
    if equals == 1:
        return best
    return rng.choice([index for index, score in enumerate(scores) if score == top])
