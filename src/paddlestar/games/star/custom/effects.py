"""What an invention can do to a player."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from paddlestar.engine.event import Event
from paddlestar.engine.inventions.sentences import Clause, Scene
from paddlestar.games.star.classic.going import Going
from paddlestar.games.star.classic.travel import RollToMove
from paddlestar.games.star.money import pay, receive
from paddlestar.games.star.paths import Stride
from paddlestar.games.star.pawns import arrive, carry, set_free
from paddlestar.games.star.space import NOWHERE, Space

if TYPE_CHECKING:
    from paddlestar.games.star.game import Star

BANK: Final = "bank"


@dataclass
class TurnGained(Event):
    seat: int


def be_paid(game: Star, seat: int, scene: Scene, clause: Clause) -> None:
    receive(game, game.seats[seat], clause.number, clause.rule)


def pay_out(game: Star, seat: int, scene: Scene, clause: Clause) -> None:
    """As much as they have. The bank stands in for a character that nobody plays."""
    player, payees = game.seats[seat], clause.agenda.seats(game, clause.second, scene)
    if clause.second == BANK or (clause.beside["to"].number and not payees):
        pay(game, player, min(clause.number, player.money), clause.rule)
    for payee in payees:
        if payee != seat:
            pay(game, player, min(clause.number, player.money), clause.rule, game.seats[payee])


def take(game: Star, seat: int, scene: Scene, clause: Clause) -> None:
    for other in clause.agenda.seats(game, clause.second, scene):
        victim = game.seats[other]
        if other != seat:
            pay(game, victim, min(clause.number, victim.money), clause.rule, game.seats[seat])


def lose_turns(game: Star, seat: int, scene: Scene, clause: Clause) -> None:
    game.delay(game.seats[seat], clause.number, clause.rule)


def gain_turn(game: Star, seat: int, scene: Scene, clause: Clause) -> None:
    player = game.seats[seat]
    if not player.goes_again:
        player.goes_again = True
        game.tell(TurnGained(clause.rule, seat))


def move(game: Star, seat: int, scene: Scene, clause: Clause) -> None:
    player = game.seats[seat]
    if _is_moving(game, seat, scene) and not player.held and not player.on_deck:
        stride = Stride(player.space, game.book.travel.any_way(), clause.number)
        stride.halts_in_cities = game.book.settings["stop_at_cities"]
        game.begin(Going(clause.rule, stride))
    else:
        clause.agenda.tell_spared(game, clause.rule, seat)


def roll_again(game: Star, seat: int, scene: Scene, clause: Clause) -> None:
    if _is_moving(game, seat, scene):
        game.begin(RollToMove(game.book.travel.key, game.book.travel.any_way(), NOWHERE))
    else:
        clause.agenda.tell_spared(game, clause.rule, seat)


def be_carried(game: Star, seat: int, scene: Scene, clause: Clause) -> None:
    _put(game, seat, clause.number, clause.rule)
    _arrive(game, seat, scene)


def go_back(game: Star, seat: int, scene: Scene, clause: Clause) -> None:
    _put(game, seat, game.seats[seat].start, clause.rule)
    _arrive(game, seat, scene)


def reroll(game: Star, seat: int, scene: Scene, clause: Clause) -> None:
    """The scene's `detail` is the way that the player had rolled to go."""
    game.begin(RollToMove(game.book.travel.key, scene.detail, NOWHERE))


def swap(game: Star, seat: int, scene: Scene, clause: Clause) -> None:
    here = game.seats[seat].space
    for other in clause.agenda.seats(game, clause.second, scene)[:1]:
        if (there := game.seats[other].space) != here:
            _put(game, other, here, clause.rule)
            _put(game, seat, there, clause.rule)
            _arrive(game, seat, scene)
            _arrive(game, other, scene)


def _put(game: Star, seat: int, space: Space, rule: str) -> None:
    set_free(game.seats[seat])
    carry(game, game.seats[seat], space, "custom", rule)


def _arrive(game: Star, seat: int, scene: Scene) -> None:
    """Anyone else is only put there, as the Bandit is when he comes to a robber."""
    if _is_moving(game, seat, scene):
        arrive(game, game.seats[seat])
    elif seat == game.mover:
        game.may_buy = game.may_try = False


def _is_moving(game: Star, seat: int, scene: Scene) -> bool:
    return scene.in_turn and seat == game.mover
