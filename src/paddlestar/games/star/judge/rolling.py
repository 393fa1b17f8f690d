"""What moving by the die is worth: after the roll, and on average before it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from paddlestar.games.star.classic.captors import Captors
from paddlestar.games.star.classic.going import Going
from paddlestar.games.star.paths import Stride
from paddlestar.games.star.space import NOWHERE, Space

if TYPE_CHECKING:
    from paddlestar.games.star.judge.appraisal import Appraisal
from paddlestar.games.star.judge.throws import Throws
from paddlestar.games.star.judge.timetable import NEVER
from paddlestar.games.star.moves import STAY, StarMove
from paddlestar.games.star.paths import End


@mypyc_attr(acyclic=True)
class Rolling:
    def __init__(self, appraisal: Appraisal, throws: Throws, money: int) -> None:
        self.appraisal = appraisal
        self.game = appraisal.game
        self.player = appraisal.player
        self.throws = throws
        self.money = money
        self.boost: Callable[[Stride], None] | None = None  # one that is being considered

    # After the roll.

    def choice(self, going: Going, move: StarMove) -> float:
        if move is STAY:
            return self.appraisal.staying(self.money)
        if move.verb != "go":
            return self.player.answers.owners[move].detour_worth(self, move, going)
        end = going.end_at(self.game, move.target)
        assert end is not None
        return self._ending(going, end)

    def best(self, going: Going) -> float:
        best = -NEVER
        for end in going.reach(self.game).ends:
            best = max(best, self._ending(going, end))
        if best == -NEVER or going.stride.allowance == 0:
            best = max(best, self.choice(going, STAY))
        for rule in self.player.answers.detours.rules:
            for move in rule.detours(self.game, self.player, going):
                best = max(best, self.choice(going, move))
        return best

    def keeping(self, roll: StarMove, way: int) -> float:
        """Of a roll that has been seen, and that the player may choose to keep."""
        book = self.game.book
        prize = book.questions.roll_prize.ask(roll)
        captors = book.need(Captors)
        if self.player.held and not captors.frees(roll):
            return self.appraisal.staying(self.money + prize) - captors.wait()
        richer = Rolling(self.appraisal, self.throws, self.money + prize)
        return richer.rolled(roll, way, NOWHERE)

    def rolled(self, roll: StarMove, way: int, first_step: Space) -> float:
        travel = self.game.book.travel
        stride = travel.stride(self.game, self.player, roll, way)
        stride.first_step = first_step
        if self.boost is not None:
            self.boost(stride)
        return self.best(Going(travel.key, stride))

    def _ending(self, going: Going, end: End) -> float:
        money = self.money - going.fares(self.game, self.player, end)
        if money < 0:
            return -NEVER
        for rule in self.player.answers.toll.rules:
            money -= rule.toll(self.game, self.player, end.paths[0], money)
        return self.appraisal.arriving(end.space, money, on_deck=not going.pays_fares)

    # Before the roll.

    def expected(self, way: int) -> float:
        for rule in self.player.answers.expected_roll.rules:
            if (worth := rule.expected_roll(self, way)) is not None:
                return worth
        return self.average(way, NOWHERE)

    def average(self, way: int, first_step: Space) -> float:
        bonus = self.game.book.travel.bonus(self.game, self.player)
        throws = self.throws.with_bonus(bonus)
        if self.player.answers.rolls_twice.ask():
            return _better_of_two([(self.rolled(roll, way, first_step), p) for roll, p in throws])
        average = 0.0
        for roll, chance in throws:
            average += chance * self.rolled(roll, way, first_step)
        return average


def _better_of_two(outcomes: list[tuple[float, float]]) -> float:
    average = worse = 0.0
    for worth, chance in sorted(outcomes):
        average += worth * chance * (2 * worse + chance)
        worse += chance
    return average
