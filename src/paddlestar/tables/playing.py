"""Moves: a person's, and those that the server makes for chance, bots and the clock."""

from collections.abc import Mapping
from dataclasses import dataclass

from paddlestar.engine.event import Event
from paddlestar.tables.luck import Luck
from paddlestar.tables.opening import Ended
from paddlestar.tables.refusals import ConflictError
from paddlestar.tables.seat import STAND_IN
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device


@dataclass(frozen=True)
class Moved(Entry):
    """Applying it is also its last check: the game refuses an illegal move before it is stored."""

    seat: int | None
    move: str
    decision: str | None = None  # these two are a person's
    device: Device | None = None
    late: bool = False  # played by a bot when the clock ran out

    def apply(self, table: Table) -> None:
        before, events = table.game, list[Event]()
        table.game = before.copy()
        table.game.play(self.seat, self.move, events)
        table.moves += 1
        if self.late:
            table.tell("timed_out", seat=self.seat)
        table.events += [event.to_json() for event in events]
        if self.seat is not None:
            table.renew_decision(self.seat)
            if not self.late:  # a late seat stays late, so that the bot finishes its turn
                table.waited_for.pop(self.seat, None)
        if table.game.round != before.round:
            table.landmark = (table.moves, table.game)
            table.waited_for.clear()
        if self.device is not None or table.game.is_over:
            table.proposal = None  # to play on is to say no


def move(
    table: Table,
    device: Device | None,
    answers: Mapping[str, Moved],
    seat: int,
    decision: str,
    notation: str,
) -> Moved | None:
    """`answers` are the moves that people have made before, by their decisions' ids."""
    table.require_holder(device, seat)
    wanted = Moved(seat, notation, decision, device)
    # The device must match too, or a seat's next holder could find its secret card by trying.
    if answers.get(decision) == wanted:
        return None
    table.require_running()
    if decision != table.decision(seat):
        raise ConflictError("stale_decision")
    return wanted


def server_move(table: Table, luck: Luck, now: float) -> Moved | Ended | None:
    if not table.is_running:
        return None
    if table.is_too_long:
        return Ended(too_long=True)
    if table.game.is_chance:
        return Moved(None, luck.chance(table.game))
    for seat in table.to_move():
        if table.seats[seat].is_automatic:
            return Moved(seat, luck.bot_move(table.seats[seat].bot or STAND_IN, table.game, seat))
    for seat, deadline in table.deadlines().items():
        if deadline <= now:
            return Moved(seat, luck.bot_move(STAND_IN, table.game, seat), late=True)
    return None
