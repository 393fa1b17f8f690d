"""Getting a lost canoe back: for gems, paid one at a time, or out of mercy."""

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
    return game.owed[seat] or game.rules.lost_canoes.canoe_price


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
        _return_to_dock(game, canoe, "lost_canoes")


def return_free_canoes(game: Niagara) -> None:
    """At the start of a round."""
    rules = game.rules.lost_canoes
    if rules.canoe_price == 0:
        for canoe, place in enumerate(game.at):
            if place == LOST:
                _return_to_dock(game, canoe, "free_canoes")
    elif rules.mercy:
        for seat in range(game.rules.players):
            both_lost = game.at[2 * seat] == LOST and game.at[2 * seat + 1] == LOST
            if both_lost and not can_afford_canoe(game, seat):
                _return_to_dock(game, 2 * seat, "mercy")


def _return_to_dock(game: Niagara, canoe: int, rule: str) -> None:
    game.at[canoe] = DOCK
    if game.events is not None:
        game.tell(CanoeReturned(rule, canoe // 2, letter_of(canoe)))
