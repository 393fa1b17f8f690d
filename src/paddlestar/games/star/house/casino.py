"""Double or nothing in Ain-Galaka."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.data import Json
from paddlestar.engine.event import Event
from paddlestar.engine.settings import pounds, setting
from paddlestar.games.star.board import (
    MARKS,
    SPACE,
    Space,
)
from paddlestar.games.star.dice import face
from paddlestar.games.star.memory import Cooldown
from paddlestar.games.star.money import BANKNOTE, receive
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule
from paddlestar.games.star.steps import Roll

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook

CASINO: Final[Space] = SPACE[MARKS["casino"]]


@dataclass
class LostStake(Event):
    seat: int
    pounds: int


@dataclass
class Casino(Rule):
    every: int = setting(5, between=(1, 20))
    win_face: int = setting(4, between=(1, 6))
    payout_factor: int = setting(2, between=(1, 10))
    highest_stake: int = pounds(10_000, between=(100, 100_000))

    def prepare(self, book: StarRulebook) -> None:
        self.barred = Cooldown(book, self.every)
        stakes = range(BANKNOTE, self.highest_stake + 1, BANKNOTE)
        self.bets = tuple(move("bet", str(stake), stake, aside=True) for stake in stakes)

    def acts_on(self, space: Space) -> bool:
        return space == CASINO

    def all_moves(self) -> Moves:
        return self.bets

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return self.bets[: max(1, player.money // BANKNOTE)] if player.at == CASINO else NONE

    def closing_moves(self, game: Star, player: Player) -> Moves:
        return self.opening_moves(game, player)

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        return "too_soon" if self.barred.wait(game, player) else ""

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return move.target

    def describe(self, game: Star, player: Player, move: StarMove) -> Json:
        return {
            "prize": move.target * self.payout_factor,
            "face": self.win_face,
            "odds": self.book.die.odds(self.win_face),
            "turns": self.barred.wait(game, player),
            "by_hand": True,
        }

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        self.barred.start(game, player)
        game.begin(Spin(self, move.target))

    def show_player(self, game: Star, player: Player, card: Json) -> None:
        card["waits"]["bet"] = self.barred.wait(game, player)


class Spin(Roll):
    def __init__(self, rule: Casino, stake: int) -> None:
        super().__init__(rule.key, "bet")
        self.rule = rule
        self.stake = stake

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if face(move) >= self.rule.win_face:
            receive(game, player, self.stake * self.rule.payout_factor, self.key)
        else:
            game.tell(LostStake(self.key, player.seat, self.stake))
