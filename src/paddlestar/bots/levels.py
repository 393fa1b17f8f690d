"""The bots that come with the games."""

from paddlestar.bots.bot import Bot
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move


class RandomBot(Bot):
    def pick(self, game: Game, seat: int, moves: tuple[Move, ...]) -> Move:
        return self.rng.choice(moves)


class NormalBot(Bot):
    """Plays what the game's judge likes best, without looking ahead."""

    def pick(self, game: Game, seat: int, moves: tuple[Move, ...]) -> Move:
        scores = game.rulebook.judge().scores(game, seat)
        top = max(scores)
        best = [index for index, score in enumerate(scores) if score == top]
        return moves[best[0] if len(best) == 1 else self.rng.choice(best)]
