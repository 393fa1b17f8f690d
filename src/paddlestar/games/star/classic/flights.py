"""Flying from city to city."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import pounds
from paddlestar.games.star.classic.landing_fee import LandingFee
from paddlestar.games.star.money import price, ticket
from paddlestar.games.star.moves import NONE, Moves, StarMove
from paddlestar.games.star.pawns import arrive, carry
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space
from paddlestar.games.star.verb import ARRIVING, Verb
from paddlestar.games.star.wire import StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Flights(StarRule):
    flight_price: int = pounds(300)

    def prepare(self, book: StarRulebook) -> None:
        landing = book.find(LandingFee)
        self.landing_fee = 0 if landing is None else landing.landing_fee
        self.flights = [
            tuple(book.map.toward("fly", city) for city in near) for near in book.map.flights
        ]

    def acts_on(self, space: Space) -> bool:
        return self.book.map.is_city(space)

    def all_moves(self) -> Moves:
        return tuple(
            self.book.map.toward("fly", city)
            for city in range(self.book.map.cities)
            if self.book.map.flights[city]
        )

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return self.flights[player.space] if game.map.is_city(player.space) else NONE

    def fare_for(self, game: Star, player: Player) -> int:
        fare = self.flight_price
        for rule in player.answers.airfare.rules:
            fare = rule.airfare(game, player, fare)
        return ticket(game, player, fare)

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        if self.landing_fee and game.map.is_goal(move.target):
            return self.fare_for(game, player) + price(game, self.landing_fee)
        return self.fare_for(game, player)

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["to"] = move.word

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        carry(game, player, move.target, "air", self.key)
        arrive(game, player)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return appraisal.arriving(move.target, appraisal.money_after(self, move))

    def verbs(self) -> list[Verb]:
        lure = 4.0  # an aeroplane is the best thing that money can buy
        return [
            Verb("fly", "plane", "ticket", rank=8, reason=ARRIVING, lure=lure, is_timetabled=True)
        ]

    def pictures(self) -> list[str]:
        return ["plane"]
