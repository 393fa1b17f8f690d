"""A home-made railway between two cities. A ride is like a flight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.engine.data import Json
from paddlestar.games.star.board import IDS, Space, spaces
from paddlestar.games.star.money import ticket
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.pawns import arrive, carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


class Railway(Rule):
    def __init__(self, key: str, rule: Json) -> None:
        self.key = key
        self.fare: int = rule["fare"]
        self.one, self.other = spaces(rule["between"])
        self.there = _train(self.one, self.other)
        self.back = _train(self.other, self.one)

    def acts_on(self, space: Space) -> bool:
        return space in (self.one, self.other)

    def all_moves(self) -> Moves:
        return self.there + self.back

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return (
            self.there if player.at == self.one else self.back if player.at == self.other else NONE
        )

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return ticket(game, player, self.fare)

    def describe(self, game: Star, player: Player, move: StarMove) -> Json:
        return {"to": IDS[move.target]}

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        carry(game, player, move.target, "rail", self.key)
        arrive(game, player)


def _train(origin: Space, to: Space) -> Moves:
    """The notation names both ends, since several railways may lead to one city."""
    return (move("train", f"{IDS[to]} from {IDS[origin]}", to),)
