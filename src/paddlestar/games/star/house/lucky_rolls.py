"""A remarkable value on a roll to move wins a prize."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.event import Event
from paddlestar.engine.settings import pounds, setting
from paddlestar.games.star.dice import ONE
from paddlestar.games.star.money import receive
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.wire import Cue

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

LOWEST: Final = 500  # values are in thousandths
PI: Final = 3140


@dataclass
class Lucky(Event):
    seat: int
    luck: str  # "lowest", "dismal", "whole" or "pi"
    value: float


@dataclass
class LuckyRolls(StarRule):
    lowest_prize: int = pounds(1000)
    dismal_prize: int = pounds(500)
    dismal_below: int = setting(550, between=(500, 999))
    whole_prize: int = pounds(700)
    pi_prize: int = pounds(700)

    def needs(self) -> list[str]:
        return ["calculator_die"]

    def rolled_to_move(self, game: Star, player: Player, roll: StarMove) -> None:
        luck, prize = self.luck_of(roll.target)
        if prize:
            game.tell(Lucky(self.key, player.seat, luck, roll.target / ONE))
            receive(game, player, prize, self.key)

    def luck_of(self, value: int) -> tuple[str, int]:
        if value == LOWEST:
            return "lowest", self.lowest_prize
        if value < self.dismal_below:
            return "dismal", self.dismal_prize
        if value % ONE == 0:
            return "whole", self.whole_prize
        return ("pi", self.pi_prize) if value == PI else ("", 0)

    def roll_prize(self, roll: StarMove) -> int:
        return self.luck_of(roll.target)[1]

    def cues(self) -> dict[str, Cue]:
        return {"lucky": {"act": "cheer"}}

    def pictures(self) -> list[str]:
        return ["die", "coin"]
