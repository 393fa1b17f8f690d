"""A referee table follows a game on real cardboard, so its host can put it right."""

from dataclasses import dataclass

from paddlestar.engine.move import CHANCE
from paddlestar.tables.actions.playing import play
from paddlestar.tables.actions.rewinding import latest_choice, rewind
from paddlestar.tables.refusals import ConflictError
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device

NOTATION = {"money": "money", "space": "at", "lost_turns": "skip"}


@dataclass(frozen=True)
class Corrected(Entry):
    """The game plays it like a move of chance, and so checks it and keeps it in the record."""

    move: str

    def apply(self, table: Table) -> None:
        play(table, None, self.move)
        for seat in table.game.to_move():  # what was being decided is no longer the question
            table.renew_decision(seat)
        table.drop_proposal()  # going back would undo this too, which nobody agreed to


def correct(
    table: Table, device: Device | None, seat: int, what: str, value: int | str
) -> Corrected | None:
    table.require_referee(device)
    table.require_running()
    table.seat(seat)
    move, latest = f"correct {seat} {NOTATION[what]} {value}", table.game.history
    return None if latest is not None and latest.move.text == move else Corrected(move)


@dataclass(frozen=True)
class Undone(Entry):
    keep: int

    def apply(self, table: Table) -> None:
        table.tell("undone", **rewind(table, self.keep))
        table.drop_proposal()


def undo(table: Table, device: Device | None) -> Undone:
    """Goes back to before the latest thing that anyone entered, even if it won the game."""
    table.require_referee(device)
    if not table.started or table.ended or table.rematch is not None:
        raise ConflictError("table_over" if table.started else "not_started")
    people = {number for number, seat in enumerate(table.seats) if not seat.is_automatic}
    keep = latest_choice(table, {CHANCE, *people})
    if keep is None:
        raise ConflictError("nothing_to_take_back")
    return Undone(keep)
