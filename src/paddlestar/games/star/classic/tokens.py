"""The face-down tokens: turning one over, and what it does."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.settings import pounds, setting
from paddlestar.errors import RulesError
from paddlestar.games.star.dice import face
from paddlestar.games.star.events import (
    Excepted,
    LateHorseshoe,
    Robbed,
    TokenTurned,
    TryFailed,
)
from paddlestar.games.star.money import price, receive
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space, as_bits
from paddlestar.games.star.steps import Flip, Roll
from paddlestar.games.star.verb import Verb
from paddlestar.games.star.wire import StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.rulebook import StarRulebook

STAR: Final = move("token", "star", 0)
RUBY: Final = move("token", "ruby", 1)
EMERALD: Final = move("token", "emerald", 2)
TOPAZ: Final = move("token", "topaz", 3)
ROBBER: Final = move("token", "robber", 4)
HORSESHOE: Final = move("token", "horseshoe", 5)
BLANK: Final = move("token", "blank", 6)
TOKENS: Final[Moves] = (STAR, RUBY, EMERALD, TOPAZ, ROBBER, HORSESHOE, BLANK)
GEMS: Final[Moves] = (RUBY, EMERALD, TOPAZ)

BUY: Final = move("buy")
TRY: Final = move("try")
JUST_BUY: Final[Moves] = (BUY,)
BUY_OR_TRY: Final[Moves] = (BUY, TRY)


USUAL_TOWNS: Final = 30  # Africa's, for which the settings give the mix
COUNTED: Final = ("stars", "rubies", "emeralds", "topazes", "robbers", "horseshoes")


def mix_for(towns: int, counts: list[int]) -> tuple[int, ...]:
    """The stars, the other tokens in the same proportions as for 30 towns, and the blanks."""
    stars = min(counts[0], towns)
    usual = [*counts[1:], USUAL_TOWNS - sum(counts)]
    shares = [divmod(count * (towns - stars), sum(usual)) for count in usual]
    mix = [share[0] for share in shares]
    by_remainder = sorted([(-share[1], kind) for kind, share in enumerate(shares)])
    for _, kind in by_remainder[: towns - stars - sum(mix)]:
        mix[kind] += 1
    return (stars, *mix)


@dataclass
class Tokens(StarRule):
    """Which token is where is not decided in advance, so there is no secret to leak."""

    token_price: int = pounds(100)
    try_face: int = setting(4, between=(1, 6))
    ruby_value: int = pounds(1000)
    emerald_value: int = pounds(600)
    topaz_value: int = pounds(300)
    gold_coast_factor: int = setting(2, between=(1, 10))
    # Of 30. Blanks fill the cities that these leave.
    stars: int = setting(1, between=(1, 5))
    rubies: int = setting(2, between=(0, 29))
    emeralds: int = setting(3, between=(0, 29))
    topazes: int = setting(4, between=(0, 29))
    robbers: int = setting(3, between=(0, 29))
    horseshoes: int = setting(5, between=(0, 29))

    def prepare(self, book: StarRulebook) -> None:
        self.cities = as_bits(range(book.map.first_town, book.map.cities))
        self.gold_coast = book.map.spot("gold_coast")
        counts = [
            self.stars,
            self.rubies,
            self.emeralds,
            self.topazes,
            self.robbers,
            self.horseshoes,
        ]
        if sum(counts) > USUAL_TOWNS:
            raise RulesError("too_many_tokens", count=sum(counts), cities=USUAL_TOWNS)
        towns, more = book.map.cities - book.map.first_town, book.questions.more_tokens.ask()
        mix, added = list(mix_for(towns, counts)), [count for _, count in more]
        if sum(added) > mix[BLANK.target]:
            raise RulesError("too_few_blanks", count=sum(added), blanks=mix[BLANK.target])
        mix[BLANK.target] -= sum(added)
        self.kinds: Moves = TOKENS + tuple([token for token, _ in more])
        self.counts = tuple(mix + added)
        self.values = [0, self.ruby_value, self.emerald_value, self.topaz_value, 0, 0, 0]

    def lay_out(self, game: Star) -> None:
        game.face_down = self.cities
        game.tokens_left = self.counts

    def acts_on(self, space: Space) -> bool:
        return self.book.map.is_city(space)

    def all_moves(self) -> Moves:
        return BUY_OR_TRY

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return BUY_OR_TRY if game.has_token(player.space) else NONE

    def closing_moves(self, game: Star, player: Player) -> Moves:
        if not game.may_buy:
            return NONE
        return BUY_OR_TRY if game.may_try else JUST_BUY

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        if move is not BUY:
            return 0
        pounds = self.token_price
        for rule in player.answers.token_cost.rules:
            pounds = rule.token_cost(game, player, pounds)
        return price(game, pounds)

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer["at"] = game.map.ids[player.space]
        if move is TRY:
            lowest = self.lowest_face(game, player)
            offer.update({"face": lowest, "odds": self.book.die.odds(lowest), "by_hand": True})

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        game.may_buy = game.may_try = False
        game.begin(TurnOver(self.key, "token") if move is BUY else RollToTry(self.key, "try"))

    def lowest_face(self, game: Star, player: Player) -> int:
        """On which a `try` succeeds."""
        return max(1, self.try_face - player.answers.try_bonus.ask(game, player))

    def outcomes(self, game: Star) -> list[tuple[StarMove, float]]:
        total = sum(game.tokens_left)
        return [
            (token, left / total)
            for token, left in zip(self.kinds, game.tokens_left, strict=True)
            if left
        ]

    def draw(self, game: Star, fraction: float) -> StarMove:
        index = int(fraction * sum(game.tokens_left))
        for token in self.kinds:
            index -= game.tokens_left[token.target]
            if index < 0:
                break
        return token

    def worth(self, game: Star, player: Player, gem: StarMove, city: Space) -> int:
        value = self.values[gem.target]
        for rule in player.answers.gem_value.rules:
            taxed = rule.gem_value(game, player, gem, value)
            value = game.adjusted(player, "gem", value, taxed, rule.key)
        return value * self.gold_coast_factor if city == self.gold_coast else value

    def robber_loss(self, game: Star, player: Player) -> int:
        loss = player.money
        for rule in player.answers.robber_takes.rules:
            taken = rule.robber_takes(game, player, loss)
            loss = game.adjusted(player, "loss", loss, taken, rule.key)
        return loss

    def take_effect(self, game: Star, player: Player, token: StarMove) -> None:
        if token is STAR:
            player.has_star = game.star_found = True
        elif token is ROBBER:
            self._rob(game, player)
        elif token is HORSESHOE:
            player.horseshoes += 1
            if game.star_found:
                player.has_late_horseshoe = True
                game.tell(LateHorseshoe(self.key, player.seat))
        elif token in GEMS:
            if player.space == self.gold_coast and self.gold_coast_factor > 1:
                game.tell(Excepted(self.key, player.seat, "gold_coast"))
            receive(game, player, self.worth(game, player, token, player.space), self.key)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        if appraisal.game.is_closing:
            return appraisal.turning_over_now(move)
        worth = appraisal.turning_over(appraisal.money_after(self, move))
        return worth if move is BUY else worth - (appraisal.turns_to_try() - 1)

    def verbs(self) -> list[Verb]:
        return [Verb("buy", "coin", rank=3), Verb("try", "plus", rank=7, lure=2.0)]

    def pictures(self) -> list[str]:
        return ["star", "ruby", "emerald", "topaz", "robber", "horseshoe"]

    def _rob(self, game: Star, player: Player) -> None:
        loss = self.robber_loss(game, player)
        player.money -= loss
        extent = "nothing" if not loss else "part" if player.money else "all"
        game.tell(Robbed(self.key, player.seat, loss, extent))
        for other in game.seats:
            if other is not player:
                other.answers.rival_robbed.tell(game, other, player, loss)


class RollToTry(Roll):
    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if face(move) >= game.book.tokens.lowest_face(game, player):
            game.begin(TurnOver(self.key, "token"))
        elif game.events is not None:
            game.tell(TryFailed(self.key, player.seat, game.map.ids[player.space]))


class TurnOver(Flip):
    def outcomes(self, game: Star) -> list[tuple[StarMove, float]]:
        return game.book.tokens.outcomes(game)

    def may_show(self, game: Star, outcome: StarMove) -> bool:
        return outcome in game.book.tokens.kinds and game.tokens_left[outcome.target] > 0

    def draw(self, game: Star, fraction: float) -> StarMove:
        return game.book.tokens.draw(game, fraction)

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        left = list(game.tokens_left)
        left[move.target] -= 1
        game.tokens_left = tuple(left)
        game.face_down ^= 1 << player.space
        if game.events is not None:
            game.tell(TokenTurned(self.key, player.seat, game.map.ids[player.space], move.word))
        game.book.tokens.take_effect(game, player, move)
        player.answers.token_turned.tell(game, player, move)
