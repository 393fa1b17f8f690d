"""What the six characters have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from paddlestar.engine.rule import Earlier
from paddlestar.games.star.classic.cape_town import CapeTown
from paddlestar.games.star.classic.captors import Captors
from paddlestar.games.star.classic.travel import ROLL, SAIL
from paddlestar.games.star.house.special_abilities import SpecialAbilities
from paddlestar.games.star.money import price
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.paths import Stride
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.wire import StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.rulebook import StarRulebook

ROLL_BOOST: Final = move("roll", "boost")
SAIL_BOOST: Final = move("sail", "boost")


class Character(StarRule):
    """A rule that is asked only about the player who plays it."""

    def comes_after(self) -> Earlier:
        """A place has its effect on everyone before a character has theirs."""
        return (Captors, CapeTown, "places", "moving", SpecialAbilities)

    def is_character(self) -> bool:
        return True

    def prepare(self, book: StarRulebook) -> None:
        self.specials = book.find(SpecialAbilities)

    def special_obstacle(self, game: Star, player: Player) -> str:
        return "no_specials" if self.specials is None else self.specials.lacks(game, player)

    def describe_special(self, offer: StarOffer) -> None:
        """Adds what the texts of `special_obstacle` need."""
        if self.specials is not None:
            offer["wealth"] = self.specials.wealth


class Booster(Character):
    """A character whose special ability is a boost: a longer move, paid for before the roll."""

    def all_moves(self) -> Moves:
        return self._boosted(self.book.travel.all_moves())

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return NONE if player.held else self._boosted(self.book.travel.opening_moves(game, player))

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        why = self.special_obstacle(game, player)
        return why or game.why_not(self.book.travel, player, unboosted(move))

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return 0 if self.specials is None else price(game, self.specials.boost_price)

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        self.book.travel.describe(game, player, unboosted(move), offer)
        self.describe_special(offer)
        offer["boost"] = True

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        assert self.specials is not None
        self.specials.boosted_in.write(game, player, player.turns)
        self.book.travel.play(game, player, unboosted(move))

    def adjust_stride(self, game: Star, player: Player, stride: Stride) -> None:
        self.add_bonus(stride)
        if self.is_boosted(game, player):
            self.add_boost(stride)

    def add_bonus(self, stride: Stride) -> None:
        """What the character's every move has."""

    def add_boost(self, stride: Stride) -> None:
        raise NotImplementedError

    def is_boosted(self, game: Star, player: Player) -> bool:
        return (
            self.specials is not None and self.specials.boosted_in.of(game, player) == player.turns
        )

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        rolling = appraisal.rolling(appraisal.money_after(self, move))
        rolling.boost = self.add_boost
        return rolling.expected(self.book.travel.way_for(appraisal.player, unboosted(move)))

    def _boosted(self, moves: Moves) -> Moves:
        if self.specials is None:
            return NONE
        rolls = (ROLL_BOOST,) if ROLL in moves else NONE
        return rolls + ((SAIL_BOOST,) if SAIL in moves else NONE)


def unboosted(boost: StarMove) -> StarMove:
    return ROLL if boost is ROLL_BOOST else SAIL
