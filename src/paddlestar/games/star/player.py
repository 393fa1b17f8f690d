"""One player's pawn and belongings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from paddlestar.engine.memory import SeatHolder
from paddlestar.games.star.space import NOWHERE

if TYPE_CHECKING:
    from paddlestar.games.star.answers import Answers


@mypyc_attr(serializable=True)
class Player(SeatHolder):
    def __init__(self, seat: int, answers: Answers) -> None:
        self.seat = seat
        self.answers = answers  # the rules that apply to this player, their character's too
        self.space = NOWHERE
        self.start = NOWHERE
        self.money = 0
        self.turns = 0  # begun so far, lost ones too
        self.skip = 0
        self.goes_again = False  # once their turn is over
        self.held = False
        self.on_deck = False
        self.has_star = False
        self.horseshoes = 0
        self.has_late_horseshoe = False
        self.has_won = False

    @property
    def at(self) -> int:
        """For plug-ins, which compare it with `SPACE`. Only in Africa is it the same as `space`."""
        return NOWHERE if self.space == NOWHERE else self.answers.book.public_numbers[self.space]

    def is_homeward(self) -> bool:
        """Whether reaching a start would win."""
        return self.has_star or self.has_late_horseshoe

    def copy(self) -> Player:
        other = Player(self.seat, self.answers)
        other.space = self.space
        other.start = self.start
        other.money = self.money
        other.turns = self.turns
        other.skip = self.skip
        other.goes_again = self.goes_again
        other.held = self.held
        other.on_deck = self.on_deck
        other.has_star = self.has_star
        other.horseshoes = self.horseshoes
        other.has_late_horseshoe = self.has_late_horseshoe
        other.has_won = self.has_won
        return other
