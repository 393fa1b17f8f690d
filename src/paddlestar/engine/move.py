"""A move, and the list of those that have been played."""

from __future__ import annotations

from typing import Any, Final

CHANCE: Final = -1  # the "seat" that rolls dice and turns tokens


class Move:
    """Made once and shared, so moves compare by identity. `str` gives the rulebook's notation.

    A game's subclass has a `__reduce__` that leads back to the shared instance.
    """

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"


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
