"""A bomb, sent along the air routes, can cost everyone in a city a turn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.settings import pounds, setting
from paddlestar.games.star.board import (
    CITIES,
    FLIGHTS,
    HOPS,
    IDS,
    Space,
    is_city,
)
from paddlestar.games.star.dice import face
from paddlestar.games.star.memory import Cooldown
from paddlestar.games.star.money import price
from paddlestar.games.star.moves import NONE, Moves, StarMove, toward
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule
from paddlestar.games.star.steps import Roll

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Bombed(Event):
    seat: int
    at: str
    outcome: str  # "hit", "missed" or "customs"


@dataclass
class Bombs(Rule):
    price_per_hop: int = pounds(100)
    most_hops: int = setting(3, between=(1, 6))
    hit_face: int = setting(3, between=(0, 5))  # and one more for each hop
    customs_face: int = setting(1, between=(0, 6))
    every: int = setting(2, between=(1, 20))
    lost_turns: int = setting(1, between=(1, 10))

    def prepare(self, book: StarRulebook) -> None:
        self.rearming = Cooldown(book, self.every)
        self.bombs = [toward("bomb", city, aside=True) for city in range(CITIES)]

    def acts_on(self, space: Space) -> bool:
        return is_city(space)

    def all_moves(self) -> Moves:
        return tuple(bomb for bomb in self.bombs if FLIGHTS[bomb.target])

    def opening_moves(self, game: Star, player: Player) -> Moves:
        if not game.is_fresh or not is_city(player.at):
            return NONE
        bombs = NONE
        for other in game.seats:
            in_range = 1 <= HOPS[player.at][other.at] <= self.most_hops
            if in_range and self.bombs[other.at] not in bombs:
                bombs += (self.bombs[other.at],)
        return bombs

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        return "too_soon" if self.rearming.wait(game, player) else ""

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return price(game, self.price_per_hop * HOPS[player.at][move.target])

    def describe(self, game: Star, player: Player, move: StarMove) -> Json:
        lowest = self.lowest_face(player, move.target)
        odds = self.book.die.odds(lowest)
        return {
            "at": move.word,
            "face": lowest,
            "odds": odds,
            "targets": [
                {"seat": v.seat, "odds": odds} for v in game.rivals_at(player, move.target)
            ],
            "turns": self.rearming.wait(game, player),
            "by_hand": True,
        }

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        self.rearming.start(game, player)
        game.begin(RollForBomb(self, move.target))

    def show_player(self, game: Star, player: Player, card: Json) -> None:
        card["waits"]["bomb"] = self.rearming.wait(game, player)

    def lowest_face(self, player: Player, city: Space) -> int:
        """On which a bomb at that city hits."""
        return max(self.hit_face + HOPS[player.at][city], self.customs_face + 1)


class RollForBomb(Roll):
    def __init__(self, rule: Bombs, city: Space) -> None:
        super().__init__(rule.key, "bomb")
        self.rule = rule
        self.city = city

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        hits = face(move) >= self.rule.lowest_face(player, self.city)
        caught = face(move) <= self.rule.customs_face
        outcome = "hit" if hits else "customs" if caught else "missed"
        game.tell(Bombed(self.key, player.seat, IDS[self.city], outcome))
        game.is_turn_over = caught
        if hits:
            for victim in game.rivals_at(player, self.city):
                game.delay(victim, self.rule.lost_turns, self.key)
