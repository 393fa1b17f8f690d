"""A character's special ability works for a player who is well off and has found a big gem."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.features import Blocks
from paddlestar.engine.memory import Note
from paddlestar.engine.settings import pounds
from paddlestar.games.star.classic.tokens import EMERALD, RUBY
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.wire import PlayerView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook

FOUND: Final = 1
LASTING: Final = 2  # and money no longer matters


@dataclass
class SpecialAbilities(StarRule):
    wealth: int = pounds(600)  # more than this; not a price, so it never doubles
    boost_price: int = pounds(100)

    def prepare(self, book: StarRulebook) -> None:
        self.found_gem = Note(book)
        self.boosted_in = Note(book)  # the player's turn of their latest boost

    def token_turned(self, game: Star, player: Player, token: StarMove) -> None:
        if (token is RUBY or token is EMERALD) and not self.found_gem.of(game, player):
            self.found_gem.write(game, player, FOUND)

    def lacks(self, game: Star, player: Player) -> str:
        """Why the player's special ability does not work, or empty if it does."""
        found = self.found_gem.of(game, player)
        if not found:
            return "special_needs_gem"
        return "" if player.money > self.wealth or found == LASTING else "special_needs_money"

    def make_lasting(self, game: Star, player: Player) -> bool:
        """True if the ability works now, and could have lapsed until now."""
        is_new = self.found_gem.of(game, player) == FOUND and player.money > self.wealth
        if is_new:
            self.found_gem.write(game, player, LASTING)
        return is_new

    def show_player(self, game: Star, player: Player, card: PlayerView) -> None:
        if player.answers.character is not None:
            lacks = self.lacks(game, player)
            why = f"star.why.{lacks}" if lacks else None
            card["special"] = {"works": not lacks, "why": why, "wealth": self.wealth}

    def player_numbers(self, card: PlayerView, blocks: Blocks) -> None:
        blocks["special"][0] = float("special" in card and card["special"]["works"])

    def is_silent(self) -> bool:
        return True

    def pictures(self) -> list[str]:
        return ["bolt"]
