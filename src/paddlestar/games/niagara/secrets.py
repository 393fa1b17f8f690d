"""The one secret, a chosen card: who may see it, and what can be undone without telling it."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from paddlestar.games.niagara.cards import CARDS_IN, NO_CARD
from paddlestar.games.niagara.moves import NOBODY, Buy, ChooseCard, Trip

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


def has_secret_card(game: Niagara, seat: int) -> bool:
    return game.cards[seat] != NO_CARD and not game.has_shown_card(seat)


def card_seen(game: Niagara, viewer: int, seat: int) -> int:
    """The seat's card this round, or `NO_CARD` if the viewer does not know it."""
    return game.cards[seat] if seat == viewer or game.has_shown_card(seat) else NO_CARD


def redraw(game: Niagara, viewer: int, rng: Random) -> None:
    for seat in range(game.book.players):
        if seat != viewer and has_secret_card(game, seat):
            cards = CARDS_IN[game.hands[seat]]
            game.cards[seat] = cards[int(rng.random() * len(cards))]  # `choice` is much slower


def secret_moves(game: Niagara) -> int:
    """Counts back to the earliest card that is still secret. A finished game keeps none."""
    if game.is_over:
        return 0
    hidden = {seat for seat in range(game.book.players) if has_secret_card(game, seat)}
    count = 0
    played = game.history
    while hidden and played is not None:
        if isinstance(played.move, ChooseCard):
            hidden.discard(played.seat)
        count += 1
        played = played.before
    return count


def retractable(game: Niagara, seat: int) -> int | None:
    """A trip or a house rule's move until its turn ends; a card or a payment until all choose."""
    played = game.history
    if game.is_over or played is None:
        return None
    if game.turn != NOBODY:
        is_of_turn = isinstance(played.move, Trip) or played.move in game.book.owners
        return 0 if seat == game.turn and is_of_turn else None
    back = 0
    while played is not None and isinstance(played.move, (ChooseCard, Buy)):
        if played.seat == seat:
            return back
        back += 1
        played = played.before
    return None
