"""The evening's next game: the same people at a new table."""

from dataclasses import dataclass, replace

from paddlestar.tables.actions.hosting import options_of
from paddlestar.tables.actions.opening import Opened, open_table
from paddlestar.tables.refusals import ConflictError
from paddlestar.tables.rules import Rules, reseated
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device


@dataclass(frozen=True)
class Rematched(Entry):
    table_id: str

    def apply(self, table: Table) -> None:
        table.rematch = self.table_id
        table.tell("rematched")


@dataclass(frozen=True)
class Replaced(Entry):
    """A rematch that nobody has moved in yet gives way to the game that the host wanted."""

    table_id: str

    def apply(self, table: Table) -> None:
        table.rematch, table.ended, table.proposal = self.table_id, True, None
        table.tell("replaced")


@dataclass(frozen=True)
class RematchDeleted(Entry):
    def apply(self, table: Table) -> None:
        table.rematch = None
        table.tell("rematch_deleted")


def rematch(table: Table, device: Device | None, rules: Rules, wait: bool) -> Opened | None:
    """The next table's first entry, unless somebody has already asked for it."""
    table.require_member(device)
    return None if table.rematch is not None else next_table(table, device, rules, wait)


def next_table(table: Table, device: Device | None, rules: Rules, wait: bool) -> Opened:
    if not table.is_over:
        raise ConflictError("not_over")
    if rules != Rules() or wait:
        table.require_host(device)
    box, score = table.game.rulebook.box, table.score()
    order = list(range(len(table.seats)))
    if box.first_seat_begins:  # so that the start goes round
        order = [*order[1:], 0]
    settings = reseated(box, table.game.rematch_settings(), order)
    game, preset = rules.change(table, settings, len(order))
    # To be away, or to resign, is for one game.
    seats = [replace(table.seats[n], wins=score[n], away=False, resigned=False) for n in order]
    options = vars(options_of(table))
    opened = open_table(game, preset, seats, sorted(table.hosts), wait=wait, **options)
    return replace(opened, previous=table.id)


def instead(rematch: Table, opened: Opened) -> Opened:
    """For the rematch's own room, which stores it as `Replaced`."""
    movers = {seat for seat, _ in rematch.game.played()}
    has_begun = any(seat.device and number in movers for number, seat in enumerate(rematch.seats))
    if has_begun or rematch.is_over:
        raise ConflictError("rematch_begun")
    return opened


def forget(table: Table, deleted: str) -> RematchDeleted | None:
    return RematchDeleted() if table.rematch == deleted else None
