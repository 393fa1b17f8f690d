"""Aboard the ship off St. Helena, a player may become another character."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.event import Event
from paddlestar.engine.settings import setting
from paddlestar.games.star.classic.setting_out import free_characters
from paddlestar.games.star.cooldown import Cooldown
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space
from paddlestar.games.star.verb import Verb
from paddlestar.games.star.wire import Cue, StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Morphed(Event):
    seat: int
    character: str


@dataclass
class SsTasaArvo(StarRule):
    every: int = setting(1, between=(1, 20))

    def prepare(self, book: StarRulebook) -> None:
        self.ship = book.map.find("ss-tasa-arvo")
        self.settling = Cooldown(book, self.every)

    def acts_on(self, space: Space) -> bool:
        return space == self.ship

    def all_moves(self) -> Moves:
        return _morphs(self.book.characters)

    def closing_moves(self, game: Star, player: Player) -> Moves:
        if player.space != self.ship or self.settling.wait(game, player):
            return NONE
        return _morphs(free_characters(game))

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["character"] = move.word

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        self.settling.start(game, player)
        player.answers = self.book.answers_for(self.book.rule(move.word))
        game.tell(Morphed(self.key, player.seat, move.word))

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        as_now = appraisal.playing(appraisal.player.answers.character)
        return appraisal.playing(self.book.rule(move.word)) - as_now

    def verbs(self) -> list[Verb]:
        return [
            Verb("morph", "swap", "character", rank=11, reason="star.coach.character", lure=1.0)
        ]

    def cues(self) -> dict[str, Cue]:
        return {"morphed": {"act": "cheer"}}

    def pictures(self) -> list[str]:
        return ["steamer"]


def _morphs(characters: list[StarRule]) -> Moves:
    return tuple(move("morph", character.key) for character in characters)
