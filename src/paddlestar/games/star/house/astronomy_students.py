"""Students of astronomy sail to the Canary Islands for nothing."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.features import Blocks
from paddlestar.engine.settings import seat_list
from paddlestar.games.star.player import Player
from paddlestar.games.star.routes import Passage
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.wire import PlayerView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class AstronomyStudents(StarRule):
    seats: list[int] = seat_list()

    def prepare(self, book: StarRulebook) -> None:
        self.observatory = book.map.spot(self.key)

    def waives_fare(self, game: Star, player: Player, passage: Passage, money: int) -> bool:
        return player.seat in self.seats and self.observatory in passage.leads_to

    def show_player(self, game: Star, player: Player, card: PlayerView) -> None:
        card["astronomy"] = player.seat in self.seats

    def player_numbers(self, card: PlayerView, blocks: Blocks) -> None:
        blocks["signs"][5] = float(card.get("astronomy", False))
