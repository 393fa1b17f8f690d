"""Giving something up for good: a seat in the lobby, a game, or the host's role."""

from dataclasses import dataclass, replace

from paddlestar.engine.data import Json
from paddlestar.games.shelf import from_record
from paddlestar.tables.actions.returning import require_person
from paddlestar.tables.rules import reseated
from paddlestar.tables.seat import Seat
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device


@dataclass(frozen=True)
class Left(Entry):
    seat: int
    record: Json | None  # the rules without what they gave this person

    def apply(self, table: Table) -> None:
        before = table.seats[self.seat]
        table.seats[self.seat] = Seat(colour=before.colour)
        table.passes.pop(self.seat, None)
        table.knocks = {n: knock for n, knock in table.knocks.items() if knock.seat != self.seat}
        if self.record is not None:
            table.game = from_record(self.record)
        table.tell("left", seat=self.seat, name=before.name)


def leave(table: Table, device: Device | None, seat: int) -> Left:
    table.require_holder(device, seat)
    table.require_lobby()
    if table.moves:
        return Left(seat, None)
    kept = [None if number == seat else number for number in range(len(table.seats))]
    box = table.game.rulebook.box
    return Left(seat, box.new_game(len(kept), reseated(box, table.game.settings, kept)).record())


@dataclass(frozen=True)
class Resigned(Entry):
    seat: int

    def apply(self, table: Table) -> None:
        table.seats[self.seat] = replace(table.seats[self.seat], away=True, resigned=True)
        table.tell("resigned", seat=self.seat)
        table.drop_proposal()


def resign(table: Table, device: Device | None, seat: int) -> Resigned | None:
    table.require_holder(device, seat)
    if table.seats[seat].resigned:
        return None
    table.require_running()
    return Resigned(seat)


@dataclass(frozen=True)
class HostChanged(Entry):
    seat: int
    instead_of: Device | None  # a host who has only been gone stays one

    def apply(self, table: Table) -> None:
        device = table.seats[self.seat].device
        assert device is not None
        table.hosts = table.hosts.difference([self.instead_of]) | {device}
        table.tell("host_passed" if self.instead_of else "host_replaced", seat=self.seat)


def change_host(
    table: Table, device: Device | None, seat: int, is_host_gone: bool
) -> HostChanged | None:
    """A host passes the role to a seat's person. While the host is gone, anyone can take it."""
    is_taken = is_host_gone and device not in table.hosts
    if is_taken:
        table.require_holder(device, seat)
    else:
        table.require_host(device)
    require_person(table, seat)
    if not is_taken and table.seats[seat].device == device:
        return None
    return HostChanged(seat, None if is_taken else device)
