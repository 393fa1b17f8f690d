"""What moving by the die is worth: after the roll, and on average before it."""

from mypy_extensions import mypyc_attr

from paddlestar.games.star.board import NOWHERE, Space
from paddlestar.games.star.classic.captors import Captors
from paddlestar.games.star.classic.going import Going
from paddlestar.games.star.house.character import Booster
from paddlestar.games.star.house.lucky_rolls import LuckyRolls
from paddlestar.games.star.house.sailor import CONGO, EXITS, TO_ROLL, VIA_CONGO, Sailor, onward
from paddlestar.games.star.house.tintti import Keep, Tintti
from paddlestar.games.star.judge.appraisal import Appraisal
from paddlestar.games.star.judge.throws import Throws
from paddlestar.games.star.judge.timetable import NEVER
from paddlestar.games.star.moves import STAY, StarMove
from paddlestar.games.star.paths import End


@mypyc_attr(acyclic=True)
class Rolling:
    def __init__(self, appraisal: Appraisal, throws: Throws, money: int) -> None:
        """`money` is what the player will have when the die is cast."""
        self.appraisal = appraisal
        self.game = appraisal.game
        self.player = appraisal.player
        self.throws = throws
        self.money = money
        self.booster: Booster | None = None  # the character whose boost is being considered

    # After the roll.

    def choice(self, going: Going, move: StarMove) -> float:
        if move is STAY:
            return self.appraisal.staying(self.money)
        end = going.end_at(self.game, move.target)
        if end is not None and move.verb == "go":
            return self._ending(going, end)
        if end is not None and move is VIA_CONGO:
            return self._drunk(end.spare)
        if move.verb == "shortcut":
            return self.appraisal.arriving(move.target, self.money)
        return -NEVER

    def best(self, going: Going) -> float:
        best = -NEVER
        for end in going.reach(self.game).ends:
            best = max(best, self._ending(going, end))
        if best == -NEVER or going.stride.allowance == 0:
            best = max(best, self.choice(going, STAY))
        for rule in self.player.answers.detours:
            for move in rule.detours(self.game, self.player, going):
                best = max(best, self.choice(going, move))
        return best

    def keeping(self, step: Keep, roll: StarMove) -> float:
        book = self.game.book
        lucky = book.find(LuckyRolls)
        prize = 0 if lucky is None else lucky.luck_of(roll.target)[1]
        captors = book.need(Captors)
        if self.player.held and not captors.frees(roll):
            return self.appraisal.staying(self.money + prize) - captors.wait()
        richer = Rolling(self.appraisal, self.throws, self.money + prize)
        return richer.rolled(roll, step.way, NOWHERE)

    def rolled(self, roll: StarMove, way: int, first_step: Space) -> float:
        travel = self.game.book.travel
        stride = travel.stride(self.game, self.player, roll, way)
        stride.first_step = first_step
        if self.booster is not None:
            self.booster.add_boost(stride)
        return self.best(Going(travel.key, stride))

    def _ending(self, going: Going, end: End) -> float:
        money = self.money - going.fares(self.game, self.player, end)
        if money < 0:
            return -NEVER
        for rule in self.player.answers.toll:
            money -= rule.toll(self.game, self.player, end.paths[0], money)
        return self.appraisal.arriving(end.space, money, on_deck=not going.pays_fares)

    # Before the roll.

    def expected(self, way: int) -> float:
        if self.player.at == CONGO and isinstance(self.player.answers.character, Sailor):
            return self._drunk(TO_ROLL)
        return self._average(way, NOWHERE)

    def leaving_congo(self, way_out: Space, spare: int) -> float:
        travel = self.game.book.travel
        if spare == TO_ROLL:
            return self._average(travel.any_way(), way_out)
        return self.best(onward(self.game, way_out, spare))

    def _drunk(self, spare: int) -> float:
        """One face for each exit, and one that lets him choose."""
        exits = [self.leaving_congo(way_out, spare) for way_out in EXITS]
        total = max(exits)
        for worth in exits:
            total += worth
        return total / (len(exits) + 1)

    def _average(self, way: int, first_step: Space) -> float:
        bonus = self.game.book.travel.bonus(self.game, self.player)
        throws = self.throws.with_bonus(bonus)
        if isinstance(self.player.answers.character, Tintti):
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
