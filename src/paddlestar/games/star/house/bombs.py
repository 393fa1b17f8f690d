"""A bomb, sent along the air routes, can cost everyone in a city a turn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.features import Blocks, counted
from paddlestar.engine.settings import pounds, setting
from paddlestar.games.star.cooldown import Cooldown
from paddlestar.games.star.dice import face
from paddlestar.games.star.events import Thrown
from paddlestar.games.star.money import price
from paddlestar.games.star.moves import NONE, Moves, StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space
from paddlestar.games.star.steps import Roll
from paddlestar.games.star.verb import HINDERING, Verb
from paddlestar.games.star.wire import Cue, PlayerView, StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Bombed(Thrown):
    """Its outcome is "customs" if the sender was caught."""


@dataclass
class Bombs(StarRule):
    price_per_hop: int = pounds(100)
    most_hops: int = setting(3, between=(1, 6))
    hit_face: int = setting(3, between=(0, 5))  # and one more for each hop
    customs_face: int = setting(1, between=(0, 6))
    every: int = setting(2, between=(1, 20))
    lost_turns: int = setting(1, between=(1, 10))

    def prepare(self, book: StarRulebook) -> None:
        self.rearming = Cooldown(book, self.every)
        self.bombs = [book.map.toward("bomb", city, aside=True) for city in range(book.map.cities)]

    def acts_on(self, space: Space) -> bool:
        return self.book.map.is_city(space)

    def all_moves(self) -> Moves:
        return tuple(bomb for bomb in self.bombs if self.book.map.flights[bomb.target])

    def opening_moves(self, game: Star, player: Player) -> Moves:
        if not game.is_fresh or not game.map.is_city(player.space):
            return NONE
        bombs = NONE
        for other in game.seats:
            in_range = 1 <= game.map.hops[player.space][other.space] <= self.most_hops
            if in_range and self.bombs[other.space] not in bombs:
                bombs += (self.bombs[other.space],)
        return bombs

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        return "too_soon" if self.rearming.wait(game, player) else ""

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return price(game, self.price_per_hop * game.map.hops[player.space][move.target])

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        lowest = self.lowest_face(player, move.target)
        odds = self.book.die.odds(lowest)
        offer.update(
            {
                "at": move.word,
                "face": lowest,
                "odds": odds,
                "targets": [
                    {"seat": v.seat, "odds": odds} for v in game.rivals_at(player, move.target)
                ],
                "turns": self.rearming.wait(game, player),
                "by_hand": True,
            }
        )

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        self.rearming.start(game, player)
        game.begin(RollForBomb(self, move.target))

    def show_player(self, game: Star, player: Player, card: PlayerView) -> None:
        card["waits"]["bomb"] = self.rearming.wait(game, player)

    def lowest_face(self, player: Player, city: Space) -> int:
        """On which a bomb at that city hits."""
        return max(self.hit_face + self.book.map.hops[player.space][city], self.customs_face + 1)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        game, player, die = appraisal.game, appraisal.player, self.book.die
        hits = die.odds(self.lowest_face(player, move.target))
        caught = 1 - die.odds(self.customs_face + 1)  # which costs this turn
        harm = appraisal.delaying(game.rivals_at(player, move.target), self.lost_turns)
        return appraisal.gain(hits * harm - caught, self.cost(game, player, move))

    def player_numbers(self, card: PlayerView, blocks: Blocks) -> None:
        blocks["waits"][1] = counted(card["waits"]["bomb"])

    def verbs(self) -> list[Verb]:
        return [Verb("bomb", "bomb", "target", reason=HINDERING, lure=1.5, is_gamble=True)]

    def cues(self) -> dict[str, Cue]:
        return {"bombed": {"act": "throw", "picture": "bomb"}}

    def pictures(self) -> list[str]:
        return ["bomb"]


class RollForBomb(Roll):
    def __init__(self, rule: Bombs, city: Space) -> None:
        super().__init__(rule.key, "bomb")
        self.rule = rule
        self.city = city

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        hits = face(move) >= self.rule.lowest_face(player, self.city)
        caught = face(move) <= self.rule.customs_face
        outcome = "hit" if hits else "customs" if caught else "missed"
        game.tell(Bombed(self.key, player.seat, game.map.ids[self.city], outcome))
        game.is_turn_over = caught
        if hits:
            for victim in game.rivals_at(player, self.city):
                game.delay(victim, self.rule.lost_turns, self.key)
