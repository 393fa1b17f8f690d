"""A table in memory: it changes one entry at a time, and stores each before anyone sees it."""

from __future__ import annotations

import asyncio
import json
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from paddlestar.tables import limits, views
from paddlestar.tables.actions.grouping import Counted
from paddlestar.tables.actions.hosting import Ended
from paddlestar.tables.actions.opening import Opened
from paddlestar.tables.actions.playing import Moved
from paddlestar.tables.actions.rematches import RematchDeleted, Rematched, Replaced
from paddlestar.tables.clock import Clock
from paddlestar.tables.host_visits import HostVisits
from paddlestar.tables.log import Log, row_of
from paddlestar.tables.refusals import ConflictError, MissingError, StorageError
from paddlestar.tables.store import ClashError, Heading, Store, Write
from paddlestar.tables.table import AT_ONCE, Entry, Table
from paddlestar.tables.tokens import Device, hashed, new_table_id
from paddlestar.tables.wire import Presence, PresentHere

Decide = Callable[[Table], Entry | None]
PAST_THE_LIMIT = (Ended, Rematched, RematchDeleted, Counted)  # what a full log still takes


@dataclass(eq=False)
class Watcher:
    """One connection. A slow one holds nobody up: it misses the oldest of what it has not seen."""

    device: Device | None = None
    unseen: deque[Table] = field(default_factory=lambda: deque(maxlen=limits.UNSEEN_VERSIONS))
    wants_presence: bool = False
    is_hidden: bool = False  # its page is not on the screen
    news: asyncio.Future[None] = field(default_factory=asyncio.Future)  # lighter than an `Event`

    def wake(self) -> None:
        if not self.news.done():
            self.news.set_result(None)


@dataclass(frozen=True)
class RoomContext:
    """What all rooms share."""

    store: Store
    clock: Clock
    host_visits: HostVisits
    on_entry: Callable[[Room], None]  # the room has stored one
    on_presence: Callable[[Room], None]  # who is connected to it has changed
    identify: Callable[[str, Device], Awaitable[Device]]  # as whom a group knows a device


class Room:
    def __init__(self, context: RoomContext, log: Log) -> None:
        self.store, self.clock = context.store, context.clock
        self.context = context
        self.log = log
        self.watchers: set[Watcher] = set()
        self.elsewhere: dict[str, PresentHere] = {}  # who is connected through each other server
        self.wrote_last = False  # whether the latest entry came from this server
        self._presence: Presence | None = None
        self._host_announced = 0.0  # the visit that the others know of
        self._loaded_at = context.clock.now()
        self._deleted = False
        self._lock = asyncio.Lock()

    @property
    def table(self) -> Table:
        if self._deleted:
            raise MissingError("no_such_table")
        return self.log.table

    async def identify(self, token: str | None) -> Device | None:
        """Asked anew each time, since a group may shut a device out at any moment."""
        device, group = token and hashed(token), self.table.group
        return await self.context.identify(group, device) if group and device else device

    async def change(self, decide: Decide) -> Table:
        """Stores the entry that `decide` gives for the table as it stands, if it gives one."""
        async with self._lock:
            while (entry := decide(self.table)) is not None:
                try:
                    await self._enter(entry)
                    break
                except ClashError:  # the database knows more: learn it, and decide again
                    if not await self._catch_up():  # then trying again would only clash again
                        raise StorageError("storage_failed", reason="constraint failed") from None
            return self.table

    async def catch_up(self, version: int | None = None) -> None:
        """Learns what other servers have stored, unless it knows that version already."""
        async with self._lock:
            if not self._deleted and (version is None or version > self.log.table.version):
                await self._catch_up()

    def restart_clocks(self) -> None:
        self.log.table = replace(self.log.table, clock_from=self.clock.counts_from)
        self._presence_changed()

    async def delete(self, device: Device | None) -> None:
        async with self._lock:
            self.table.require_host(device)
            await self.store.delete(self.table.id)
            self._deleted = True
            self._announce(self.log.table)

    async def _enter(self, entry: Entry) -> None:
        before, now, writes = self.table, self.clock.now(), []
        if isinstance(entry, Opened):  # a rematch: the new table and the way to it, or neither
            writes.append(first_write(entry, now))
            entry = (Rematched if before.is_over else Replaced)(writes[0].row.table_id)
            self.context.host_visits.note(entry.table_id, now)  # the host gets time to come there
        if before.bank and isinstance(entry, Moved):
            entry = entry.timed(before, now)
        if before.is_too_long and not isinstance(entry, PAST_THE_LIMIT):
            raise ConflictError("table_full")
        after = before.after(entry, now)
        heading = _heading(after) if self._needs_heading(before, after) else None
        writes.append(Write(row_of(entry, after), heading))
        try:
            await self.store.write(writes)
        except StorageError as error:
            if error.code != "database_damaged":  # which may be true of this table alone
                self.clock.note_outage()
            raise
        after.clock_from = self.clock.counts_from  # it may have changed meanwhile
        self.log.add(entry, after)
        self.wrote_last = True
        self._announce(before)
        self.context.on_entry(self)

    def _needs_heading(self, before: Table, after: Table) -> bool:
        if after.group is not None:
            return True
        due = after.due()
        renews_lease = due == AT_ONCE and self.store.is_shared
        return renews_lease or due != before.due() or _outline(after) != _outline(before)

    async def _catch_up(self) -> bool:
        """Whether there was any news."""
        # From the latest entry that is known here: if even that has gone, so has the table.
        rows = await self.store.rows(self.table.id, after=self.table.version - 1)
        if not rows:
            self._deleted = True
            self._announce(self.log.table)
        for row in rows[1:]:
            before = self.log.table
            self.log.replay([row])
            self.wrote_last = False
            self._announce(before)
        return len(rows) != 1

    def _announce(self, before: Table) -> None:
        table = self.log.table
        for watcher in self.watchers:
            watcher.unseen.append(table)
            watcher.wake()
        if table.hosts != before.hosts:
            self.context.host_visits.note(table.id, self.clock.now())
        if (table.seats, table.hosts, table.clock) != (before.seats, before.hosts, before.clock):
            self.announce_presence()

    # Who is connected.

    def note_visit(self, device: Device | None) -> None:
        """A request has come from that device, or its socket has closed."""
        table = self.log.table
        if device in table.hosts:
            now = self.clock.now()
            self.context.host_visits.note(table.id, now)
            if now - self._host_announced > limits.HOST_NEWS_SECONDS:
                self.announce_presence()

    def knows_presence(self) -> bool:
        """Just after it is loaded, the other servers may not have answered yet."""
        age = self.clock.now() - self._loaded_at
        return not self.store.is_shared or age >= limits.SILENT_SERVER_SECONDS

    def is_looking(self, seat: int) -> bool:
        parts = [self.present_here(), *self.elsewhere.values()]
        return any(seat in part["looking"] for part in parts)

    def is_host_gone(self) -> bool:
        if not self.knows_presence():
            return False
        self._presence = None  # it may be older than the host's latest request
        gone_from = self.presence()["host_gone_from"]
        return gone_from is not None and gone_from <= self.clock.now()

    def announce_presence(self) -> None:
        self._host_announced = self.context.host_visits.latest(self.log.table.id)
        self._presence_changed()
        self.context.on_presence(self)

    def hear_of_presence(self, server: str, present: PresentHere | None) -> None:
        if present is None:
            self.elsewhere.pop(server, None)
        else:
            self.elsewhere[server] = present
        self._presence_changed()

    def _presence_changed(self) -> None:
        self._presence = None
        for watcher in self.watchers:
            if watcher.wants_presence:
                watcher.wake()

    def present_here(self) -> PresentHere:
        table = self.log.table
        held = [table.seats_of(watcher.device) for watcher in self.watchers]
        connected = sorted({seat for seats in held for seat in seats})
        has_host = any(watcher.device in table.hosts for watcher in self.watchers)
        host_seen = None if has_host else self.context.host_visits.latest(table.id)
        shown = [watcher for watcher in self.watchers if not watcher.is_hidden]
        return {
            "connected": connected,
            "looking": sorted({seat for each in shown for seat in table.seats_of(each.device)}),
            "spectators": held.count([]),
            "host_seen": host_seen,
        }

    def presence(self) -> Presence:
        """Who is connected, through all the servers."""
        if self._presence is None:
            parts = [self.present_here(), *self.elsewhere.values()]
            seen = [part.get("host_seen") for part in parts]
            patience = max(limits.HOST_GONE_SECONDS, self.log.table.clock or 0)
            latest = max(self.clock.counts_from, *(time or 0.0 for time in seen))
            self._presence = {
                "host_gone_from": None if None in seen else latest + patience,
                "connected": sorted({seat for part in parts for seat in part["connected"]}),
                "spectators": sum(part["spectators"] for part in parts),
            }
        return self._presence


def first_write(opened: Opened, now: float) -> Write:
    table = opened.table(new_table_id(), now)
    return Write(row_of(opened, table), _heading(table))


def _outline(table: Table) -> tuple[object, ...]:
    """All else that the heading is made from."""
    return table.code, table.game.rulebook, table.preset, table.seats, table.started, table.is_over


def _heading(table: Table) -> Heading:
    code, expires = table.code or (None, None)
    group = None if table.counted else table.group
    group_due = None if group is None else table.time + limits.SETTLING_SECONDS
    return Heading(table.due(), code, expires, json.dumps(views.summary(table)), group, group_due)
