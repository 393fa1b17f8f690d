"""The lobby: guests sit down, and the host arranges seats and rules until the start."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace

from paddlestar.engine.data import Json, Settings
from paddlestar.engine.game import Game
from paddlestar.engine.settings import BY_SEAT
from paddlestar.errors import brief
from paddlestar.games.shelf import from_record
from paddlestar.tables import limits
from paddlestar.tables.refusals import BadRequestError, ConflictError
from paddlestar.tables.rules import Rules
from paddlestar.tables.seat import Seat, checked_name, laid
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
        table.seats[self.seat] = replace(
            before, name=self.name, colour=self.colour, device=self.device
        )
        table.devices |= {self.device}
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
) -> Seated | None:
    """Takes an open seat or, in the lobby, changes one's own."""
    before = table.seat(seat)
    if not before.is_open and before.device != device:
        raise ConflictError("seat_taken")
    name, colour = checked_name(name), before.colour if colour is None else colour
    record = _ticked(table, seat, ticks)
    if (before.name, before.colour, before.device, record) == (name, colour, device, None):
        return None
    table.require_lobby()
    # A bot or an empty chair gives its colour up to a person.
    if any(n != seat and s.colour == colour and s.device for n, s in enumerate(table.seats)):
        raise ConflictError("colour_taken")
    return Seated(seat, name, colour, device, record)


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
        table.seats = [Seat(**seat) for seat in self.seats]
        table.knocks, table.passes = {}, {}  # they name seats by number
        table.tell("arranged")


def arrange(
    table: Table,
    device: Device | None,
    version: int,
    rules: Rules,
    wanted: Sequence[Seat | int] | None,
) -> Arranged:
    """`wanted` gives each seat anew, or as the number of one that is there."""
    table.require_host(device)
    table.require_lobby()
    if version != table.version:  # or the host could unseat a guest who has only just sat down
        raise ConflictError("stale_lobby")
    wanted = range(len(table.seats)) if wanted is None else wanted
    kept = {old: new for new, old in enumerate(wanted) if isinstance(old, int)}
    if len(kept) < sum(isinstance(each, int) for each in wanted):
        raise BadRequestError("seat_twice")
    seats = [table.seat(each) if isinstance(each, int) else each for each in wanted]
    game, preset = table.game, table.preset
    if table.moves == 0:
        game, preset = rules.change(table, _renumbered(game, kept), len(seats))
    elif rules != Rules() or len(seats) != game.players:
        _require_no_moves(table)
    return Arranged(
        game.rulebook.new_game().record(), preset, [asdict(seat) for seat in laid(seats)]
    )


def _renumbered(game: Game, kept: Mapping[int, int]) -> Settings:
    """The settings that name seats follow their people."""
    settings = game.settings
    for key, each in game.rulebook.box.settings.items():
        if each.kind == "seats":
            settings[key] = [kept[seat] for seat in settings[key] if seat in kept]
        elif each.kind in BY_SEAT:
            amounts = {kept[seat]: n for seat, n in enumerate(settings[key]) if seat in kept}
            settings[key] = each.checked(
                [amounts.get(n, 0) for n in range(max(amounts, default=0) + 1)]
            )
    return settings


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
