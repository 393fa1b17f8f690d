"""Buying a lost canoe back, one gem at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.engine.game import NO_MOVES
from paddlestar.engine.move import Move
from paddlestar.games.niagara.events import CanoeReturned, Paid
from paddlestar.games.niagara.moves import BUY
from paddlestar.games.niagara.river import COLOURS, DOCK, GEM_NAMES, LOST, letter_of

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


def still_to_pay(game: Niagara, seat: int) -> int:
    return game.owed[seat] or game.book.canoe_price


def can_afford_canoe(game: Niagara, seat: int) -> bool:
    return game.gem_count(seat) >= still_to_pay(game, seat)


def payments(game: Niagara, seat: int) -> tuple[Move, ...]:
    """What a seat with a lost canoe may pay. Nobody starts on a price that they cannot finish."""
    if not can_afford_canoe(game, seat):
        return NO_MOVES
    return tuple([move for move in BUY if game.gems[seat * COLOURS + move.gem]])


def pay(game: Niagara, seat: int, gem: int) -> None:
    game.owed[seat] = still_to_pay(game, seat) - 1
    game.gems[seat * COLOURS + gem] -= 1
    game.put_gem(gem, gem)
    if game.events is not None:
        game.tell(Paid("lost_canoes", seat, GEM_NAMES[gem]))
    if game.owed[seat] == 0:
        canoe = 2 * seat if game.at[2 * seat] == LOST else 2 * seat + 1
        return_to_dock(game, canoe, "lost_canoes")


def return_to_dock(game: Niagara, canoe: int, rule: str) -> None:
    game.at[canoe] = DOCK
    if game.events is not None:
        game.tell(CanoeReturned(rule, canoe // 2, letter_of(canoe)))
