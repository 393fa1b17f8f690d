"""A train runs between Lake Victoria and Victoria Falls."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.data import Json
from paddlestar.engine.settings import pounds
from paddlestar.games.star.board import (
    MARKS,
    SPACE,
    Space,
)
from paddlestar.games.star.money import ticket
from paddlestar.games.star.moves import NONE, Moves, StarMove, toward
from paddlestar.games.star.pawns import arrive, carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

LAKE: Final[Space] = SPACE[MARKS["victoria_railway"][0]]
FALLS: Final[Space] = SPACE[MARKS["victoria_railway"][1]]
TO_LAKE: Final[Moves] = (toward("train", LAKE),)
TO_FALLS: Final[Moves] = (toward("train", FALLS),)


@dataclass
class VictoriaRailway(Rule):
    fare: int = pounds(100)

    def acts_on(self, space: Space) -> bool:
        return space in (LAKE, FALLS)

    def all_moves(self) -> Moves:
        return TO_LAKE + TO_FALLS

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return TO_FALLS if player.at == LAKE else TO_LAKE if player.at == FALLS else NONE

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return ticket(game, player, self.fare)

    def describe(self, game: Star, player: Player, move: StarMove) -> Json:
        return {"to": move.word}

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        carry(game, player, move.target, "rail", self.key)
        arrive(game, player)
