"""Chat and reactions. They are entries like any other, so they too outlive a restart."""

from dataclasses import dataclass
from typing import Literal

from paddlestar.tables import limits
from paddlestar.tables.refusals import BadRequestError, ConflictError
from paddlestar.tables.seat import is_text
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device

Reaction = Literal["applause", "laugh", "wow", "ouch", "thinking", "heart"]


@dataclass(frozen=True)
class Said(Entry):
    seat: int
    text: str

    def apply(self, table: Table) -> None:
        table.tell("said", seat=self.seat, name=table.seats[self.seat].name, text=self.text)


@dataclass(frozen=True)
class Reacted(Entry):
    seat: int
    reaction: Reaction

    def apply(self, table: Table) -> None:
        table.tell("reacted", seat=self.seat, reaction=self.reaction)


def say(table: Table, device: Device | None, seat: int, text: str) -> Said:
    _require_voice(table, device, seat)
    if not is_text(text.strip(), limits.CHAT_LENGTH):
        raise BadRequestError("bad_chat", most=limits.CHAT_LENGTH)
    return Said(seat, text.strip())


def react(table: Table, device: Device | None, seat: int, reaction: Reaction) -> Reacted:
    _require_voice(table, device, seat)
    return Reacted(seat, reaction)


def _require_voice(table: Table, device: Device | None, seat: int) -> None:
    table.require_holder(device, seat)
    if not table.chat:
        raise ConflictError("chat_off")
    if table.version >= limits.VERSIONS // 2:  # the rest of the log is kept for the game
        raise ConflictError("table_full")
