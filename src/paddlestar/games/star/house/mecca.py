"""A player may become a pilgrim in Mecca. Pilgrims fare well in the north, and must give praise."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.settings import pounds, setting
from paddlestar.games.star.board import (
    DATA,
    IDS,
    SPACE,
    Space,
)
from paddlestar.games.star.classic.captors import CAMP
from paddlestar.games.star.dice import face
from paddlestar.games.star.memory import Cooldown, Note
from paddlestar.games.star.money import receive
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook

MECCA: Final[Space] = SPACE["mecca"]
IN_PILGRIM_LANDS: Final[list[bool]] = [name in DATA["pilgrim_lands"] for name in IDS]
CONVERT: Final = move("convert")
PRAISE: Final = move("praise", aside=True)


@dataclass
class Converted(Event):
    seat: int


@dataclass
class Praised(Event):
    seat: int


@dataclass
class Lapsed(Event):
    seat: int
    how: str  # "forgot" to give praise, or gave it "out_of_place"


@dataclass
class Mecca(Rule):
    knack: int = setting(1, between=(0, 5))
    camp_gift: int = pounds(200)
    praise_face: int = setting(6, between=(1, 6))
    lost_turns: int = setting(1, between=(1, 10))

    def prepare(self, book: StarRulebook) -> None:
        self.pilgrim = Note(book)
        self.owes = Note(book)  # never shown: remembering it is the game
        self.praised = Cooldown(book, every=1)

    def is_pilgrim(self, game: Star, player: Player) -> bool:
        return self.pilgrim.of(game, player) != 0

    def try_bonus(self, game: Star, player: Player) -> int:
        return self.knack if self.is_pilgrim(game, player) and IN_PILGRIM_LANDS[player.at] else 0

    def escapes(self, game: Star, player: Player, captor: str) -> bool:
        return captor == "camp" and self.is_pilgrim(game, player)

    def arrived(self, game: Star, player: Player) -> None:
        receive(game, player, self.windfall_at(game, player, player.at, player.money), self.key)

    def windfall_at(self, game: Star, player: Player, space: Space, money: int) -> int:
        return self.camp_gift if space == CAMP and self.is_pilgrim(game, player) else 0

    def rolled(self, game: Star, player: Player, roll: StarMove) -> None:
        if self.is_pilgrim(game, player):
            self.praised.clear(game, player)
            if face(roll) == self.praise_face and IN_PILGRIM_LANDS[player.at]:
                self.owes.write(game, player, 1)

    def ending_turn(self, game: Star, player: Player) -> None:
        if self.owes.of(game, player):
            self.owes.write(game, player, 0)
            self._lapse(game, player, "forgot")

    def ends_by_hand(self, game: Star, player: Player) -> bool:
        return self.is_pilgrim(game, player)

    def all_moves(self) -> Moves:
        return (CONVERT, PRAISE)

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return (PRAISE,) if self.is_pilgrim(game, player) else NONE

    def closing_moves(self, game: Star, player: Player) -> Moves:
        if self.is_pilgrim(game, player):
            return (PRAISE,)
        return (CONVERT,) if player.at == MECCA else NONE

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        return "praised" if move is PRAISE and self.praised.wait(game, player) else ""

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if move is CONVERT:
            self.pilgrim.write(game, player, 1)
            game.tell(Converted(self.key, player.seat))
            return
        self.praised.start(game, player)
        if game.events is not None:
            game.tell(Praised(self.key, player.seat))
        if not self.owes.of(game, player) and not IN_PILGRIM_LANDS[player.at]:
            self._lapse(game, player, "out_of_place")
        self.owes.write(game, player, 0)

    def show_player(self, game: Star, player: Player, card: Json) -> None:
        card["pilgrim"] = self.is_pilgrim(game, player)

    def _lapse(self, game: Star, player: Player, how: str) -> None:
        if game.events is not None:
            game.tell(Lapsed(self.key, player.seat, how))
        game.delay(player, self.lost_turns, self.key)
