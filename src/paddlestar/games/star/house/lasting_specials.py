"""A special ability that has once worked stays, however poor its player becomes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.event import Event
from paddlestar.engine.rule import Earlier
from paddlestar.games.star.house.character import Character
from paddlestar.games.star.house.special_abilities import SpecialAbilities
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class SpecialKept(Event):
    seat: int


@dataclass
class LastingSpecials(StarRule):
    """It looks at everyone whenever money may have come from the bank or from another player."""

    def comes_after(self) -> Earlier:
        """What the Bandit has just taken counts."""
        return (SpecialAbilities, Character)

    def received(self, game: Star, player: Player) -> None:
        self._look(game)

    def token_turned(self, game: Star, player: Player, token: StarMove) -> None:
        self._look(game)

    def arrived(self, game: Star, player: Player) -> None:
        self._look(game)

    def ending_turn(self, game: Star, player: Player) -> None:
        self._look(game)

    def pictures(self) -> list[str]:
        return ["bolt"]

    def _look(self, game: Star) -> None:
        specials = self.book.need(SpecialAbilities)
        for player in game.seats:
            if player.answers.character is not None and specials.make_lasting(game, player):
                game.tell(SpecialKept(self.key, player.seat))
