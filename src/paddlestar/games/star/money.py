"""Paying and being paid."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from paddlestar.games.star.events import Paid, Received
from paddlestar.games.star.player import Player

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

BANKNOTE: Final = 100  # the smallest, to which shares are rounded


def price(game: Star, pounds: int) -> int:
    """What something listed at `pounds` costs today."""
    for rule in game.book.questions.inflated.rules:
        pounds = rule.inflated(game, pounds)
    return pounds


def ticket(game: Star, player: Player, fare: int) -> int:
    """The price of a journey by air or rail."""
    for rule in player.answers.ticket_surcharge.rules:
        fare += rule.ticket_surcharge(game, player)
    return price(game, fare)


def pay(game: Star, player: Player, pounds: int, rule: str, to: Player | None = None) -> None:
    """Pays another player, or the bank."""
    if not pounds:
        return
    player.money -= pounds
    if to is not None:
        to.money += pounds
    if game.events is not None:
        seat, payee = (None, "bank") if to is None else (to.seat, "player")
        game.tell(Paid(rule, player.seat, seat, pounds, payee))


def receive(game: Star, player: Player, pounds: int, rule: str) -> None:
    """The bank pays the player."""
    if not pounds:
        return
    pounds = game.book.questions.payout.ask(game, start=pounds)
    player.money += pounds
    if game.events is not None:
        game.tell(Received(rule, player.seat, pounds))
    player.answers.received.tell(game, player)


def share_down(pounds: int, percent: int) -> int:
    return pounds if percent == 100 else pounds * percent // (100 * BANKNOTE) * BANKNOTE


def share_up(pounds: int, percent: int) -> int:
    return min(pounds, -(-pounds * percent // (100 * BANKNOTE)) * BANKNOTE)
