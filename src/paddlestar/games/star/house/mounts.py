"""Enough horseshoes make an ostrich, and more make a horse."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.features import Blocks, one_hot
from paddlestar.engine.rule import Earlier
from paddlestar.engine.settings import setting
from paddlestar.games.star.dice import ONE
from paddlestar.games.star.house.heavy_star import HeavyStar
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.wire import PlayerView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class Mounts(StarRule):
    ostrich_shoes: int = setting(2, between=(1, 10))
    horse_shoes: int = setting(3, between=(1, 10))
    horse_shoes_for_two: int = setting(4, between=(1, 10))
    ostrich_tenths: int = setting(5, between=(0, 30))
    horse_tenths: int = setting(10, between=(0, 30))

    def comes_after(self) -> Earlier:
        """The log tells first of the weight, and then of what carries it."""
        return (HeavyStar,)

    def mount_of(self, player: Player) -> str | None:
        horse = self.horse_shoes_for_two if self.book.players == 2 else self.horse_shoes
        if player.horseshoes >= horse:
            return "horse"
        return "ostrich" if player.horseshoes >= self.ostrich_shoes else None

    def roll_bonus(self, game: Star, player: Player) -> int:
        mount = self.mount_of(player)
        if mount is None:
            return 0
        return (self.horse_tenths if mount == "horse" else self.ostrich_tenths) * ONE // 10

    def show_player(self, game: Star, player: Player, card: PlayerView) -> None:
        card["mount"] = self.mount_of(player)

    def player_numbers(self, card: PlayerView, blocks: Blocks) -> None:
        blocks["mount"] = one_hot(card.get("mount"), ("ostrich", "horse"))

    def pictures(self) -> list[str]:
        return ["ostrich", "horse"]
