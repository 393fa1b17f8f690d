"""The Sailor is at home at sea, and loses his way in Congo."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.event import Event
from paddlestar.engine.settings import percent, setting
from paddlestar.games.star.classic.going import Going
from paddlestar.games.star.classic.travel import RollToMove
from paddlestar.games.star.dice import face
from paddlestar.games.star.house.character import Booster
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.paths import Stride
from paddlestar.games.star.player import Player
from paddlestar.games.star.routes import Passage
from paddlestar.games.star.space import NOWHERE, Space
from paddlestar.games.star.steps import Choice, Roll
from paddlestar.games.star.verb import Verb
from paddlestar.games.star.wire import StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.judge.rolling import Rolling
    from paddlestar.games.star.rulebook import StarRulebook

TO_ROLL: Final = 0  # in place of steps to spare: he has yet to roll to move


@dataclass
class Staggered(Event):
    """The Sailor leaves Congo through the space `to`."""

    seat: int
    exit: int
    to: str


@dataclass
class Sailor(Booster):
    sea_bonus: int = setting(2, between=(0, 6))
    sea_percent: int = percent(50)
    boost: int = setting(2, between=(0, 6))

    def prepare(self, book: StarRulebook) -> None:
        super().prepare(book)
        self.exits = book.map.marked("sailor_exits")
        self.congo = book.map.spot("sailor")
        self.exit_moves = tuple([move("exit", str(n), way) for n, way in enumerate(self.exits, 1)])
        self.via_congo = (book.map.toward("via", self.congo),) if self.exits else NONE

    def all_moves(self) -> Moves:
        return (*super().all_moves(), *self.exit_moves, *self.via_congo)

    def add_bonus(self, stride: Stride) -> None:
        stride.sea_bonus += self.sea_bonus
        stride.percent = self.sea_percent
        stride.dead_end = max(NOWHERE, self.congo)

    def add_boost(self, stride: Stride) -> None:
        stride.sea_bonus += self.boost

    def waives_fare(self, game: Star, player: Player, passage: Passage, money: int) -> bool:
        return True

    def escapes(self, game: Star, player: Player, captor: str) -> bool:
        return captor == "pirates"

    def forbids(self, game: Star, player: Player, move: StarMove) -> str:
        return "drunk" if player.space == self.congo and move.verb == "sail" else ""

    def rolls_to_move(self, game: Star, player: Player, way: int) -> bool:
        if player.space == self.congo:
            game.begin(RollForDirection(self, TO_ROLL))
        return player.space == self.congo

    def detours(self, game: Star, player: Player, going: Going) -> Moves:
        end = going.end_at(game, self.congo)
        return self.via_congo if end is not None and end.spare else NONE

    def take_detour(self, game: Star, player: Player, move: StarMove, going: Going) -> None:
        end = going.end_at(game, self.congo)
        assert end is not None
        going.follow(game, player, end.roomiest)
        game.begin(RollForDirection(self, end.spare))

    def leave(self, game: Star, player: Player, way_out: Space, spare: int) -> None:
        travel = self.book.travel
        game.tell(
            Staggered(self.key, player.seat, self.exits.index(way_out) + 1, game.map.ids[way_out])
        )
        if spare == TO_ROLL:
            game.begin(RollToMove(travel.key, travel.any_way(), way_out))
        else:
            game.begin(self._onward(way_out, spare))

    def expected_roll(self, rolling: Rolling, way: int) -> float | None:
        return self._drunk(rolling, TO_ROLL) if rolling.player.space == self.congo else None

    def detour_worth(self, rolling: Rolling, move: StarMove, going: Going) -> float:
        end = going.end_at(rolling.game, self.congo)
        assert end is not None
        return self._drunk(rolling, end.spare)

    def leaving(self, rolling: Rolling, way_out: Space, spare: int) -> float:
        """What that way out is worth."""
        if spare == TO_ROLL:
            return rolling.average(self.book.travel.any_way(), way_out)
        return rolling.best(self._onward(way_out, spare))

    def verbs(self) -> list[Verb]:
        return [Verb("exit", "pin", "point"), Verb("via", "sailor", "point")]

    def pictures(self) -> list[str]:
        return ["sailor"]

    def _drunk(self, rolling: Rolling, spare: int) -> float:
        """One face for each exit, and the rest let him choose."""
        worths = [self.leaving(rolling, way_out, spare) for way_out in self.exits]
        total = max(worths) * (6 - len(worths))
        for worth in worths:
            total += worth
        return total / 6

    def _onward(self, way_out: Space, spare: int) -> Going:
        """The rest of a move that went by way of Congo."""
        travel = self.book.travel
        stride = Stride(self.congo, travel.any_way(), spare)
        stride.first_step = way_out
        return Going(travel.key, stride)


class RollForDirection(Roll):
    def __init__(self, rule: Sailor, spare: int) -> None:
        super().__init__(rule.key, "direction")
        self.rule = rule
        self.spare = spare

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if face(move) > len(self.rule.exits):
            game.begin(ChooseExit(self.rule, self.spare))
        else:
            self.rule.leave(game, player, self.rule.exits[face(move) - 1], self.spare)


class ChooseExit(Choice):
    def __init__(self, rule: Sailor, spare: int) -> None:
        super().__init__(rule.key, "exit")
        self.rule = rule
        self.spare = spare

    def choices(self, game: Star, player: Player) -> Moves:
        return self.rule.exit_moves

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["to"] = game.map.ids[move.target]

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        self.rule.leave(game, player, move.target, self.spare)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return self.rule.leaving(appraisal.rolling(appraisal.player.money), move.target, self.spare)
