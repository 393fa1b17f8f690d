"""All of a server's tables. The database holds them; memory holds those in use."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from paddlestar.errors import PaddlestarError
from paddlestar.tables import limits
from paddlestar.tables.actions.opening import Opened
from paddlestar.tables.attendant import Attendant
from paddlestar.tables.host_visits import HostVisits
from paddlestar.tables.idle import too_costly
from paddlestar.tables.log import Log
from paddlestar.tables.luck import Luck
from paddlestar.tables.peers import Peers
from paddlestar.tables.refusals import MissingError, StorageError
from paddlestar.tables.room import Room, first_write
from paddlestar.tables.storage.rows import Alarm, Row
from paddlestar.tables.storage.shared import SharedStore
from paddlestar.tables.storage.store import Store
from paddlestar.tables.thinking import Thinkers


class Hall:
    def __init__(self, store: Store, luck: Luck, now: Callable[[], float] = time.time) -> None:
        self.store = store
        self.now = now
        self.clock_from = now()  # nobody is late for the time when no server was up
        self.host_visits = HostVisits()
        self._awake_at = time.time()
        self.thinkers = Thinkers(luck)
        self.attendant = Attendant(luck, self.thinkers, self.waking_time)
        self.peers = Peers(self, store) if isinstance(store, SharedStore) else None
        # A room lives while a socket, a request or its bots use it, or while it is recent.
        self.rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[Room, float]] = OrderedDict()
        self._loading: dict[str, asyncio.Task[Room]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(self._make_rounds())]
        if self.peers is not None:
            tasks.append(asyncio.create_task(self.peers.keep_in_touch()))
        try:
            yield
        finally:
            tasks += self.attendant.playing.values()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            self.thinkers.dismiss()
            await self.store.close()

    async def open(self, opened: Opened) -> Room:
        write = await asyncio.to_thread(first_write, opened, self.now())
        await self.store.write([write])
        self.host_visits.note(write.row.table_id, write.row.time)
        return await self.attend(write.row.table_id)

    async def attend(self, table_id: str) -> Room:
        """The room, with the server making whatever moves are due in it."""
        room = await self.room(table_id)
        self.attendant.wake(room)
        return room

    async def room(self, table_id: str) -> Room:
        room = self.rooms.get(table_id)
        if room is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            room = await asyncio.shield(self._loading[table_id])
        self._recent[table_id] = (room, self.now())
        self._recent.move_to_end(table_id)
        if len(self._recent) > limits.IDLE_ROOMS:
            self._recent.popitem(last=False)
        if self.peers is not None:
            await room.catch_up()  # the caller's last request may have been faster than its notice
        return room

    async def _load(self, table_id: str) -> Room:
        try:
            is_id = table_id.isascii() and table_id.isalnum()
            rows = await self.store.rows(table_id) if is_id else []
            if not rows:
                raise MissingError("no_such_table")
            log = await asyncio.to_thread(_read, rows)
            room = self.rooms[table_id] = Room(self, log)
            room.count_clocks_from(self.clock_from)
            if self.peers is not None:
                self.peers.mention(room, ask=True)
            return room
        finally:
            del self._loading[table_id]

    def count_clocks_from(self, time: float) -> None:
        self.clock_from = time
        for room in list(self.rooms.values()):
            room.count_clocks_from(time)

    def waking_time(self) -> float:
        """The time, once a sleep that has just ended is taken off the clocks. It is noticed by the
        wall clock, since the steady one stops with a laptop.
        """
        before, self._awake_at = self._awake_at, time.time()
        if self._awake_at - before > limits.STALL_SECONDS:
            self.note_outage()
        return self.now()

    def note_outage(self) -> None:
        """Nobody has been able to move, so everyone gets their full time again."""
        if self.now() - self.clock_from > limits.ROUND_SECONDS:
            self.count_clocks_from(self.now())

    async def _make_rounds(self) -> None:
        while True:
            with suppress(StorageError):
                await self.make_round()
            await asyncio.sleep(limits.ROUND_SECONDS)

    async def make_round(self) -> None:
        """Lets idle tables and workers go, and wakes the tables that wait for a server: after a
        restart, after the database or another server has failed, or because a clock has run out.
        """
        stale = self.waking_time() - limits.IDLE_SECONDS
        while self._recent and next(iter(self._recent.values()))[1] < stale:
            self._recent.popitem(last=False)
        for table_id in too_costly(room.log.table for room, _ in reversed(self._recent.values())):
            del self._recent[table_id]
        self.thinkers.dismiss(limits.IDLE_SECONDS)
        await self._attend_those_due()

    async def _attend_those_due(self) -> None:
        """One whose clock has started afresh is put off, or it would be loaded in every round."""
        later, began = [], time.monotonic()
        for table_id in await self.store.due(self.now()):
            if table_id in self.attendant.broken:
                continue
            try:
                table = (await self.attend(table_id)).table
            except PaddlestarError as error:
                if error.code in ("table_damaged", "table_needs_plugin", "database_damaged"):
                    self.attendant.broken.add(table_id)
                continue
            if (due := table.due()) is None or due > self.now():
                later.append(Alarm(table_id, table.version, due))
                if time.monotonic() - began > limits.ROUND_SECONDS:
                    break  # a clock may have run out meanwhile
        await self.store.postpone(later)


def _read(rows: list[Row]) -> Log:
    log = Log(rows[0])
    log.replay(rows[1:])
    return log
