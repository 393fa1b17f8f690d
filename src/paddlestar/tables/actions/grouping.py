"""What a group does to its tables. It is the group that knows who may."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from paddlestar.tables.refusals import ConflictError
from paddlestar.tables.seat import STAND_IN, Seat
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device, device_of, member_of

Person = tuple[Device | None, str | None]  # as an evening's tables know them: device and name


@dataclass(frozen=True)
class Grouped(Entry):
    """From now on the group says whose these tokens are."""

    group: str
    members: list[str | None]  # by seat
    owners: dict[Device, str]  # the member whose device each has become

    def apply(self, table: Table) -> None:
        known_as = {device: device_of(member) for device, member in self.owners.items()}
        table.seats = [
            replace(seat, member=member, device=known_as.get(seat.device or "", seat.device))
            for seat, member in zip(table.seats, self.members, strict=True)
        ]
        table.hosts = frozenset(known_as.get(device, device) for device in table.hosts)
        table.devices = table.devices.difference(known_as)
        table.knocks, table.passes = {}, {}
        table.group, table.counted = self.group, False
        table.tell("grouped")


def join_group(
    table: Table, group: str, people: Mapping[Person, str], owners: Mapping[Device, str]
) -> Grouped:
    if table.group not in (None, group):
        raise ConflictError("has_group")
    members = [seat.member or people.get((seat.device, seat.name)) for seat in table.seats]
    return Grouped(group, members, dict(owners))


@dataclass(frozen=True)
class Counted(Entry):
    def apply(self, table: Table) -> None:
        table.counted = True


def mark_counted(table: Table, version: int) -> Counted | None:
    """Unless a referee has changed the game since the group read it."""
    return Counted() if table.version == version and not table.counted else None


@dataclass(frozen=True)
class Veiled(Entry):
    """Someone other than the member has seen their new link."""

    seats: list[int]

    def apply(self, table: Table) -> None:
        for seat in self.seats:
            table.forget_advance(seat)
            table.tell("link_renewed", seat=seat)
        table.veiled |= {seat for seat in self.seats if table.game.has_secret(seat)}


def veil(table: Table, member: str) -> Veiled | None:
    seats = table.seats_of(device_of(member))
    return Veiled(seats) if seats and table.is_running else None


@dataclass(frozen=True)
class MembersGone(Entry):
    members: list[str]

    def apply(self, table: Table) -> None:
        for number, seat in enumerate(table.seats):
            if seat.member is not None and seat.member not in self.members:
                if member_of(seat.device) in self.members:  # they shared the screen
                    table.seats[number] = replace(seat, device=device_of(seat.member))
            elif seat.member is not None or member_of(seat.device) in self.members:
                table.seats[number] = Seat(seat.name, seat.colour, STAND_IN)
                table.forget_advance(number)
                table.tell("member_gone", seat=number)
        table.knocks, table.passes = {}, {}
        table.drop_proposal()


def unseat_others(table: Table, members: Collection[str]) -> MembersGone | None:
    """A bot takes the seat of anyone who is no longer among the members."""
    seated = {each for seat in table.seats for each in (seat.member, member_of(seat.device))}
    gone = sorted(each for each in seated if each is not None and each not in members)
    return MembersGone(gone) if gone and not table.is_over else None
