"""The Local is quick on land and good at finding things, but is taxed and does not fly."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import percent, pounds, setting
from paddlestar.games.star.classic.tokens import EMERALD, RUBY
from paddlestar.games.star.house.character import Booster
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.paths import Stride
from paddlestar.games.star.player import Player

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


@dataclass
class Local(Booster):
    land_bonus: int = setting(1, between=(0, 6))
    land_percent: int = percent(50)
    boost: int = setting(2, between=(0, 6))
    knack: int = setting(1, between=(0, 5))
    ruby_value: int = pounds(700)
    emerald_value: int = pounds(400)
    topaz_value: int = pounds(200)

    def add_bonus(self, stride: Stride) -> None:
        stride.land_bonus += self.land_bonus
        stride.percent = self.land_percent

    def add_boost(self, stride: Stride) -> None:
        stride.land_bonus += self.boost

    def try_bonus(self, game: Star, player: Player) -> int:
        return self.knack

    def forbids(self, game: Star, player: Player, move: StarMove) -> str:
        return "does_not_fly" if move.verb == "fly" else ""

    def gem_value(self, game: Star, player: Player, gem: StarMove, value: int) -> int:
        if gem is RUBY:
            return self.ruby_value
        return self.emerald_value if gem is EMERALD else self.topaz_value

    def pictures(self) -> list[str]:
        return ["local"]
