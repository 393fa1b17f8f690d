"""Taking a move back: freely where the game allows it, and otherwise with the others' consent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from paddlestar.engine.move import CHANCE, Move
from paddlestar.tables.refusals import ConflictError
from paddlestar.tables.table import Entry, Proposal, Table
from paddlestar.tables.tokens import Device


@dataclass(frozen=True)
class TakenBack(Entry):
    seat: int
    index: int  # of the one move that goes; those after it stand

    def apply(self, table: Table) -> None:
        _rewrite(table, self.index, table.game.played()[self.index + 1 :])
        table.renew_decision(self.seat)
        table.tell("taken_back", seat=self.seat)


def may_take_back(table: Table, seat: int) -> bool:
    # The bot that holds a seat for somebody would only play again at once.
    running = table.is_running and not table.seats[seat].away
    return running and table.game.retractable(seat) is not None


def take_back(table: Table, device: Device | None, seat: int) -> TakenBack:
    table.require_holder(device, seat)
    table.require_running()
    back = table.game.retractable(seat)
    if back is None or table.seats[seat].away:
        raise ConflictError("nothing_to_take_back")
    return TakenBack(seat, table.moves - 1 - back)


@dataclass(frozen=True)
class Proposed(Entry):
    seat: int
    keep: int
    waiting: list[int]

    def apply(self, table: Table) -> None:
        table.proposal = Proposal(self.seat, self.keep, tuple(self.waiting))
        table.tell("take_back_asked", seat=self.seat)
        _carry_if_agreed(table)


def propose(table: Table, device: Device | None, seat: int) -> Proposed:
    """Asks to go back to just before the seat's latest move."""
    table.require_holder(device, seat)
    table.require_running()
    if table.proposal is not None:
        raise ConflictError("already_asked")
    own = [index for index, (mover, _) in enumerate(table.game.played()) if mover == seat]
    if not own or table.seats[seat].away:
        raise ConflictError("nothing_to_take_back")
    others = [n for n, each in enumerate(table.seats) if n != seat and not each.is_automatic]
    return Proposed(seat, own[-1], others)


@dataclass(frozen=True)
class Answered(Entry):
    seat: int
    agree: bool

    def apply(self, table: Table) -> None:
        assert table.proposal is not None
        if self.agree:
            waiting = tuple(seat for seat in table.proposal.waiting if seat != self.seat)
            table.proposal = replace(table.proposal, waiting=waiting)
            table.tell("take_back_agreed", seat=self.seat)
            _carry_if_agreed(table)
        else:
            withdrawn = self.seat == table.proposal.seat
            table.proposal = None
            table.tell("take_back_withdrawn" if withdrawn else "take_back_refused", seat=self.seat)


def answer(table: Table, device: Device | None, seat: int, agree: bool) -> Answered | None:
    table.require_holder(device, seat)
    if table.proposal is None:
        raise ConflictError("nothing_asked")
    return None if agree and seat not in table.proposal.waiting else Answered(seat, agree)


def _carry_if_agreed(table: Table) -> None:
    proposal = table.proposal
    if proposal is not None and not proposal.waiting:
        rewind(table, proposal.keep)
        table.tell("rewound", seat=proposal.seat)


def rewind(table: Table, keep: int) -> None:
    _rewrite(table, keep, ())
    for seat in range(len(table.seats)):
        table.renew_decision(seat)
    table.waited_for.clear()


def _rewrite(table: Table, keep: int, then: Sequence[tuple[int, Move]]) -> None:
    """Makes the game its first `keep` moves, followed by `then`."""
    table.landmarks = tuple(each for each in table.landmarks if each[0] <= keep)
    start, earlier = table.landmarks[-1] if table.landmarks else (0, table.game.rulebook.new_game())
    game = earlier.copy()
    for seat, move in [*table.game.played()[start:keep], *then]:
        game.play(None if seat == CHANCE else seat, move)
    for seat in {CHANCE, *table.game.to_move()} - set(game.to_move()):
        table.renew_decision(seat)
    table.game, table.moves, table.proposal = game, keep + len(then), None
