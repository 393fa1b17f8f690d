"""Dice. A roll is a move of chance, whose `target` is its value in thousandths."""

from typing import Final

from paddlestar.games.star.moves import StarMove, move

ONE: Final = 1000  # values are kept in thousandths, so that they are exact


def rounded(value: int) -> int:
    """To the nearest whole number, halves up."""
    return (value + ONE // 2) // ONE


def face(roll: StarMove) -> int:
    return rounded(roll.target)


class Die:
    """Rolls that are all equally likely."""

    def __init__(self, rolls: list[StarMove]) -> None:
        self.rolls = rolls
        self.verb = rolls[0].verb
        self.outcomes = tuple((roll, 1 / len(rolls)) for roll in rolls)
        self._at_least = [sum(face(roll) >= n for roll in rolls) / len(rolls) for n in range(8)]

    def odds(self, lowest_face: int) -> float:
        """The chance of that face or a higher one."""
        return self._at_least[max(0, min(7, lowest_face))]


PLAIN_DIE: Final = Die([move("die", str(pips), pips * ONE) for pips in range(1, 7)])
