"""Aboard the ship off St. Helena, a player may become another character."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.settings import setting
from paddlestar.games.star.board import (
    SPACE,
    Space,
)
from paddlestar.games.star.classic.setting_out import free_characters
from paddlestar.games.star.memory import Cooldown
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook

SHIP: Final[Space] = SPACE["ss-tasa-arvo"]


@dataclass
class Morphed(Event):
    seat: int
    character: str


@dataclass
class SsTasaArvo(Rule):
    every: int = setting(1, between=(1, 20))

    def prepare(self, book: StarRulebook) -> None:
        self.settling = Cooldown(book, self.every)

    def acts_on(self, space: Space) -> bool:
        return space == SHIP

    def all_moves(self) -> Moves:
        return _morphs(self.book.characters)

    def closing_moves(self, game: Star, player: Player) -> Moves:
        if player.at != SHIP or self.settling.wait(game, player):
            return NONE
        return _morphs(free_characters(game))

    def describe(self, game: Star, player: Player, move: StarMove) -> Json:
        return {"character": move.word}

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        self.settling.start(game, player)
        player.answers = self.book.answers_for(self.book.rule(move.word))
        game.tell(Morphed(self.key, player.seat, move.word))


def _morphs(characters: list[Rule]) -> Moves:
    return tuple(move("morph", character.key) for character in characters)
