"""Flying from city to city."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.data import Json
from paddlestar.engine.settings import pounds
from paddlestar.games.star.board import (
    CITIES,
    FLIGHTS,
    Space,
    is_city,
)
from paddlestar.games.star.money import ticket
from paddlestar.games.star.moves import NONE, Moves, StarMove, toward
from paddlestar.games.star.pawns import arrive, carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Flights(Rule):
    flight_price: int = pounds(300)

    def prepare(self, book: StarRulebook) -> None:
        self.flights = [tuple(toward("fly", city) for city in near) for near in FLIGHTS]

    def acts_on(self, space: Space) -> bool:
        return is_city(space)

    def all_moves(self) -> Moves:
        return tuple(toward("fly", city) for city in range(CITIES) if FLIGHTS[city])

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return self.flights[player.at] if is_city(player.at) else NONE

    def fare_for(self, game: Star, player: Player) -> int:
        fare = self.flight_price
        for rule in player.answers.airfare:
            fare = rule.airfare(game, player, fare)
        return ticket(game, player, fare)

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return self.fare_for(game, player)

    def describe(self, game: Star, player: Player, move: StarMove) -> Json:
        return {"to": move.word}

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        carry(game, player, move.target, "air", self.key)
        arrive(game, player)
