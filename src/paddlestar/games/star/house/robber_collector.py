"""Whoever turns over every robber is consoled with a prize."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.features import Blocks, counted
from paddlestar.engine.memory import Note
from paddlestar.engine.settings import pounds
from paddlestar.games.star.classic.tokens import ROBBER
from paddlestar.games.star.money import receive
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.wire import PlayerView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class RobberCollector(StarRule):
    prize: int = pounds(1000)
    streak_prize: int = pounds(1500)

    def prepare(self, book: StarRulebook) -> None:
        self.met = Note(book)
        self.first_met_in = Note(book)

    def token_turned(self, game: Star, player: Player, token: StarMove) -> None:
        if token is not ROBBER:
            return
        met = self.met.of(game, player) + 1
        self.met.write(game, player, met)
        if met == 1:
            self.first_met_in.write(game, player, player.turns)
        if met == self.book.tokens.robbers:
            in_a_row = player.turns - self.first_met_in.of(game, player) < met
            receive(game, player, self.streak_prize if in_a_row else self.prize, self.key)

    def show_player(self, game: Star, player: Player, card: PlayerView) -> None:
        card["robbers"] = self.met.of(game, player)

    def player_numbers(self, card: PlayerView, blocks: Blocks) -> None:
        blocks["counts"][2] = counted(card.get("robbers", 0))

    def pictures(self) -> list[str]:
        return ["robber"]
