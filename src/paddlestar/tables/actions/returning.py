"""When life interferes: a seat goes to a bot or to another device, or its token is lost."""

from dataclasses import dataclass, replace

from paddlestar.tables import limits
from paddlestar.tables.refusals import ConflictError, ForbiddenError, MissingError
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device


@dataclass(frozen=True)
class AwaySet(Entry):
    seat: int
    away: bool

    def apply(self, table: Table) -> None:
        table.seats[self.seat] = replace(table.seats[self.seat], away=self.away)
        table.waited_for.pop(self.seat, None)
        table.proposal = None  # it was put to other people than are now here
        table.tell("went_away" if self.away else "came_back", seat=self.seat)


def set_away(table: Table, device: Device | None, seat: int, away: bool) -> AwaySet | None:
    """The host may do it too, for somebody who has left without a word."""
    if device not in table.hosts:
        table.require_holder(device, seat)
    _require_person(table, seat)
    return None if table.seats[seat].away == away else AwaySet(seat, away)


@dataclass(frozen=True)
class PassMade(Entry):
    seat: int
    hashed: str
    expires: float

    def apply(self, table: Table) -> None:
        table.passes[self.seat] = (self.hashed, self.expires)


def make_pass(table: Table, device: Device | None, seat: int, hashed: str, now: float) -> PassMade:
    table.require_holder(device, seat)
    return PassMade(seat, hashed, now + limits.PASS_SECONDS)


@dataclass(frozen=True)
class SeatMoved(Entry):
    seat: int
    device: Device

    def apply(self, table: Table) -> None:
        old = table.seats[self.seat].device
        _hand_over(table, self.seat, self.device)
        if old in table.hosts and not table.seats_of(old):  # the host has moved, not a guest
            table.hosts |= {self.device}
        table.tell("seat_moved", seat=self.seat)


def use_pass(table: Table, device: Device, seat: int, hashed: str, now: float) -> SeatMoved:
    expected, expires = table.passes.get(seat, (None, 0.0))
    if hashed != expected or now > expires:
        raise ForbiddenError("bad_pass")
    return SeatMoved(seat, device)


@dataclass(frozen=True)
class Knocked(Entry):
    seat: int
    device: Device

    def apply(self, table: Table) -> None:
        table.knocks[table.version] = (self.seat, self.device)
        table.devices |= {self.device}
        table.tell("knocked", seat=self.seat)


def knock(table: Table, device: Device, seat: int) -> Knocked | None:
    _require_person(table, seat)
    if table.seats[seat].device == device or (seat, device) in table.knocks.values():
        return None
    if len(table.knocks) >= limits.KNOCKS:
        raise ConflictError("too_many_knocks")
    return Knocked(seat, device)


@dataclass(frozen=True)
class KnockAnswered(Entry):
    knock: int
    admit: bool

    def apply(self, table: Table) -> None:
        seat, device = table.knocks.pop(self.knock)
        if self.admit:
            _hand_over(table, seat, device)
            # Nothing proves that this is the same person, and the host could admit themselves.
            if table.game.secret_moves():
                table.veiled |= {seat}
        table.tell("admitted" if self.admit else "turned_away", seat=seat)


def answer_knock(table: Table, device: Device | None, number: int, admit: bool) -> KnockAnswered:
    table.require_host(device)
    if number not in table.knocks:
        raise MissingError("no_such_knock")
    return KnockAnswered(number, admit)


@dataclass(frozen=True)
class OwnerCame(Entry):
    """The server's owner becomes a host, and gets no seat by it."""

    device: Device

    def apply(self, table: Table) -> None:
        table.hosts |= {self.device}
        table.devices |= {self.device}
        table.tell("owner_came")


def let_owner_in(table: Table, device: Device) -> OwnerCame | None:
    return None if device in table.hosts else OwnerCame(device)


def _require_person(table: Table, seat: int) -> None:
    if table.seat(seat).device is None:
        raise ConflictError("not_a_person")


def _hand_over(table: Table, seat: int, device: Device) -> None:
    table.seats[seat] = replace(table.seats[seat], device=device)
    table.devices |= {device}
    table.passes.pop(seat, None)
