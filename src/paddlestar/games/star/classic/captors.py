"""The Bedouin camp and the pirates hold whoever arrives, until a low roll frees them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import setting
from paddlestar.games.star.dice import face
from paddlestar.games.star.events import (
    Excepted,
    Freed,
    Held,
    StillHeld,
)
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space
from paddlestar.games.star.wire import PlayerView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Captors(StarRule):
    escape_face: int = setting(2, between=(1, 6))  # or lower

    def prepare(self, book: StarRulebook) -> None:
        self.captors = [""] * len(book.map.ids)  # by space
        for captor, mark in (("camp", "bedouin"), ("pirates", "pirates")):
            for space in book.map.marked(mark):
                self.captors[space] = captor

    def acts_on(self, space: Space) -> bool:
        return self.captors[space] != ""

    def arrived(self, game: Star, player: Player) -> None:
        captor = self.captors[player.space]
        if rule := player.answers.escapes.who(game, player, captor):
            game.tell(Excepted(rule.key, player.seat, f"escapes_{captor}"))
        else:
            player.held = True
            game.tell(Held(self.key, player.seat, captor))

    def uses_up_roll(self, game: Star, player: Player, roll: StarMove) -> bool:
        if not player.held:
            return False
        player.held = not self.frees(roll)
        game.tell(StillHeld(self.key, player.seat) if player.held else Freed(self.key, player.seat))
        return player.held

    def frees(self, roll: StarMove) -> bool:
        return face(roll) <= self.escape_face

    def holds(self, game: Star, player: Player, space: Space) -> bool:
        """Whether the player would be held on arriving there."""
        captor = self.captors[space]
        return captor != "" and not player.answers.escapes.ask(game, player, captor)

    def wait(self) -> float:
        """How many rolls fail, on average, before one frees a player."""
        fails = self.book.die.odds(self.escape_face + 1)
        return fails / (1 - fails)

    def delay_at(self, game: Star, player: Player, space: Space, money: int) -> float:
        return self.wait() if self.holds(game, player, space) else 0.0

    def show_player(self, game: Star, player: Player, card: PlayerView) -> None:
        if player.held:
            card["escape_face"] = self.escape_face

    def pictures(self) -> list[str]:
        return ["camp", "pirates"]
