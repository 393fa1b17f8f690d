"""A table in memory: it changes one entry at a time, and stores each before anyone sees it."""

from __future__ import annotations

import asyncio
import json
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from paddlestar.engine.data import Json
from paddlestar.tables import limits, views
from paddlestar.tables.log import Log, row_of
from paddlestar.tables.opening import Ended, Opened, Rematched
from paddlestar.tables.refusals import ConflictError, MissingError, StorageError
from paddlestar.tables.storage.rows import ClashError, Heading, Write
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device, new_table_id

if TYPE_CHECKING:
    from paddlestar.tables.hall import Hall

Decide = Callable[[Table], Entry | None]


@dataclass(eq=False)
class Watcher:
    """One connection. A slow one holds nobody up: it misses the oldest of what it has not seen."""

    device: Device | None = None
    unseen: deque[Table] = field(default_factory=lambda: deque(maxlen=limits.UNSEEN_VERSIONS))
    news: asyncio.Event = field(default_factory=asyncio.Event)
    wants_presence: bool = False


class Room:
    def __init__(self, hall: Hall, log: Log) -> None:
        self.hall = hall
        self.log = log
        self.watchers: set[Watcher] = set()
        self._deleted = False
        self._lock = asyncio.Lock()

    @property
    def table(self) -> Table:
        if self._deleted:
            raise MissingError("no_such_table")
        return self.log.table

    async def change(self, decide: Decide) -> Table:
        """Stores the entry that `decide` gives for the table as it stands, if it gives one."""
        async with self._lock:
            while (entry := decide(self.table)) is not None:
                try:
                    await self._enter(entry)
                    break
                except ClashError:  # the database knows more: learn it, and decide again
                    await self._catch_up()
            return self.table

    async def delete(self, device: Device | None) -> None:
        async with self._lock:
            self.table.require_host(device)
            await self.hall.store.delete(self.table.id)
            self._deleted = True
            self._announce()

    async def _enter(self, entry: Entry) -> None:
        before, now, writes = self.table, self.hall.now(), []
        if isinstance(entry, Opened):  # a rematch: the new table and the way to it, or neither
            writes.append(first_write(entry, now))
            entry = Rematched(writes[0].row.table_id)
        if before.is_too_long and not isinstance(entry, Ended | Rematched):
            raise ConflictError("table_full")
        after = before.after(entry, now)
        changed = _outline(after) != _outline(before)
        writes.append(Write(row_of(entry, after), _heading(after) if changed else None))
        await self.hall.store.write(writes)
        self.log.add(entry, after)
        self._announce()
        self.hall.wake(self)

    async def _catch_up(self) -> None:
        # From the latest entry that is known here: if even that has gone, so has the table.
        rows = await self.hall.store.rows(self.table.id, after=self.table.version - 1)
        if len(rows) == 1:  # no news, so trying again would only clash again
            raise StorageError("storage_failed", reason="constraint failed")
        self._deleted = not rows
        self.log.replay(rows[1:])
        self._announce()
        self.hall.wake(self)

    def _announce(self) -> None:
        for watcher in self.watchers:
            watcher.unseen.append(self.log.table)
            watcher.news.set()

    def announce_presence(self) -> None:
        for watcher in self.watchers:
            if watcher.wants_presence:
                watcher.news.set()

    def presence(self) -> Json:
        """The seats whose devices are connected, and how many others are watching."""
        held = [self.table.seats_of(watcher.device) for watcher in self.watchers]
        connected = sorted({seat for seats in held for seat in seats})
        return {"connected": connected, "spectators": held.count([])}


def first_write(opened: Opened, now: float) -> Write:
    table = opened.table(new_table_id(), now)
    return Write(row_of(opened, table), _heading(table))


def _outline(table: Table) -> tuple[object, ...]:
    return table.due(), table.code, views.summary(table)


def _heading(table: Table) -> Heading:
    code, expires = table.code or (None, None)
    return Heading(table.due(), code, expires, json.dumps(views.summary(table)))
