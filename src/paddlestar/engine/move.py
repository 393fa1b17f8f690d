"""A move, and the list of those that have been played."""

from __future__ import annotations

import re
from typing import Any, Final

from mypy_extensions import mypyc_attr

CHANCE: Final = -1  # the "seat" that rolls dice and turns tokens


@mypyc_attr(acyclic=True)  # so the garbage collector can skip the many tables of moves
class Move:
    """Made once and shared, so moves compare by identity. `str` gives the rulebook's notation.

    `named_move` makes a plain one. A game's subclass has a `__reduce__` of its own.
    """

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return named_move, (self.text,)


_NAMED: Final[dict[str, Move]] = {}


def named_move(text: str) -> Move:
    """The one move with that notation, whose first word is its verb."""
    return _NAMED.get(text) or _NAMED.setdefault(text, Move(text))


class Correction(Move):
    """A referee puts something right: `correct 1 money 500`. It is played with chance's seat.

    Unlike other moves it is made when it is needed, and no list of moves holds it.
    """

    def __init__(self, seat: int, what: str, value: str) -> None:
        super().__init__(f"correct {seat} {what} {value}")
        self.seat = seat
        self.what = what
        self.value = value

    def __reduce__(self) -> tuple[Any, ...]:
        return Correction, (self.seat, self.what, self.value)


def read_correction(notation: str) -> Correction | None:
    found = re.fullmatch(r"correct ([0-9]) ([a-z]{1,20}) ([!-~]{1,60})", notation)
    return None if found is None else Correction(int(found[1]), found[2], found[3])


def is_correction(move: object) -> bool:
    """Of a move or its notation."""
    return str(move).startswith("correct ")


class Played:
    """The latest move, linked to those before it: copies of a game share their past for free."""

    def __init__(self, before: Played | None, seat: int, move: Move) -> None:
        self.before = before
        self.seat = seat
        self.move = move

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, because pickle would recurse once for each link.
        return link, (unlink(self),)


def unlink(played: Played | None) -> list[tuple[int, Move]]:
    """Each (seat, move), from the first."""
    moves = []
    while played is not None:
        moves.append((played.seat, played.move))
        played = played.before
    moves.reverse()
    return moves


def link(moves: list[tuple[int, Move]]) -> Played | None:
    played = None
    for seat, move in moves:
        played = Played(played, seat, move)
    return played
