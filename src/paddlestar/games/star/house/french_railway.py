"""A horseshoe in Cape Verde or Cape Guardafui is a ticket to the other."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.games.star.board import (
    MARKS,
    Space,
    spaces,
)
from paddlestar.games.star.classic.tokens import HORSESHOE
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.pawns import arrive, carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

STATIONS: Final[list[Space]] = spaces(MARKS["french_railway"])


@dataclass
class FrenchRailway(Rule):
    def token_turned(self, game: Star, player: Player, token: StarMove) -> None:
        if token is HORSESHOE and player.at in STATIONS:
            carry(game, player, STATIONS[1 - STATIONS.index(player.at)], "rail", self.key)
            game.may_try = True
            arrive(game, player)
