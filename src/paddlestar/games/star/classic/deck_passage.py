"""Working the passage: slow travel by sea for those who cannot pay the fare."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.settings import setting
from paddlestar.games.star.board import (
    is_city,
    is_stop,
)
from paddlestar.games.star.classic.going import Going
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.paths import SEA, Stride
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import Rule

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

DECK: Final = move("deck")
JUST_DECK: Final[Moves] = (DECK,)


@dataclass
class DeckPassage(Rule):
    steps: int = setting(2, between=(1, 6))

    def all_moves(self) -> Moves:
        return JUST_DECK

    def opening_moves(self, game: Star, player: Player) -> Moves:
        if player.on_deck:
            return NONE if player.held else JUST_DECK
        if is_city(player.at):
            for passage in self.book.routes.passages[player.at]:
                if self.book.travel.fare_for(game, player, passage, player.money) > player.money:
                    return JUST_DECK
        return NONE

    def forbids(self, game: Star, player: Player, move: StarMove) -> str:
        return "on_deck" if player.on_deck and not player.held and move.verb == "roll" else ""

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        player.on_deck = True
        game.begin(self.going(player))

    def uses_up_roll(self, game: Star, player: Player, roll: StarMove) -> bool:
        if player.on_deck:
            game.begin(self.going(player))
        return player.on_deck

    def arrived(self, game: Star, player: Player) -> None:
        if is_stop(player.at):
            player.on_deck = False

    def going(self, player: Player) -> Going:
        return Going(self.key, Stride(player.at, SEA, self.steps), pays_fares=False)
