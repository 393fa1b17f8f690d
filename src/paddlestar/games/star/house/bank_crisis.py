"""When the bank runs dry, everyone is ruined, prices double and the casino closes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.memory import Flag
from paddlestar.engine.settings import pounds, setting
from paddlestar.errors import RulesError
from paddlestar.games.star.events import MoneyEvent
from paddlestar.games.star.house.baron import Baron
from paddlestar.games.star.moves import StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.wire import Cue, StarView

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star
    from paddlestar.games.star.rulebook import StarRulebook


@dataclass
class Crisis(MoneyEvent):
    losses: list[int]  # by seat
    which: str  # "first" or "again"

    def pounds_moved(self) -> int:
        return sum(self.losses)


@dataclass
class BankCrisis(StarRule):
    bank: int = pounds(11_100, between=(100, 1_000_000))
    baron_keeps: int = pounds(3000)
    price_factor: int = setting(2, between=(1, 10))

    def prepare(self, book: StarRulebook) -> None:
        self.struck = Flag(book)
        dealt = book.players * book.settings["start_money"] + sum(book.settings["head_start"])
        if self.bank <= dealt:
            raise RulesError("small_bank", bank=self.bank, dealt=dealt)

    def in_bank(self, game: Star) -> int:
        return self.bank - sum(player.money for player in game.seats)

    def payout(self, game: Star, pounds: int) -> int:
        return min(pounds, self.in_bank(game))

    def received(self, game: Star, player: Player) -> None:
        if self.in_bank(game) > 0:
            return
        losses = [each.money - self._keeps(each) for each in game.seats]
        for each in game.seats:
            each.money -= losses[each.seat]
        game.tell(Crisis(self.key, losses, "again" if self.struck.is_set(game) else "first"))
        self.struck.set(game)

    def inflated(self, game: Star, price: int) -> int:
        return price * self.price_factor if self.struck.is_set(game) else price

    def forbids(self, game: Star, player: Player, move: StarMove) -> str:
        return "casino_closed" if self.struck.is_set(game) and move.verb == "bet" else ""

    def show_table(self, game: Star, view: StarView) -> None:
        view["crisis"] = self.struck.is_set(game)
        view["bank"] = self.in_bank(game)

    def cues(self) -> dict[str, Cue]:
        return {"crisis": {"act": "ruin"}}

    def pictures(self) -> list[str]:
        return ["broken-bank"]

    def _keeps(self, player: Player) -> int:
        is_baron = isinstance(player.answers.character, Baron)
        return min(player.money, self.baron_keeps) if is_baron else 0
