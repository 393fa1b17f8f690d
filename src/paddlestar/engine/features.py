"""A game as a learning agent is shown it: the position as numbers, and which moves were secret."""

from collections.abc import Iterable, Sequence

from paddlestar.engine.data import Json
from paddlestar.engine.game import Game
from paddlestar.engine.move import Move

Blocks = dict[str, list[float]]


class Features:
    """Made once for a rulebook."""

    def blocks(self, view: Json, seat: int) -> Blocks:
        """Numbers from 0 to 1. Each name always has as many, and only the view goes into them."""
        raise NotImplementedError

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


def from_own_seat(seat: int, players: int) -> list[int]:
    """The seats with the observer's first, so that one agent can play any of them."""
    return [(seat + step) % players for step in range(players)]


def side_by_side(players: list[Blocks]) -> Blocks:
    return {name: [number for each in players for number in each[name]] for name in players[0]}
