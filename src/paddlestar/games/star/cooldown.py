"""A wait between two uses of a move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.engine.memory import Note
from paddlestar.games.star.player import Player

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


class Cooldown:
    """A move that each player may make every so many of their turns; 1 is once a turn."""

    def __init__(self, book: StarRulebook, every: int) -> None:
        self.every = every
        self.last_made = Note(book)

    def wait(self, game: Star, player: Player) -> int:
        """In how many of the player's turns it comes round again; 0 if it has."""
        last = self.last_made.of(game, player)
        return max(0, last + self.every - player.turns) if last else 0

    def start(self, game: Star, player: Player) -> None:
        self.last_made.write(game, player, player.turns)

    def clear(self, game: Star, player: Player) -> None:
        self.last_made.write(game, player, 0)
