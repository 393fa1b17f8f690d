"""The rules that apply to a player of one character, or of none."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from paddlestar.engine.listing import PLUGINS
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.questions import PlayerQuestions, SpaceQuestions
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


class Answers(PlayerQuestions):
    def __init__(self, book: StarRulebook, character: StarRule | None) -> None:
        rules: list[StarRule] = [
            rule for rule in book.rules if rule is character or not rule.is_character()
        ]
        super().__init__(rules)
        self.book = book
        self.character = character
        self.rules = rules
        self.owners: dict[StarMove, StarRule] = {
            move: rule for rule in rules for move in book.moves_by_rule[rule.key]
        }
        on_space = {
            idle: SpaceQuestions([rule for rule in rules if rule.key not in idle])
            for idle in set(book.idle_on)
        }
        self.on = [on_space[idle] for idle in book.idle_on]  # by space

    def __reduce__(self) -> tuple[Any, ...]:
        return self.book.answers_for, (self.character,)

    # What a bot can foresee of arriving on a space with that much money.

    def landing(self, space: Space) -> Space:
        for rule in self.on[space].diversion.rules:
            space = rule.diversion(space)
        return space

    def windfall(self, game: Star, player: Player, space: Space, money: int) -> int:
        """Each rule is told the money that the earlier ones have left."""
        gain = 0
        for rule in self.on[space].windfall_at.rules:
            gain += rule.windfall_at(game, player, self._as_seen_by(rule, space), money + gain)
        return gain

    def delay(self, game: Star, player: Player, space: Space, money: int) -> float:
        turns = 0.0
        for rule in self.on[space].delay_at.rules:
            turns += rule.delay_at(game, player, self._as_seen_by(rule, space), money)
        return turns

    def chance_of_carry(self, player: Player, space: Space) -> float:
        chance = 0.0
        for rule in self.on[space].carries.rules:
            for _, odds in rule.carries(player, space):
                chance += odds
        return chance

    def _as_seen_by(self, rule: StarRule, space: Space) -> int:
        public = self.book.public_numbers[space]
        return public if public != space and rule.listed_under == PLUGINS else space
