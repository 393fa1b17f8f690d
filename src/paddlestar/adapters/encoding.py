"""Moves as action numbers, views as arrays, and the result as rewards."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from paddlestar.bots.search import final_shares
from paddlestar.engine.data import View
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move
from paddlestar.engine.rulebook import Rulebook
from paddlestar.engine.settings import whole_number
from paddlestar.errors import IllegalMove, brief


class Numbering:
    def __init__(self, moves: Iterable[Move]) -> None:
        self.moves = list(moves)
        self.numbers = {move.text: number for number, move in enumerate(self.moves)}

    def __len__(self) -> int:
        return len(self.moves)

    def move(self, action: object) -> Move:
        number = whole_number(action)
        if number is None or not 0 <= number < len(self.moves):
            raise IllegalMove("unknown_action", action=brief(action), last=len(self.moves) - 1)
        return self.moves[number]

    def of(self, moves: Iterable[Move | str]) -> list[int]:
        return sorted(self.numbers[str(move)] for move in moves)


class Encoding:
    def __init__(self, rulebook: Rulebook) -> None:
        box, opening = rulebook.box, rulebook.new_game()
        self.rulebook = rulebook
        self.actions = Numbering(opening.all_moves())
        self.outcomes = Numbering(rulebook.outcomes.values())
        self.features = box.features(rulebook)
        self.layout: dict[str, slice] = {}
        self.size = 0
        for name, block in self.features.blocks(opening.view(0), 0).items():
            self.layout[name] = slice(self.size, self.size + len(block))
            self.size += len(block)

    def __reduce__(self) -> tuple[Any, ...]:
        return encoding_of, (self.rulebook,)

    def array(self, view: View, seat: int) -> NDArray[np.float32]:
        numbers = chain.from_iterable(self.features.blocks(view, seat).values())
        return np.fromiter(numbers, np.float32, self.size)


@lru_cache(maxsize=64)
def encoding_of(rulebook: Rulebook) -> Encoding:
    return Encoding(rulebook)


def win_shares(game: Game) -> list[float]:
    return final_shares(game) if game.is_over else [0.0] * game.players
