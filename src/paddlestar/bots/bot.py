"""What every bot is."""

from random import Random
from typing import Any, SupportsIndex

from mypy_extensions import mypyc_attr

from paddlestar.engine.game import Game
from paddlestar.engine.move import Move
from paddlestar.engine.settings import whole_number
from paddlestar.errors import IllegalMove, brief


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """A subclass writes `pick`, and draws any chance from `self.rng` so that a seed repeats."""

    def __init__(self, seed: Any = None) -> None:
        number = whole_number(seed)  # `Random` refuses NumPy's integers
        self.rng = Random(seed if number is None else number)

    def choose(self, game: Game, seat: SupportsIndex) -> Move:
        """A legal move. It leaves the game as it was, and uses only what the seat may see."""
        moves = game.legal_moves(seat)
        if not moves:
            raise IllegalMove("game_over" if game.is_over else "not_your_move", seat=int(seat))
        if len(moves) == 1:
            return moves[0]
        picked = self.pick(game, seat if isinstance(seat, int) else int(seat), moves)
        return picked if isinstance(picked, Move) else _written(picked, moves)

    def pick(self, game: Game, seat: int, moves: tuple[Move, ...]) -> object:
        """One of the seat's legal moves, or its notation, when there are several."""
        raise NotImplementedError


def _written(notation: object, moves: tuple[Move, ...]) -> Move:
    for move in moves:
        if move.text == notation:
            return move
    raise IllegalMove("illegal_move", move=brief(notation), legal=[move.text for move in moves])


def play_out(game: Game, bots: list[Bot], rng: Random) -> Game:
    """Plays the game to its end, with a bot for each seat and `rng` for chance.

    The bots are shown the game itself, secrets and all, so it is for those that are trusted.
    """
    while not game.is_over:
        if game.is_chance:
            game.play(None, game.sample_chance(rng))
        else:
            seat = game.to_move()[0]
            game.play(seat, bots[seat].choose(game, seat))
    return game
