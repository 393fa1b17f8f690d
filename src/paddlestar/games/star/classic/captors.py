"""The Bedouin camp and the pirates hold whoever arrives, until a low roll frees them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.data import Json
from paddlestar.engine.settings import setting
from paddlestar.games.star.board import (
    IDS,
    MARKS,
    SPACE,
    Space,
    spaces,
)
from paddlestar.games.star.dice import face
from paddlestar.games.star.events import (
    Excepted,
    Freed,
    Held,
    StillHeld,
)
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

CAMP: Final[Space] = SPACE[MARKS["bedouin"]]
PIRATES: Final[list[Space]] = spaces(MARKS["pirates"])
CAPTOR: Final[list[str]] = [
    "camp" if space == CAMP else "pirates" if space in PIRATES else "" for space in range(len(IDS))
]


@dataclass
class Captors(Rule):
    escape_face: int = setting(2, between=(1, 6))  # or lower

    def acts_on(self, space: Space) -> bool:
        return CAPTOR[space] != ""

    def arrived(self, game: Star, player: Player) -> None:
        captor = CAPTOR[player.at]
        for rule in player.answers.escapes:
            if rule.escapes(game, player, captor):
                game.tell(Excepted(rule.key, player.seat, f"escapes_{captor}"))
                return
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
        captor = CAPTOR[space]
        if not captor:
            return False
        return not any(rule.escapes(game, player, captor) for rule in player.answers.escapes)

    def wait(self) -> float:
        """How many rolls fail, on average, before one frees a player."""
        fails = self.book.die.odds(self.escape_face + 1)
        return fails / (1 - fails)

    def delay_at(self, game: Star, player: Player, space: Space, money: int) -> float:
        return self.wait() if self.holds(game, player, space) else 0.0

    def show_player(self, game: Star, player: Player, card: Json) -> None:
        if player.held:
            card["escape_face"] = self.escape_face
