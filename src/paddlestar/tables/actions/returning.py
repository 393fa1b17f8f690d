"""When life interferes: a seat goes to a bot, to another device, or to somebody who knocks."""

from dataclasses import dataclass, replace

from paddlestar.tables import limits
from paddlestar.tables.actions.seating import own_name
from paddlestar.tables.refusals import ConflictError, ForbiddenError, MissingError
from paddlestar.tables.table import Entry, Knock, Table
from paddlestar.tables.tokens import Device, device_of

NEWCOMER = -1  # no seat: a name must differ from that of the bot whose seat it is to have


@dataclass(frozen=True)
class AwaySet(Entry):
    seat: int
    away: bool

    def apply(self, table: Table) -> None:
        table.seats[self.seat] = replace(table.seats[self.seat], away=self.away)
        table.waited_for.pop(self.seat, None)
        table.tell("went_away" if self.away else "came_back", seat=self.seat)
        table.drop_proposal()  # it was put to other people than are now here


def set_away(table: Table, device: Device | None, seat: int, away: bool) -> AwaySet | None:
    """The host may do it too, for somebody who has left without a word."""
    if device not in table.hosts:
        table.require_holder(device, seat)
    require_person(table, seat)
    if table.seats[seat].resigned and not away:
        raise ConflictError("resigned")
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
    member = table.seats[seat].member
    _require_movable(table, seat, member and device_of(member))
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
    _require_movable(table, seat, device)
    return SeatMoved(seat, device)


@dataclass(frozen=True)
class Knocked(Entry):
    seat: int
    device: Device
    name: str | None = None

    def apply(self, table: Table) -> None:
        table.knocks[table.version] = Knock(self.seat, self.device, self.name)
        table.devices |= {self.device}
        if self.name is None:
            table.tell("knocked", seat=self.seat)
        else:
            table.tell("asked_to_join", seat=self.seat, name=self.name)


def knock(table: Table, device: Device, seat: int, name: str | None = None) -> Knocked | None:
    """For one's own seat or, with a name, for a bot's."""
    if name is None:
        require_person(table, seat)
        _require_movable(table, seat, device)
    else:
        table.require_running()
        if table.seat(seat).bot is None:
            raise ConflictError("not_a_bot")
        name = own_name(table, NEWCOMER, name, exact=True)
    if table.seats[seat].device == device or (seat, device, name) in table.knocks.values():
        return None
    if len(table.knocks) >= limits.KNOCKS:
        raise ConflictError("too_many_knocks")
    return Knocked(seat, device, name)


@dataclass(frozen=True)
class KnockAnswered(Entry):
    knock: int
    admit: bool
    name: str | None = None  # under which a latecomer sits down

    def apply(self, table: Table) -> None:
        seat, device, latecomer = table.knocks.pop(self.knock)
        if not self.admit:
            table.tell("turned_away" if latecomer is None else "not_let_in", seat=seat)
            return
        _hand_over(table, seat, device)
        # Nothing proves that this is the same person, and the host could admit themselves.
        if table.game.secret_moves():
            table.veiled |= {seat}
        if self.name is None:
            table.tell("admitted", seat=seat)
        else:
            _take_over(table, seat, self.name)


def _take_over(table: Table, seat: int, name: str) -> None:
    """The bot's wins were its own, and a move that it is thinking of no longer counts."""
    bot = table.seats[seat]
    member = table.newcomer(str(bot.device))
    table.seats[seat] = replace(bot, name=name, bot=None, wins=0, member=member)
    table.knocks = {number: each for number, each in table.knocks.items() if each.seat != seat}
    table.renew_decision(seat)
    table.waited_for.pop(seat, None)
    table.tell("took_over", seat=seat, name=name, bot=bot.name)
    table.drop_proposal()


def answer_knock(table: Table, device: Device | None, number: int, admit: bool) -> KnockAnswered:
    table.require_host(device)
    if number not in table.knocks:
        raise MissingError("no_such_knock")
    name = table.knocks[number].name
    if name is None or not admit:
        return KnockAnswered(number, admit)
    table.require_running()  # or they would be given a win that the bot had made
    return KnockAnswered(number, admit, own_name(table, NEWCOMER, name, exact=False))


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


def require_person(table: Table, seat: int) -> None:
    if table.seat(seat).device is None:
        raise ConflictError("not_a_person")


def _require_movable(table: Table, number: int, to: Device | None) -> None:
    """A member's seat goes only from a shared screen to them, so that a device can be shut out."""
    seat = table.seats[number]
    if seat.member is not None and (to != device_of(seat.member) or to == seat.device):
        raise ConflictError("members_seat")


def _hand_over(table: Table, seat: int, device: Device) -> None:
    old = table.seats[seat].device
    table.seats[seat] = replace(table.seats[seat], device=device)
    # Whoever leaves a shared screen is still looking at it, when it becomes one person's own.
    table.veiled |= {each for each in table.seats_of(old) if table.game.has_secret(each)}
    table.forget_advance(seat)
    table.devices |= {device}
    table.removed -= {device}
    table.passes.pop(seat, None)
