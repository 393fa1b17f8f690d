"""The Bandit robs those he lands on, shares in every robber's loot, and can hijack a plane."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.settings import percent, pounds, setting, switch
from paddlestar.games.star.board import (
    CITIES,
    HOPS,
    Space,
    is_city,
    is_start,
)
from paddlestar.games.star.house.character import Character
from paddlestar.games.star.house.tintti import Tintti
from paddlestar.games.star.money import share_down, share_up, ticket
from paddlestar.games.star.moves import NONE, Moves, StarMove, toward
from paddlestar.games.star.pawns import arrive, carry, set_free
from paddlestar.games.star.player import Player

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Stole(Event):
    seat: int
    victim: int
    pounds: int


@dataclass
class TookShare(Event):
    """Of what a robber token took from the victim."""

    seat: int
    victim: int
    pounds: int


@dataclass
class Bandit(Character):
    loot_percent: int = percent(50)
    robber_percent: int = percent(50)
    share_percent: int = percent(50)
    hijack_price: int = pounds(400)
    hijack_hops: int = setting(2, between=(2, 4))
    starts_shelter: bool = switch(False)

    def prepare(self, book: StarRulebook) -> None:
        super().prepare(book)
        self.hijacks = [self._hijacks_from(city) for city in range(CITIES)]

    def arrived(self, game: Star, player: Player) -> None:
        for victim in self._victims(game, player, player.at):
            if loot := self.loot_from(victim.money):
                victim.money -= loot
                player.money += loot
                game.tell(Stole(self.key, player.seat, victim.seat, loot))

    def windfall_at(self, game: Star, player: Player, space: Space, money: int) -> int:
        return sum([self.loot_from(each.money) for each in self._victims(game, player, space)])

    def loot_from(self, money: int) -> int:
        return share_up(money, self.loot_percent)

    def robber_takes(self, game: Star, player: Player, loss: int) -> int:
        return share_down(loss, self.robber_percent)

    def rival_robbed(self, game: Star, player: Player, rival: Player, loss: int) -> None:
        if player.has_won:
            return
        carry(game, player, rival.at, "ambush", self.key)
        set_free(player)
        is_tintti = isinstance(rival.answers.character, Tintti)
        if share := loss if is_tintti else share_up(loss, self.share_percent):
            player.money += share
            game.tell(TookShare(self.key, player.seat, rival.seat, share))

    def all_moves(self) -> Moves:
        return tuple(hijack for hijacks in self.hijacks for hijack in hijacks)

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return self.hijacks[player.at] if is_city(player.at) else NONE

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        return self.special_obstacle(game, player)

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return ticket(game, player, self.hijack_price)

    def describe(self, game: Star, player: Player, move: StarMove) -> Json:
        return {"to": move.word} | self.special_terms()

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        carry(game, player, move.target, "hijack", self.key)
        arrive(game, player)

    def _victims(self, game: Star, player: Player, space: Space) -> list[Player]:
        return [] if self.starts_shelter and is_start(space) else game.rivals_at(player, space)

    def _hijacks_from(self, city: Space) -> Moves:
        if self.specials is None:
            return NONE
        return tuple(
            toward("hijack", to) for to in range(CITIES) if HOPS[city][to] == self.hijack_hops
        )
