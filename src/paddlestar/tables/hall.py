"""All of a server's tables. The database holds them; memory holds those in use."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from paddlestar.errors import PaddlestarError
from paddlestar.tables import limits
from paddlestar.tables.log import Log
from paddlestar.tables.luck import Luck
from paddlestar.tables.opening import Opened
from paddlestar.tables.playing import server_move
from paddlestar.tables.refusals import MissingError, StorageError
from paddlestar.tables.room import Room, first_write
from paddlestar.tables.storage.rows import Row
from paddlestar.tables.storage.store import Store
from paddlestar.tables.table import Table

ROUND_SECONDS = 1.0

logger = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, luck: Luck, now: Callable[[], float] = time.time) -> None:
        self.store = store
        self.luck = luck
        self.now = now
        self._opened_at = now()
        # A room lives while a socket, a request or its bots use it, or while it is recent.
        self.rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[Room, float]] = OrderedDict()
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._playing: dict[str, asyncio.Task[None]] = {}
        self._broken: set[str] = set()  # not tried again by themselves

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        rounds = asyncio.create_task(self._make_rounds())
        try:
            yield
        finally:
            tasks = [rounds, *self._playing.values()]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await self.store.close()

    async def open(self, opened: Opened) -> Room:
        write = await asyncio.to_thread(first_write, opened, self.now())
        await self.store.write([write])
        return await self.room(write.row.table_id)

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
        return room

    async def _load(self, table_id: str) -> Room:
        try:
            is_id = table_id.isascii() and table_id.isalnum()
            rows = await self.store.rows(table_id) if is_id else []
            if not rows:
                raise MissingError("no_such_table")
            log = await asyncio.to_thread(_read, rows, self._opened_at)
            room = self.rooms[table_id] = Room(self, log)
            self.wake(room)
            return room
        finally:
            del self._loading[table_id]

    # The server's own moves.

    def wake(self, room: Room) -> None:
        table = room.log.table
        if table.id not in self._playing and self._is_due(table):
            self._playing[table.id] = asyncio.create_task(self._play(room))

    def _is_due(self, table: Table) -> bool:
        due = table.due()
        return due is not None and due <= self.now()

    async def _play(self, room: Room) -> None:
        table_id = room.log.table.id
        try:
            while self._is_due(room.table):
                await room.change(lambda table: server_move(table, self.luck, self.now()))
        except (StorageError, MissingError):
            pass  # the next round tries again, if the table is still there
        except Exception:
            logger.exception("The server could not move at a table.")
            self._broken.add(table_id)
        finally:
            del self._playing[table_id]

    async def _make_rounds(self) -> None:
        while True:
            with suppress(StorageError):
                await self.make_round()
            await asyncio.sleep(ROUND_SECONDS)

    async def make_round(self) -> None:
        """Lets idle tables go, and wakes those that wait for the server: after a restart, after
        the database has failed, or because a clock has run out.
        """
        stale = self.now() - limits.IDLE_SECONDS
        while self._recent and next(iter(self._recent.values()))[1] < stale:
            self._recent.popitem(last=False)
        for table_id in set(await self.store.due(self.now())) - self._broken:
            try:
                self.wake(await self.room(table_id))
            except PaddlestarError as error:
                if error.code == "table_damaged":
                    self._broken.add(table_id)


def _read(rows: list[Row], clock_from: float) -> Log:
    try:
        log = Log(rows[0], clock_from)
        log.replay(rows[1:])
    except Exception as error:
        logger.exception("A stored table does not replay.")
        raise StorageError("table_damaged") from error
    return log
