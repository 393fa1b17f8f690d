"""Taking a move back: freely where the game allows it, and otherwise with the others' consent."""

from dataclasses import dataclass, replace

from paddlestar.tables.actions.rewinding import latest_choice, outcome_of, rewind, rewrite
from paddlestar.tables.refusals import ConflictError
from paddlestar.tables.table import Entry, Proposal, Table
from paddlestar.tables.tokens import Device


@dataclass(frozen=True)
class TakenBack(Entry):
    seat: int
    index: int  # of the one move that goes; those after it stand

    def apply(self, table: Table) -> None:
        if self.seat in table.movers:
            table.second_tries += (self.seat,)
        elif not table.bank:  # nobody was waiting for it, so it gets new time; but only once
            table.reopened = {self.seat: table.time} | table.reopened
            table.waited_for[self.seat] = table.reopened[self.seat]
        undone = rewrite(table, self.index, self.index + 1)
        table.renew_decision(self.seat)
        if table.game.whose_turn() is None:  # what it left for later hung on what it had chosen
            table.forget_advance(self.seat)
        table.tell("taken_back", seat=self.seat, **undone)
        table.drop_proposal()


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
    lasts: bool = False  # through forced moves, and its end is told

    def apply(self, table: Table) -> None:
        what = outcome_of(table, self.keep)
        waiting = tuple(self.waiting)
        table.proposal = Proposal(table.version, self.seat, self.keep, waiting, what, self.lasts)
        table.tell("take_back_asked", seat=self.seat)
        _carry_if_agreed(table)


def propose(table: Table, device: Device | None, seat: int) -> Proposed:
    """Asks to go back to just before the seat's latest choice."""
    table.require_holder(device, seat)
    table.require_running()
    if table.proposal is not None:
        raise ConflictError("already_asked")
    keep = None if table.seats[seat].away else latest_choice(table, {seat})
    if keep is None:
        raise ConflictError("nothing_to_take_back")
    others = [n for n, each in enumerate(table.seats) if n != seat and not each.is_automatic]
    return Proposed(seat, keep, others, lasts=True)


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


def answer(
    table: Table, device: Device | None, seat: int, agree: bool, to: int | None
) -> Answered | None:
    """`to` is the id of the proposal that was read, so that a late yes fits no later one."""
    table.require_holder(device, seat)
    if table.proposal is None or to not in (None, table.proposal.id):
        raise ConflictError("nothing_asked")
    return None if agree and seat not in table.proposal.waiting else Answered(seat, agree)


def _carry_if_agreed(table: Table) -> None:
    proposal = table.proposal
    if proposal is not None and not proposal.waiting:
        table.proposal = None
        table.tell("rewound", seat=proposal.seat, **rewind(table, proposal.keep))
