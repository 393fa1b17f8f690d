"""A die's rolls, with one standing for all that do the same."""

from paddlestar.games.star.dice import ONE, face, rounded
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.rulebook import StarRulebook


class Throws:
    """The rare rolls that win a prize are left out."""

    def __init__(self, book: StarRulebook) -> None:
        prize = book.questions.roll_prize
        self.rolls = [roll for roll in book.die.rolls if not prize.ask(roll)] or book.die.rolls
        self.by_face = [_nearest(self.rolls, pips * ONE) for pips in range(1, 7)]
        self._known: dict[int, list[tuple[StarMove, float]]] = {}

    def with_bonus(self, bonus: int) -> list[tuple[StarMove, float]]:
        """One for each face and allowance, with the odds of them all."""
        known = self._known.get(bonus)
        if known is None:
            alike: dict[tuple[int, int], list[StarMove]] = {}
            for roll in self.rolls:
                alike.setdefault((face(roll), rounded(roll.target + bonus)), []).append(roll)
            known = [(rolls[0], len(rolls) / len(self.rolls)) for rolls in alike.values()]
            self._known[bonus] = known
        return known


def _nearest(rolls: list[StarMove], value: int) -> StarMove:
    misses = [abs(roll.target - value) for roll in rolls]
    return rolls[misses.index(min(misses))]
