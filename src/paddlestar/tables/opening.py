"""Opening a table, afresh or as a rematch, and what its host decides for all."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from paddlestar.engine.data import Json
from paddlestar.engine.game import Game
from paddlestar.engine.record import opening, replay
from paddlestar.games.shelf import find_box, new_game
from paddlestar.tables import limits
from paddlestar.tables.refusals import BadRequestError, ConflictError
from paddlestar.tables.seat import Seat, laid
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device


@dataclass(frozen=True)
class Rules:
    """Rules as somebody asks for them. What is left out stays as it was, or is the default."""

    game: str | None = None
    preset: str | None = None
    settings: Json | None = None

    def new_game(self, players: int) -> tuple[Game, str]:
        """The game, and the name of its preset."""
        game = new_game(self.game, players, self.preset, self.settings)
        return game, self.preset or game.rulebook.box.default_preset

    def change(self, table: Table, settings: Json, players: int) -> tuple[Game, str]:
        """Naming another game, or a preset, starts afresh; settings alone change `settings`."""
        name = table.game.name
        if self.game not in (None, name) or self.preset is not None:
            return replace(self, game=self.game or name).new_game(players)
        box = table.game.rulebook.box
        return box.new_game(players, box.settle(None, settings, self.settings)), table.preset


@dataclass(frozen=True)
class Opened(Entry):
    """Every log's first entry. The rules are a record, since records open for ever."""

    record: Json
    preset: str
    seats: list[Json]
    hosts: list[Device]
    wait: bool
    clock: int | None
    chat: bool
    hints: bool = False
    referee: bool = False

    def table(self, table_id: str, time: float) -> Table:
        game = opening(self.record, find_box)
        played = enumerate(replay(game, self.record["moves"]), 1)
        landmarks = tuple((n, game.copy()) for n, _ in played if n % limits.LANDMARK_MOVES == 0)
        return Table(table_id, game, landmarks=landmarks).after(self, time)

    def apply(self, table: Table) -> None:
        table.preset, table.moves = self.preset, len(self.record["moves"])
        table.seats = [Seat(**seat) for seat in self.seats]
        table.hosts = frozenset(self.hosts)
        table.devices = table.hosts | {seat.device for seat in table.seats if seat.device}
        table.wait, table.clock, table.chat = self.wait, self.clock, self.chat
        table.hints, table.referee = self.hints, self.referee


def open_table(
    game: Game,
    preset: str,
    seats: Sequence[Seat],
    hosts: Sequence[Device],
    *,
    wait: bool = False,
    clock: int | None = None,
    chat: bool = True,
    hints: bool = False,
    referee: bool = False,
) -> Opened:
    if len(seats) != game.players:
        raise BadRequestError("seat_count", players=game.players)
    stored = [asdict(seat) for seat in laid(seats)]
    return Opened(game.record(), preset, stored, list(hosts), wait, clock, chat, hints, referee)


def check_length(record: Any) -> None:
    moves = record.get("moves") if isinstance(record, dict) else None
    if isinstance(moves, list) and len(moves) > limits.MOVES:
        raise BadRequestError("too_many_moves", most=limits.MOVES)


def nearest_preset(game: Game) -> str:
    """A record names no preset, but people know their rules by one."""
    presets, settings = game.rulebook.box.presets, game.rulebook.settings
    return min(presets, key=lambda name: sum(settings[k] != v for k, v in presets[name].items()))


@dataclass(frozen=True)
class Rematched(Entry):
    table_id: str

    def apply(self, table: Table) -> None:
        table.rematch = self.table_id
        table.tell("rematched")


def rematch(table: Table, device: Device | None, rules: Rules, wait: bool) -> Opened | None:
    """The next table's first entry, unless somebody has already asked for it."""
    table.require_member(device)
    if table.rematch is not None:
        return None
    if not table.is_over:
        raise ConflictError("not_over")
    if rules != Rules() or wait:
        table.require_host(device)
    game, preset = rules.change(table, table.game.rematch_settings(), len(table.seats))
    seats = [replace(seat, wins=n) for seat, n in zip(table.seats, table.score(), strict=True)]
    return open_table(game, preset, seats, sorted(table.hosts), wait=wait, **vars(_options(table)))


@dataclass(frozen=True)
class Started(Entry):
    def apply(self, table: Table) -> None:
        table.started = True
        table.tell("started")


def start(table: Table, device: Device | None) -> Started | None:
    table.require_host(device)
    if any(seat.is_open for seat in table.seats):
        raise ConflictError("seats_open")
    return None if table.started else Started()


@dataclass(frozen=True)
class Ended(Entry):
    too_long: bool = False

    def apply(self, table: Table) -> None:
        table.ended, table.proposal = True, None
        table.tell("too_long" if self.too_long else "ended")


def end(table: Table, device: Device | None) -> Ended | None:
    table.require_host(device)
    if table.ended:
        return None
    table.require_running()
    return Ended()


@dataclass(frozen=True)
class OptionsSet(Entry):
    clock: int | None
    chat: bool
    hints: bool = False
    referee: bool = False

    def apply(self, table: Table) -> None:
        if self.clock != table.clock:
            table.waited_for.clear()
            table.tell("clock_on" if self.clock else "clock_off", seconds=self.clock)
        if self.chat != table.chat:
            table.tell("chat_on" if self.chat else "chat_off")
        if self.hints != table.hints:
            table.tell("hints_on" if self.hints else "hints_off")
        if self.referee != table.referee:
            table.tell("referee_on" if self.referee else "referee_off")
        table.clock, table.chat = self.clock, self.chat
        table.hints, table.referee = self.hints, self.referee


def _options(table: Table) -> OptionsSet:
    return OptionsSet(table.clock, table.chat, table.hints, table.referee)


def set_options(table: Table, device: Device | None, changes: Json) -> OptionsSet | None:
    table.require_host(device)
    before = _options(table)
    wanted = replace(before, **changes)
    if wanted.referee != before.referee:  # or a host could pick the next roll
        table.require_lobby()
    return None if wanted == before else wanted
