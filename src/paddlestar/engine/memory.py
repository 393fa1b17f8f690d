"""What rules remember. Rules are shared between games, so their numbers lie in `game.notes`."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from paddlestar.engine.game import Game
from paddlestar.engine.rulebook import Rulebook


@mypyc_attr(serializable=True)
class SeatHolder:
    """A game's class for a player derives from this, so that it can stand for its seat."""

    seat: int


class Note:
    """A number for each player, at first 0."""

    def __init__(self, book: Rulebook) -> None:
        self.index = book.reserve_notes(book.players)

    def of(self, game: Game, player: SeatHolder | int) -> int:
        return game.notes[self.index + (player if isinstance(player, int) else player.seat)]

    def write(self, game: Game, player: SeatHolder | int, number: int) -> None:
        game.notes[self.index + (player if isinstance(player, int) else player.seat)] = number


class Flag:
    """Something that, once it has happened in a game, stays so."""

    def __init__(self, book: Rulebook) -> None:
        self.index = book.reserve_notes(1)

    def is_set(self, game: Game) -> bool:
        return game.notes[self.index] != 0

    def set(self, game: Game) -> None:
        game.notes[self.index] = 1
