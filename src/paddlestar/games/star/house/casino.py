"""Double or nothing in Ain-Galaka."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.event import Event
from paddlestar.engine.features import Blocks, counted
from paddlestar.engine.settings import pounds, setting
from paddlestar.games.star.cooldown import Cooldown
from paddlestar.games.star.dice import face
from paddlestar.games.star.money import BANKNOTE, receive
from paddlestar.games.star.moves import NONE, Moves, StarMove, move
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import Space
from paddlestar.games.star.steps import Roll
from paddlestar.games.star.verb import Verb
from paddlestar.games.star.wire import Cue, PlayerView, StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.judge.appraisal import Appraisal
    from paddlestar.games.star.judge.traveller import Traveller
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class LostStake(Event):
    seat: int
    pounds: int


@dataclass
class Casino(StarRule):
    every: int = setting(5, between=(1, 20))
    win_face: int = setting(4, between=(1, 6))
    payout_factor: int = setting(2, between=(1, 10))
    highest_stake: int = pounds(10_000, between=(100, 100_000))

    def prepare(self, book: StarRulebook) -> None:
        self.cities = book.map.marked("casino")
        self.barred = Cooldown(book, self.every)
        stakes = range(BANKNOTE, self.highest_stake + 1, BANKNOTE)
        self.bets = tuple(move("bet", str(stake), stake, aside=True) for stake in stakes)

    def acts_on(self, space: Space) -> bool:
        return space in self.cities

    def all_moves(self) -> Moves:
        return self.bets

    def opening_moves(self, game: Star, player: Player) -> Moves:
        return (
            self.bets[: max(1, player.money // BANKNOTE)] if player.space in self.cities else NONE
        )

    def closing_moves(self, game: Star, player: Player) -> Moves:
        return self.opening_moves(game, player)

    def obstacle(self, game: Star, player: Player, move: StarMove) -> str:
        return "too_soon" if self.barred.wait(game, player) else ""

    def cost(self, game: Star, player: Player, move: StarMove) -> int:
        return move.target

    def describe(self, game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
        offer.update(
            {
                "prize": move.target * self.payout_factor,
                "face": self.win_face,
                "odds": self.book.die.odds(self.win_face),
                "turns": self.barred.wait(game, player),
                "by_hand": True,
            }
        )

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        self.barred.start(game, player)
        game.begin(Spin(self, move.target))

    def show_player(self, game: Star, player: Player, card: PlayerView) -> None:
        card["waits"]["bet"] = self.barred.wait(game, player)

    def move_worth(self, appraisal: Appraisal, move: StarMove) -> float:
        money, stake, odds = appraisal.player.money, move.target, self.book.die.odds(self.win_face)
        lost = appraisal.staying(money - stake)
        won = appraisal.staying(money - stake + stake * self.payout_factor)
        return appraisal.gain(odds * won + (1 - odds) * lost - appraisal.staying(money), 0)

    def attractions(
        self, game: Star, player: Player, traveller: Traveller
    ) -> list[tuple[Space, float]]:
        """The first pounds save most turns, so only a bet that pays on average can draw anyone."""
        money, odds = player.money, self.book.die.odds(self.win_face)
        if odds * self.payout_factor <= 1 or self.barred.wait(game, player):
            return []
        wealth, best = traveller.wealth, 0.0
        for bet in self.bets[: money // BANKNOTE]:
            left = money - bet.target
            hope = odds * wealth(left + bet.target * self.payout_factor) + (1 - odds) * wealth(left)
            best = max(best, hope - wealth(money))
        return [(city, best) for city in self.cities]

    def player_numbers(self, card: PlayerView, blocks: Blocks) -> None:
        blocks["waits"][0] = counted(card["waits"]["bet"])

    def verbs(self) -> list[Verb]:
        return [Verb("bet", "casino", "stake", reason="star.coach.bet", lure=1.0, is_gamble=True)]

    def cues(self) -> dict[str, Cue]:
        return {"lost_stake": {"act": "setback"}}

    def pictures(self) -> list[str]:
        return ["casino"]


class Spin(Roll):
    def __init__(self, rule: Casino, stake: int) -> None:
        super().__init__(rule.key, "bet")
        self.rule = rule
        self.stake = stake

    def play(self, game: Star, player: Player, move: StarMove) -> None:
        if face(move) >= self.rule.win_face:
            receive(game, player, self.stake * self.rule.payout_factor, self.key)
        else:
            game.tell(LostStake(self.key, player.seat, self.stake))
