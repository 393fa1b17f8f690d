"""A horseshoe in Cape Verde or Cape Guardafui is a ticket to the other."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.games.star.classic.tokens import HORSESHOE
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.pawns import arrive, carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class FrenchRailway(StarRule):
    def prepare(self, book: StarRulebook) -> None:
        self.stations = book.map.marked(self.key)

    def token_turned(self, game: Star, player: Player, token: StarMove) -> None:
        if token is HORSESHOE and player.space in self.stations:
            carry(
                game, player, self.stations[1 - self.stations.index(player.space)], "rail", self.key
            )
            game.may_try = True
            arrive(game, player)

    def pictures(self) -> list[str]:
        return ["french-train"]
