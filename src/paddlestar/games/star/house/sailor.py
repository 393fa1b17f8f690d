"""The Sailor is at home at sea, and loses his way in Congo."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.settings import percent, setting
from paddlestar.games.star.board import (
    IDS,
    MARKS,
    SPACE,
    Space,
    spaces,
)
from paddlestar.games.star.classic.going import Going
from paddlestar.games.star.classic.travel import RollToMove
from paddlestar.games.star.dice import face
from paddlestar.games.star.house.character import Booster
from paddlestar.games.star.moves import NONE, Moves, StarMove, move, toward
from paddlestar.games.star.paths import Stride
from paddlestar.games.star.player import Player
from paddlestar.games.star.routes import Passage
from paddlestar.games.star.steps import Choice, Roll

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

CONGO: Final[Space] = SPACE["congo"]
EXITS: Final[list[Space]] = spaces(MARKS["congo_exits"])
CHOOSE_EXIT: Final[Moves] = tuple(move("exit", str(n), way) for n, way in enumerate(EXITS, 1))
VIA_CONGO: Final = toward("via", CONGO)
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

    def all_moves(self) -> Moves:
        return (*super().all_moves(), *CHOOSE_EXIT, VIA_CONGO)

    def add_bonus(self, stride: Stride) -> None:
        stride.sea_bonus += self.sea_bonus
        stride.percent = self.sea_percent
        stride.dead_end = CONGO

    def add_boost(self, stride: Stride) -> None:
        stride.sea_bonus += self.boost

    def waives_fare(self, game: Star, player: Player, passage: Passage, money: int) -> bool:
        return True

    def escapes(self, game: Star, player: Player, captor: str) -> bool:
        return captor == "pirates"

    def forbids(self, game: Star, player: Player, move: StarMove) -> str:
        return "drunk" if player.at == CONGO and move.verb == "sail" else ""

    def rolls_to_move(self, game: Star, player: Player, way: int) -> bool:
        if player.at == CONGO:
            game.begin(RollForDirection(self.key, TO_ROLL))
        return player.at == CONGO

    def detours(self, game: Star, player: Player, going: Going) -> Moves:
        end = going.end_at(game, CONGO)
        return (VIA_CONGO,) if end is not None and end.spare else NONE

    def take_detour(self, game: Star, player: Player, move: StarMove, going: Going) -> None:
        end = going.end_at(game, CONGO)
        assert end is not None
        going.follow(game, player, end.roomiest)
        game.begin(RollForDirection(self.key, end.spare))


class RollForDirection(Roll):
    def __init__(self, key: str, spare: int) -> None:
        super().__init__(key, "direction")
        self.spare = spare

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if face(move) > len(EXITS):
            game.begin(ChooseExit(self.key, self.spare))
        else:
            _leave(game, player, EXITS[face(move) - 1], self.spare, self.key)


class ChooseExit(Choice):
    def __init__(self, key: str, spare: int) -> None:
        super().__init__(key, "exit")
        self.spare = spare

    def choices(self, game: Star, player: Player) -> Moves:
        return CHOOSE_EXIT

    def describe(self, game: Star, player: Player, move: StarMove) -> Json:
        return {"to": IDS[move.target]}

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        _leave(game, player, move.target, self.spare, self.key)


def _leave(game: Star, player: Player, way_out: Space, spare: int, rule: str) -> None:
    travel = game.book.travel
    game.tell(Staggered(rule, player.seat, EXITS.index(way_out) + 1, IDS[way_out]))
    if spare == TO_ROLL:
        game.begin(RollToMove(travel.key, travel.any_way(), way_out))
    else:
        game.begin(onward(game, way_out, spare))


def onward(game: Star, way_out: Space, spare: int) -> Going:
    """The rest of a move that went by way of Congo."""
    travel = game.book.travel
    stride = Stride(CONGO, travel.any_way(), spare)
    stride.first_step = way_out
    return Going(travel.key, stride)
