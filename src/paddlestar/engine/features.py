"""A game as a learning agent is shown it: the position as numbers, and which moves were secret."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

from paddlestar.engine.data import Json
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move

Blocks = dict[str, list[float]]

MOST_COUNTED: Final = 10  # of anything small, such as turns to wait
HALF_WAY: Final = 20  # the number that reads as 0.5, where a game knows no better


class Features:
    """Made once for a rulebook."""

    def blocks(self, view: Any, seat: int) -> Blocks:
        """Numbers from 0 to 1. Each name always has as many, and only the view goes into them.

        Unless a game says otherwise, they are the view's own numbers and flags.
        """
        players = [view["players"][each] for each in from_own_seat(seat, len(view["players"]))]
        return _numbers_in(view) | side_by_side([_numbers_in(player) for player in players])

    def has_secrets(self) -> bool:
        return False

    def secrets(self, game: Game, seat: int) -> dict[int, tuple[Move, ...]]:
        """The moves that the seat has not seen, by number, with all that each might have been."""
        return {}


def one_hot(value: object, kinds: Sequence[object]) -> list[float]:
    numbers = [0.0] * len(kinds)
    if value in kinds:
        numbers[kinds.index(value)] = 1.0
    return numbers


def flags(facts: Iterable[object]) -> list[float]:
    return [1.0 if fact else 0.0 for fact in facts]


def share(count: int, most: int) -> float:
    return max(0.0, min(1.0, count / max(1, most)))


def counted(count: int) -> float:
    return share(count, MOST_COUNTED)


def from_own_seat(seat: int, players: int) -> list[int]:
    """The seats with the observer's first, so that one agent can play any of them."""
    return [(seat + step) % players for step in range(players)]


def side_by_side(players: list[Blocks]) -> Blocks:
    return {name: [number for each in players for number in each[name]] for name in players[0]}


def _numbers_in(fields: Json) -> Blocks:
    return {
        name: [float(value) if isinstance(value, bool) else share(value, value + HALF_WAY)]
        for name, value in fields.items()
        if isinstance(value, int)
    }
