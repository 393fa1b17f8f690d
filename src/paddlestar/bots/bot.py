"""What every bot is."""

from random import Random
from typing import Any, SupportsIndex

from mypy_extensions import mypyc_attr

from paddlestar.engine.game import Game
from paddlestar.engine.move import Move
from paddlestar.engine.settings import whole_number
from paddlestar.errors import IllegalMove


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
        return moves[0] if len(moves) == 1 else self.pick(game, int(seat), moves)

    def pick(self, game: Game, seat: int, moves: tuple[Move, ...]) -> Move:
        """One of the seat's legal moves, when there are several."""
        raise NotImplementedError
