"""At a real table, a referee may put right a player's money, place or lost turns."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.event import Event
from paddlestar.engine.move import Correction
from paddlestar.errors import IllegalMove, brief
from paddlestar.games.star.pawns import set_free
from paddlestar.games.star.player import Player
from paddlestar.games.star.space import Space

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

KEY: Final = "referee"
MOST: Final[dict[str, int]] = {"money": 1_000_000, "skip": 99}


@dataclass
class Corrected(Event):
    seat: int
    what: str  # "money", "skip", or "at", whose values are spaces
    was: int | str
    now: int | str
    where: str  # the pawn is "at" or "near" the stop `place`
    place: str


def check(game: Star, correction: Correction) -> None:
    what, value = correction.what, correction.value
    if what != "at" and what not in MOST:
        raise IllegalMove("unknown_move", move=brief(correction.text))
    if not game.order:
        raise IllegalMove("correction_too_soon")
    if what == "at":
        if game.map.numbers.get(value) not in game.book.routes.spaces:
            raise IllegalMove("correction_place", place=brief(value))
        if correction.seat == game.mover and game.step is not None:
            raise IllegalMove("correction_mid_move", seat=correction.seat)
    elif not value.isdigit() or int(value) > MOST[what]:
        raise IllegalMove("correction_range", value=brief(value), most=MOST[what])
    elif what == "money":
        _check_bank(game, int(value) - game.seats[correction.seat].money)


def _check_bank(game: Star, pounds: int) -> None:
    paid = game.book.questions.payout.ask(game, start=pounds)
    if paid < pounds:
        raise IllegalMove("correction_bank", pounds=paid)


def correct(game: Star, correction: Correction) -> None:
    player, what = game.seats[correction.seat], correction.what
    was = _value(game, player, what)
    if what == "money":
        player.money = int(correction.value)
    elif what == "skip":
        player.skip = int(correction.value)
    else:
        _put(game, player, game.map.numbers[correction.value])
    stop = game.book.routes.nearest_stop(player.space)
    where = "at" if stop == player.space else "near"
    game.tell(
        Corrected(
            KEY, player.seat, what, was, _value(game, player, what), where, game.map.ids[stop]
        )
    )


def _value(game: Star, player: Player, what: str) -> int | str:
    return (
        game.map.ids[player.space]
        if what == "at"
        else player.money
        if what == "money"
        else player.skip
    )


def _put(game: Star, player: Player, space: Space) -> None:
    """This is no arrival, but a player who has just moved may buy the token there."""
    player.space = space
    set_free(player)
    if player.seat == game.mover:
        game.may_buy = game.is_closing and game.has_token(space)
        game.may_try = False
