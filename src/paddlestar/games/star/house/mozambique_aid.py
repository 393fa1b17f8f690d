"""Whoever arrives in Mozambique pays aid to the Local, or stays to work."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.settings import pounds, setting, switch
from paddlestar.games.star.house.local import Local
from paddlestar.games.star.money import pay, price
from paddlestar.games.star.paths import Path
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class MozambiqueAid(StarRule):
    aid: int = pounds(100)
    lost_turns: int = setting(1, between=(0, 10))
    passing: bool = switch(False)  # whether passing through costs aid too

    def prepare(self, book: StarRulebook) -> None:
        self.city = book.map.spot(self.key)

    def acts_on(self, space: Space) -> bool:
        return space == self.city

    def arrived(self, game: Star, player: Player) -> None:
        self._collect(game, player, self._due(game, player, player.space))

    def walked(self, game: Star, player: Player, path: Path) -> None:
        self._collect(game, player, self._due_on(game, player, path))

    def _collect(self, game: Star, player: Player, aid: int) -> None:
        if player.money < aid:
            game.delay(player, self.lost_turns, self.key)
        elif aid:
            local = next((other for other in game.seats if _is_local(other)), None)
            pay(game, player, aid, self.key, to=local)

    def windfall_at(self, game: Star, player: Player, space: Space, money: int) -> int:
        aid = self._due(game, player, space)
        return -aid if aid <= money else 0

    def delay_at(self, game: Star, player: Player, space: Space, money: int) -> float:
        return float(self.lost_turns) if self._due(game, player, space) > money else 0.0

    def toll(self, game: Star, player: Player, path: Path, money: int) -> int:
        aid = self._due_on(game, player, path)
        return aid if aid <= money else 0

    def pictures(self) -> list[str]:
        return ["aid"]

    def _due_on(self, game: Star, player: Player, path: Path) -> int:
        passes = self.passing and self.city in path.spaces[1:-1]
        return self._due(game, player, self.city) if passes else 0

    def _due(self, game: Star, player: Player, space: Space) -> int:
        return price(game, self.aid) if space == self.city and not _is_local(player) else 0


def _is_local(player: Player) -> bool:
    return isinstance(player.answers.character, Local)
