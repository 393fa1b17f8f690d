"""A player's moves as the page shows them: priced, previewed, or barred with the reason."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.engine.data import EventJson
from paddlestar.engine.event import Event
from paddlestar.engine.rule import Chooser
from paddlestar.games.star.classic.travel import ROLL
from paddlestar.games.star.moves import END, STAY, StarMove
from paddlestar.games.star.player import Player
from paddlestar.games.star.steps import Choice
from paddlestar.games.star.wire import NextRoll, StarOffer

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star


def offers(game: Star, player: Player) -> list[StarOffer]:
    offered = [_offer(game, player, by, move) for by, move in _expected(game, player)]
    # Whoever has rolled to sail owes the fare wherever they stop, so choosing where is free.
    owed = min([offer["price"] for offer in offered if "why" not in offer], default=0)
    for offer in offered:
        if offer.get("harmless"):
            offer["harmless"] = _paid(offer["preview"], player) <= owed
    return offered


def _paid(events: list[EventJson], player: Player) -> int:
    payments = [event for event in events if event["kind"] == "paid"]
    return sum([event["pounds"] for event in payments if event["seat"] == player.seat])


def _expected(game: Star, player: Player) -> list[tuple[Chooser, StarMove]]:
    step = game.step
    if isinstance(step, Choice):
        return [(step, move) for move in step.choices(game, player)]
    expected: list[tuple[Chooser, StarMove]] = []
    for rule in player.answers.rules:
        ask = rule.closing_moves if game.is_closing else rule.opening_moves
        expected += [(rule, move) for move in ask(game, player)]
    legal = game.moves_of(player.seat)
    expected += [(game.book.turns, move) for move in (STAY, END) if move in legal]
    return expected


def _offer(game: Star, player: Player, by: Chooser, move: StarMove) -> StarOffer:
    offer: StarOffer = {
        "move": move.text,
        "verb": move.verb,
        "word": move.word,
        "rule": by.key,
        "price": by.cost(game, player, move),
        "money": player.money,
    }
    by.describe(game, player, move, offer)
    if why := game.why_not(by, player, move):
        offer["why"] = f"star.why.{why}"
    elif "to" in offer:
        _add_outcome(game, player, move, offer)
    elif move is END:
        is_all_done = len(game.moves_of(player.seat)) == 1 and not offer["by_hand"]
        offer["next"] = _next_roll(game) if is_all_done else None
    return offer


def preview(game: Star, move: StarMove) -> list[EventJson]:
    """What the move would bring about for certain, up to the next roll or the next turn."""
    return _play_out(game.copy(), move)


def _play_out(game: Star, move: StarMove) -> list[EventJson]:
    events: list[Event] = []
    game.play(game.mover, move, events)
    return [event.to_json() for event in events if event.rule != game.book.turns.key]


def _add_outcome(game: Star, player: Player, move: StarMove, offer: StarOffer) -> None:
    """A move is harmless if it can be taken back, and `offers` finds that it costs nothing."""
    after = game.copy()
    offer["preview"] = _play_out(after, move)
    offer["harmless"] = after.retractable(player.seat) is not None


def _next_roll(game: Star) -> NextRoll | None:
    """The roll that follows the end of this turn, unless its player has a token to think of."""
    after = game.copy()
    after.play(game.mover, END)
    seat = after.mover
    if ROLL not in after.moves_of(seat) or after.has_token(after.seats[seat].space):
        return None
    return {"seat": seat, "move": ROLL.text}
