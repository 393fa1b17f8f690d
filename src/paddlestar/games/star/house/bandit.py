"""The Bandit robs those he lands on, shares in every robber's loot, and can hijack a plane."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import percent, pounds, setting, switch
from paddlestar.games.star.events import MoneyEvent
from paddlestar.games.star.house.character import Character
from paddlestar.games.star.house.tintti import Tintti
from paddlestar.games.star.money import share_down, share_up, ticket
from paddlestar.games.star.moves import NONE, Moves, StarMove
from paddlestar.games.star.pawns import arrive, carry, set_free
from paddlestar.games.star.player import Player
from paddlestar.games.star.space import Space
from paddlestar.games.star.verb import ARRIVING, Verb
from paddlestar.games.star.wire import Cue, StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Stole(MoneyEvent):
    seat: int
    victim: int
    pounds: int

    def pounds_moved(self) -> int:
        return self.pounds


@dataclass
class TookShare(MoneyEvent):
    """Of what a robber token took from the victim."""

    seat: int
    victim: int
    pounds: int

    def pounds_moved(self) -> int:
        return self.pounds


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
        self.hijacks = [self._hijacks_from(city) for city in range(book.map.cities)]

    def arrived(self, game: Star, player: Player) -> None:
        for victim in self._victims(game, player, player.space):
            if loot := self.loot_from(victim.money):
                victim.money -= loot
                player.money += loot
                game.tell(Stole(self.key, player.seat, victim.seat, loot))

    def windfall_at(self, game: Star, player: Player, space: Space, money: int) -> int:
        return sum([self.loot_from(each.money) for each in self._victims(game, player, space)])

    def chance_to_rob(self, game: Star, player: Player, space: Space) -> float:
        steps, die = self.book.routes.distance(player.space, space), self.book.die
        if steps == 0 or player.skip or player.held or player.has_won:
            return 0.0
        return die.odds(steps) - (0.0 if game.map.is_stop(space) else die.odds(steps + 1))

    def loot_from(self, money: int) -> int:
        return share_up(money, self.loot_percent)

    def robber_takes(self, game: Star, player: Player, loss: int) -> int:
        return share_down(loss, self.robber_percent)

    def rival_robbed(self, game: Star, player: Player, rival: Player, loss: int) -> None:
        if player.has_won:
            return
        carry(game, player, rival.space, "ambush", self.key)
        set_free(player)
        is_tintti = isinstance(rival.answers.character, Tintti)
        if share := loss if is_tintti else share_up(loss, self.share_percent):
            player.money += share
            game.tell(TookShare(self.key, player.seat, rival.seat, share))

    def all_moves(self) -> Moves:
        return tuple(hijack for hijacks in self.hijacks for hijack in hijacks)

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return self.hijacks[player.space] if game.map.is_city(player.space) else NONE

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        return self.special_obstacle(game, player)

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return ticket(game, player, self.hijack_price)

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["to"] = move.word
        self.describe_special(offer)

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        carry(game, player, move.target, "hijack", self.key)
        arrive(game, player)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return appraisal.arriving(move.target, appraisal.money_after(self, move))

    def verbs(self) -> list[Verb]:
        """A hijack comes and goes with his fortunes, so no timetable has it."""
        return [Verb("hijack", "bandit", "ticket", reason=ARRIVING, lure=4.0)]

    def cues(self) -> dict[str, Cue]:
        return {"stole": {"act": "take"}, "took_share": {"act": "take"}}

    def pictures(self) -> list[str]:
        return ["bandit"]

    def _victims(self, game: Star, player: Player, space: Space) -> list[Player]:
        return (
            []
            if self.starts_shelter and game.map.is_start(space)
            else game.rivals_at(player, space)
        )

    def _hijacks_from(self, city: Space) -> Moves:
        if self.specials is None:
            return NONE
        return tuple(
            self.book.map.toward("hijack", to)
            for to in range(self.book.map.cities)
            if self.book.map.hops[city][to] == self.hijack_hops
        )
