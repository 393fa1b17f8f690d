"""Entries as they are stored, and what a room remembers of them."""

import json
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from paddlestar.engine.data import Json
from paddlestar.errors import PaddlestarError
from paddlestar.tables import limits
from paddlestar.tables.actions import (
    grouping,
    hosting,
    leaving,
    opening,
    playing,
    refereeing,
    rematches,
    returning,
    seating,
    take_backs,
    talking,
)
from paddlestar.tables.encoding import to_json
from paddlestar.tables.refusals import StorageError
from paddlestar.tables.store import Row
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device
from paddlestar.tables.views import readable
from paddlestar.tables.wire import EventPage

# These names and the entries' fields are in people's databases: add to them, never change them.
# An addition needs a migration, even an empty one, so that older servers refuse the database.
KINDS: dict[str, type[Entry]] = {
    "opened": opening.Opened,
    "started": hosting.Started,
    "ended": hosting.Ended,
    "options_set": hosting.OptionsSet,
    "rematched": rematches.Rematched,
    "moved": playing.Moved,
    "taken_back": take_backs.TakenBack,
    "proposed": take_backs.Proposed,
    "answered": take_backs.Answered,
    "seated": seating.Seated,
    "arranged": seating.Arranged,
    "code_made": seating.CodeMade,
    "away_set": returning.AwaySet,
    "pass_made": returning.PassMade,
    "seat_moved": returning.SeatMoved,
    "knocked": returning.Knocked,
    "knock_answered": returning.KnockAnswered,
    "owner_came": returning.OwnerCame,
    "said": talking.Said,
    "reacted": talking.Reacted,
    "corrected": refereeing.Corrected,
    "undone": refereeing.Undone,
    "pause_set": hosting.PauseSet,
    "left": leaving.Left,
    "resigned": leaving.Resigned,
    "host_changed": leaving.HostChanged,
    "replaced": rematches.Replaced,
    "rematch_deleted": rematches.RematchDeleted,
    "advance_set": playing.AdvanceSet,
    "grouped": grouping.Grouped,
    "counted": grouping.Counted,
    "veiled": grouping.Veiled,
    "members_gone": grouping.MembersGone,
}
NAMES = {kind: name for name, kind in KINDS.items()}

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
logger = logging.getLogger(__name__)


def row_of(entry: Entry, after: Table) -> Row:
    return Row(after.id, after.version, after.time, NAMES[type(entry)], _encode(vars(entry)))


def entry_of(row: Row) -> Entry:
    return KINDS[row.kind](**json.loads(row.data))


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        details = error.details if isinstance(error, PaddlestarError) else {}
        if details.get("cause") == "error.missing_plugin":
            missing, package = details["plugin"], details["package"]
            raise StorageError("table_needs_plugin", missing=missing, package=package) from error
        logger.exception("A stored table does not replay.")
        raise StorageError("table_damaged") from error


class Log:
    """The stored part of a table: where it stands now, and what can be asked about its past."""

    def __init__(self, first: Row) -> None:
        earlier: list[Json] = []
        with _reading():
            opened = entry_of(first)
            assert isinstance(opened, opening.Opened)
            self.table = opened.table(first.table_id, first.time, earlier)
        self.answers: dict[str, playing.Moved] = {}
        self._earlier = to_json(earlier)  # those of the moves that a record brought
        self._events = [to_json(self.table.events)]  # by version; far smaller than as objects

    def add(self, entry: Entry, after: Table) -> None:
        self.table = after
        self._events.append(to_json(after.events))
        if isinstance(entry, playing.Moved) and entry.decision is not None:
            self.answers[entry.decision] = entry

    def replay(self, rows: Iterable[Row]) -> None:
        with _reading():
            for row in rows:
                entry = entry_of(row)
                self.add(entry, self.table.after(entry, row.time))

    def events(self, after: int, device: Device | None = None) -> EventPage:
        page = self._events[after : after + limits.EVENT_PAGE]
        last = after + len(page)
        return {
            "earlier": json.loads(self._earlier) if after == 0 else [],
            "events": [
                event | {"version": version}
                for version, events in enumerate(page, after + 1)
                for event in readable(self.table, device, json.loads(events))
            ],
            "next": last if last < self.table.version else None,
        }
