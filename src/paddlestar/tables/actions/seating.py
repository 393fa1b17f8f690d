"""The lobby: guests sit down, and the host arranges seats and rules until the start."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

from paddlestar.engine.data import Json, Settings
from paddlestar.engine.game import Game
from paddlestar.errors import brief
from paddlestar.games.shelf import from_record
from paddlestar.tables import limits
from paddlestar.tables.names import distinct, look_of
from paddlestar.tables.refusals import BadRequestError, ConflictError
from paddlestar.tables.rules import Rules, reseated
from paddlestar.tables.seat import Seat, checked_bot, checked_name, laid, require_fit_bots
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device, new_room_code


@dataclass(frozen=True)
class Seated(Entry):
    seat: int
    name: str
    colour: int
    device: Device
    record: Json | None = None  # the rules, if the guest's ticks changed them

    def apply(self, table: Table) -> None:
        before = table.seats[self.seat]
        for number, other in enumerate(table.seats):
            if other.colour == self.colour:
                table.seats[number] = replace(other, colour=before.colour)
        member = table.newcomer(self.device) if before.is_open else before.member
        table.seats[self.seat] = replace(
            before, name=self.name, colour=self.colour, device=self.device, member=member
        )
        table.devices |= {self.device}
        table.removed -= {self.device}
        if self.record is not None:
            table.game = from_record(self.record)
        table.tell("seated", seat=self.seat, name=self.name)


def sit(
    table: Table,
    device: Device,
    seat: int,
    name: str,
    colour: int | None,
    ticks: Mapping[str, bool],
    exact: bool = False,
) -> Seated | None:
    """Takes an open seat or, in the lobby, changes one's own."""
    before = table.seat(seat)
    if not before.is_open and before.device != device:
        raise ConflictError("seat_taken")
    if name != before.name:
        name = own_name(table, seat, name, exact)
    colour = before.colour if colour is None else colour
    record = _ticked(table, seat, ticks)
    if (before.name, before.colour, before.device, record) == (name, colour, device, None):
        return None
    table.require_lobby()
    # A bot or an empty chair gives its colour up to a person.
    if any(n != seat and s.colour == colour and s.device for n, s in enumerate(table.seats)):
        raise ConflictError("colour_taken")
    return Seated(seat, name, colour, device, record)


def own_name(table: Table, seat: int, wanted: str, exact: bool) -> str:
    """One that can be told apart. A person who can be asked again wants it `exact`, or refused."""
    wanted = checked_name(wanted)
    name = distinct(wanted, [each.name for n, each in enumerate(table.seats) if n != seat])
    if exact and not look_of(wanted):
        raise BadRequestError("bad_name", most=limits.NAME_LENGTH)
    if exact and name != wanted:
        raise ConflictError("name_taken", name=wanted)
    return name


def tick_boxes(game: Game) -> dict[str, list[int]]:
    """The rules in force that each player may join, such as the astronomy students."""
    settings = game.rulebook.settings
    return {
        key: settings[key]
        for key, each in game.rulebook.box.settings.items()
        if each.name == "seats" and settings.get(each.rule, True)
    }


def _ticked(table: Table, seat: int, ticks: Mapping[str, bool]) -> Json | None:
    boxes, changes = tick_boxes(table.game), Settings()
    for key, ticked in ticks.items():
        if key not in boxes:
            raise BadRequestError("no_such_tick", tick=brief(key))
        if ticked != (seat in boxes[key]):
            changes[key] = sorted(set(boxes[key]) ^ {seat})
    if not changes:
        return None
    _require_no_moves(table)
    game, _ = Rules(settings=changes).change(table, table.game.settings, len(table.seats))
    return game.record()


@dataclass(frozen=True)
class Arranged(Entry):
    record: Json
    preset: str
    seats: list[Json]

    def apply(self, table: Table) -> None:
        if not table.moves:  # a game that goes on from a record keeps its rules
            table.game, table.preset = from_record(self.record), self.preset
        seated = {seat.device for seat in table.seats if seat.device}
        table.seats = [Seat(**seat) for seat in self.seats]
        table.removed = frozenset(d for d in table.removed | seated if not table.seats_of(d))
        table.knocks, table.passes = {}, {}  # they name seats by number
        table.tell("arranged")


class NewLevel(NamedTuple):
    """A bot that stays, with its name and all that it has, but plays at another level."""

    seat: int
    bot: str


def arrange(
    table: Table,
    device: Device | None,
    version: int,
    rules: Rules,
    wanted: Sequence[Seat | NewLevel | int] | None,
) -> Arranged:
    """`wanted` gives each seat anew, or as the number of one that is there."""
    table.require_host(device)
    table.require_lobby()
    if version != table.version:  # or the host could unseat a guest who has only just sat down
        raise ConflictError("stale_lobby")
    wanted = range(len(table.seats)) if wanted is None else wanted
    kept = [_old_number(each) for each in wanted]
    if any(kept.count(old) > 1 for old in kept if old is not None):
        raise BadRequestError("seat_twice")
    seats = [_seat_for(table, each) for each in wanted]
    game, preset = table.game, table.preset
    if table.moves == 0:
        game, preset, seats = _new_game(table, rules, seats, kept)
    elif rules != Rules() or len(seats) != game.players:
        _require_no_moves(table)
    require_fit_bots(seats, game.name)
    return Arranged(
        game.rulebook.new_game().record(),
        preset,
        [asdict(seat) for seat in laid(seats, table.seats)],
    )


def _seat_for(table: Table, wish: Seat | NewLevel | int) -> Seat:
    if not isinstance(wish, NewLevel):
        return table.seat(wish) if isinstance(wish, int) else wish
    if table.seat(wish.seat).bot is None:
        raise ConflictError("not_a_bot")
    return replace(table.seats[wish.seat], bot=checked_bot(wish.bot))


def _old_number(wish: Seat | NewLevel | int) -> int | None:
    if isinstance(wish, Seat):
        return None
    return wish if isinstance(wish, int) else wish.seat


def _new_game(
    table: Table, rules: Rules, seats: list[Seat], kept: list[int | None]
) -> tuple[Game, str, list[Seat]]:
    """Free seats for which new rules have no room are carried away."""
    before = reseated(table.game.rulebook.box, table.game.settings, kept)
    box, settings, preset = rules.settle(table, before)
    free = [number for number, seat in enumerate(seats) if seat.is_open]
    surplus = len(seats) - box.seats_allowed(settings)
    if rules != Rules() and surplus > 0:
        staying = [number for number in range(len(seats)) if number not in free[-surplus:]]
        seats, settings = [seats[n] for n in staying], reseated(box, settings, staying)
    return box.new_game(len(seats), settings), preset, seats


def _require_no_moves(table: Table) -> None:
    if table.moves:
        raise ConflictError("rules_in_use")


@dataclass(frozen=True)
class CodeMade(Entry):
    code: str
    expires: float

    def apply(self, table: Table) -> None:
        table.code = (self.code, self.expires)


def make_code(table: Table, device: Device | None, now: float) -> CodeMade | None:
    """The table keeps its code while there is time left to type it."""
    table.require_member(device)
    if table.code is not None and table.code[1] - now > limits.CODE_SECONDS / 4:
        return None
    return CodeMade(new_room_code(), now + limits.CODE_SECONDS)
