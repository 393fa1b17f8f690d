"""The free trip off an island ends at the next city, in however many turns it gets there."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.memory import Note
from paddlestar.games.star.classic.going import PathLimit
from paddlestar.games.star.money import price
from paddlestar.games.star.paths import Path, Stride
from paddlestar.games.star.player import Player
from paddlestar.games.star.routes import Passage

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook

ASHORE: Final = 0


@dataclass
class ShortFreeTrip(PathLimit):
    def prepare(self, book: StarRulebook) -> None:
        self.aboard_at = Note(book)  # the space plus 1, so a pawn that is moved away is not aboard

    def allows(self, game: Star, player: Player, path: Path) -> bool:
        passage = self._free_passage(game, player, path)
        if passage is None:
            return True
        passed = path.spaces[path.spaces.index(passage.step) : -1]
        return not any(game.map.is_city(space) for space in passed)

    def adjust_stride(self, game: Star, player: Player, stride: Stride) -> None:
        if self.aboard_at.of(game, player) == player.space + 1:
            stride.halts_in_cities = True

    def setting_off(self, game: Star, player: Player, path: Path) -> None:
        was_aboard = self.aboard_at.of(game, player) == player.space + 1
        is_aboard = was_aboard or self._free_passage(game, player, path) is not None
        self.aboard_at.write(game, player, path.end + 1 if is_aboard else ASHORE)

    def arrived(self, game: Star, player: Player) -> None:
        """A gull may have carried the ship elsewhere."""
        if self.aboard_at.of(game, player) != ASHORE:
            is_over = game.map.is_city(player.space)
            self.aboard_at.write(game, player, ASHORE if is_over else player.space + 1)

    def is_silent(self) -> bool:
        return True

    def pictures(self) -> list[str]:
        return ["boat"]

    def _free_passage(self, game: Star, player: Player, path: Path) -> Passage | None:
        """The first that is free only because the player cannot pay to leave an island."""
        travel, money = self.book.travel, player.money
        for passage in path.passages:
            fare = travel.fare_for(game, player, passage, money)
            with_money = travel.fare_for(game, player, passage, price(game, travel.fare))
            if passage.leaves_island and fare < with_money:
                return passage
            money -= fare
        return None
