"""Moving by the die, by land and by sea."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.settings import pounds
from paddlestar.games.star.classic.going import Going, PathLimit
from paddlestar.games.star.dice import rounded
from paddlestar.games.star.money import price
from paddlestar.games.star.moves import Moves, StarMove, move
from paddlestar.games.star.paths import EITHER, LAND, MIXED, SEA, End, Path, Stride, pathfinder
from paddlestar.games.star.player import Player
from paddlestar.games.star.routes import Passage
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import NOWHERE, Space
from paddlestar.games.star.steps import TravelRoll
from paddlestar.games.star.verb import ARRIVING, Verb
from paddlestar.games.star.wire import StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.rulebook import StarRulebook

ROLL: Final = move("roll")
SAIL: Final = move("sail")
JUST_ROLL: Final[Moves] = (ROLL,)
JUST_SAIL: Final[Moves] = (SAIL,)
ROLL_OR_SAIL: Final[Moves] = (ROLL, SAIL)


@dataclass
class Travel(StarRule):
    fare: int = pounds(100)

    def prepare(self, book: StarRulebook) -> None:
        self.is_mixed = bool(book.questions.mixes_travel.ask())
        self.limits = [rule for rule in book.rules if isinstance(rule, PathLimit)]
        self.pathfinder = pathfinder(book.routes)

    def all_moves(self) -> Moves:
        goes = tuple(self.book.map.toward("go", space) for space in self.book.routes.spaces)
        return (JUST_ROLL if self.is_mixed else ROLL_OR_SAIL) + goes

    def opening_moves(self, game: Star, player: Player) -> Moves:
        routes = self.book.routes
        if self.is_mixed or not game.map.is_city(player.space) or not routes.by_sea[player.space]:
            return JUST_ROLL
        return ROLL_OR_SAIL if routes.by_land[player.space] else JUST_SAIL

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        if move is SAIL and self._lowest_fare(game, player) > player.money:
            return "fare" if player.money else "fare_penniless"
        return ""

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["by_hand"] = True
        offer["fare"] = self._lowest_fare(game, player) if move is SAIL else 0

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        way = self.way_for(player, move)
        for rule in player.answers.rolls_to_move.rules:
            if rule.rolls_to_move(game, player, way):
                return
        game.begin(RollToMove(self.key, way, NOWHERE))

    def way_for(self, player: Player, move: StarMove) -> int:
        if move is SAIL:
            return SEA
        return LAND if self.book.map.is_city(player.space) and not self.is_mixed else self.any_way()

    def any_way(self) -> int:
        return MIXED if self.is_mixed else EITHER

    def move_by(self, game: Star, player: Player, roll: StarMove, way: int, first: Space) -> None:
        """`roll` is the player's roll to move."""
        for rule in player.answers.rolled_to_move.rules:
            rule.rolled_to_move(game, player, roll)
        for rule in player.answers.uses_up_roll.rules:
            if rule.uses_up_roll(game, player, roll):
                return
        if game.events is not None:
            self._tell_bonuses(game, player, roll.target)
        stride = self.stride(game, player, roll, way)
        stride.first_step = first
        game.begin(Going(self.key, stride))

    def stride(self, game: Star, player: Player, roll: StarMove, way: int) -> Stride:
        stride = Stride(player.space, way, max(0, rounded(roll.target + self.bonus(game, player))))
        for rule in player.answers.adjust_stride.rules:
            rule.adjust_stride(game, player, stride)
        return stride

    def bonus(self, game: Star, player: Player) -> int:
        """The thousandths that are added to the value of the player's roll to move."""
        bonus = 0
        for rule in player.answers.roll_bonus.rules:
            bonus += rule.roll_bonus(game, player)
        return bonus

    def waiver(self, game: Star, player: Player, passage: Passage, money: int) -> StarRule | None:
        """The rule that makes this fare free, if one does."""
        for rule in player.answers.waives_fare.rules:
            if rule.waives_fare(game, player, passage, money):
                return rule
        return None

    def fare_for(self, game: Star, player: Player, passage: Passage, money: int) -> int:
        return price(game, self.fare) if self.waiver(game, player, passage, money) is None else 0

    def fares(self, game: Star, player: Player, path: Path) -> int:
        total = 0
        for passage in path.passages:
            total += self.fare_for(game, player, passage, player.money - total)
        return total

    def cheapest(self, game: Star, player: Player, end: End) -> Path:
        best = end.first
        if end.has_choice_of_fares:
            for path in end.paths[1:]:
                if self.fares(game, player, path) < self.fares(game, player, best):
                    best = path
        return best

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        return appraisal.rolling(appraisal.player.money).expected(
            self.way_for(appraisal.player, move)
        )

    def verbs(self) -> list[Verb]:
        return [
            Verb("roll", "die", rank=4),
            Verb("sail", "boat", rank=5, lure=1.5),
            Verb("go", "pin", "point", reason=ARRIVING),
        ]

    def pictures(self) -> list[str]:
        return ["boat"]

    def _tell_bonuses(self, game: Star, player: Player, value: int) -> None:
        for rule in player.answers.roll_bonus.rules:
            was, value = value, value + rule.roll_bonus(game, player)
            game.adjusted(player, "roll", max(0, rounded(was)), max(0, rounded(value)), rule.key)

    def _lowest_fare(self, game: Star, player: Player) -> int:
        passages = self.book.routes.passages[player.space]
        return min([self.fare_for(game, player, passage, player.money) for passage in passages])


class RollToMove(TravelRoll):
    def __init__(self, key: str, way: int, first_step: Space) -> None:
        super().__init__(key, "move", way)
        self.first_step = first_step

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        game.book.travel.move_by(game, player, move, self.way, self.first_step)
