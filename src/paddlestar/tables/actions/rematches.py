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
    order, score = list(range(len(table.seats))), table.score()
    if table.game.rulebook.box.first_seat_begins:  # so that the start goes round
        order = [*order[1:], 0]
    box, settings, preset = rules.settle(table, table.game.rematch_settings())
    game = box.new_game(len(order), reseated(box, settings, order))
    # To be away, or to resign, is for one game.
    seats = [replace(table.seats[n], wins=score[n], away=False, resigned=False) for n in order]
    options = vars(options_of(table))
    opened = open_table(game, preset, seats, sorted(table.hosts), wait=wait, **options)
    return replace(opened, previous=table.id, group=table.group)


def instead(rematch: Table, device: Device | None, opened: Opened) -> Opened | None:
    """For the rematch's own room, which stores it as `Replaced`."""
    rematch.require_host(device)
    record = rematch.game.record()
    is_same = all(record[key] == opened.record[key] for key in ("game", "rules"))
    if is_same and rematch.wait == opened.wait:
        return None
    movers = {seat for seat, _ in record["moves"]}
    has_begun = any(seat.device and number in movers for number, seat in enumerate(rematch.seats))
    if has_begun or not rematch.is_running:  # a lobby can be changed where it is
        raise ConflictError("rematch_begun")
    return opened


def lead_to(table: Table, table_id: str) -> Rematched | None:
    return None if table.rematch == table_id else Rematched(table_id)


def forget(table: Table, deleted: str) -> RematchDeleted | None:
    return RematchDeleted() if table.rematch == deleted else None
