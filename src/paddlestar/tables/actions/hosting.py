"""What the host decides for all: the start, an early end and the table's options."""

from dataclasses import dataclass, fields, replace

from paddlestar.engine.data import Json
from paddlestar.tables.refusals import ConflictError
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device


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
    open_chat: bool = False
    bank: bool = False
    brisk: bool = False

    def apply(self, table: Table) -> None:
        if self.clock != table.clock or (self.clock and self.bank != table.bank):
            table.restart_clocks()
            table.paused, table.spent = False, {}
            if self.clock and self.bank:
                table.tell("bank_on")
            else:
                table.tell("clock_on" if self.clock else "clock_off", seconds=self.clock)
        if self.brisk != table.brisk:
            table.tell("brisk_on" if self.brisk else "brisk_off")
        if self.chat != table.chat:
            table.tell("chat_on" if self.chat else "chat_off")
        if self.hints != table.hints:
            table.tell("hints_on" if self.hints else "hints_off")
        if self.referee != table.referee:
            table.tell("referee_on" if self.referee else "referee_off")
        if self.open_chat != table.open_chat:
            table.tell("chat_opened" if self.open_chat else "chat_closed")
        vars(table).update(vars(self))


def options_of(table: Table) -> OptionsSet:
    return OptionsSet(**{each.name: getattr(table, each.name) for each in fields(OptionsSet)})


def set_options(table: Table, device: Device | None, changes: Json) -> OptionsSet | None:
    table.require_host(device)
    before = options_of(table)
    wanted = replace(before, **changes)
    if wanted.referee != before.referee:  # or a host could pick the next roll
        table.require_lobby()
    return None if wanted == before else wanted


@dataclass(frozen=True)
class PauseSet(Entry):
    paused: bool

    def apply(self, table: Table) -> None:
        table.paused = self.paused
        table.restart_clocks()
        table.tell("clock_paused" if self.paused else "clock_resumed")


def set_pause(table: Table, device: Device | None, paused: bool) -> PauseSet | None:
    table.require_host(device)
    table.require_running()
    return None if table.clock is None or paused == table.paused else PauseSet(paused)
