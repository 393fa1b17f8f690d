"""All the tables. The store holds them, and memory holds those in use."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Unpack
from weakref import WeakValueDictionary

from paddlestar.engine.data import Json
from paddlestar.errors import PaddlestarError
from paddlestar.tables import limits
from paddlestar.tables.actions import opening
from paddlestar.tables.autoplay import AutoPlayer
from paddlestar.tables.bot_workers import BotWorkers
from paddlestar.tables.clock import Clock
from paddlestar.tables.host_visits import HostVisits
from paddlestar.tables.idle import too_costly
from paddlestar.tables.log import Log
from paddlestar.tables.randomness import Randomness
from paddlestar.tables.refusals import MissingError, StorageError
from paddlestar.tables.room import Room, RoomContext, first_write
from paddlestar.tables.rules import Rules, first_game
from paddlestar.tables.seat import SeatWish, new_seat
from paddlestar.tables.store import Alarm, Row, Store
from paddlestar.tables.tokens import CODE_LETTERS, Device, hashed, new_token
from paddlestar.tables.wire import NewTable, TableId, TableOptions
from paddlestar.tables.workers import Executors


class TableService:
    def __init__(
        self,
        store: Store,
        randomness: Randomness | None = None,
        now: Callable[[], float] = time.time,
        executors: Executors | None = None,
    ) -> None:
        randomness = randomness or Randomness()
        self.store = store
        self.now = now
        self.clock = Clock(now, self._restart_clocks)
        self.executors = executors or Executors()
        self.bot_workers = BotWorkers(randomness, self.executors)
        self.autoplayer = AutoPlayer(randomness, self.bot_workers, self.clock.waking_time)
        # For servers that share a store. The second argument says that the room is new here.
        self.on_presence: Callable[[Room, bool], None] = lambda _room, _is_new: None
        # For groups: what a device is to the tables of one.
        self.identify: Callable[[str, Device], Awaitable[Device]] = _as_itself
        self._context = RoomContext(
            store,
            self.clock,
            HostVisits(),
            self.autoplayer.wake,
            lambda room: self.on_presence(room, False),
            lambda group, device: self.identify(group, device),  # noqa: PLW0108 (it is set later)
        )
        # A room lives while a socket, a request or its bots use it, or while it is recent.
        self.rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[Room, float]] = OrderedDict()
        self._loading: dict[str, asyncio.Task[Room]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(self._make_rounds())]
        try:
            yield
        finally:
            tasks += self.autoplayer.playing.values()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            self.bot_workers.dismiss()
            await self.store.close()

    async def open_table(
        self,
        seats: Sequence[SeatWish],
        rules: Rules,
        record: Json | None = None,
        **options: Unpack[TableOptions],
    ) -> NewTable:
        """By `rules`, or going on from a record. Whoever asks is its host."""
        token, aside = new_token(), self.executors.aside
        game, preset = await aside(first_game, rules, record, len(seats))
        laid = [new_seat(hashed(token), *wish) for wish in seats]
        opened = opening.open_table(game, preset, laid, [hashed(token)], **options)
        return {"id": await self.add_table(opened), "token": token}

    async def add_table(self, opened: opening.Opened) -> str:
        write = await self.executors.aside(first_write, opened, self.now())
        await self.store.write([write])
        self._context.host_visits.note(write.row.table_id, write.row.time)
        await self.attend(write.row.table_id)
        return write.row.table_id

    async def find_by_code(self, typed: str) -> TableId:
        code = "".join(letter for letter in typed.upper() if letter in CODE_LETTERS)
        table_id = await self.store.table_with_code(code, self.now())
        if table_id is None:
            raise MissingError("no_such_code")
        return {"id": table_id}

    async def attend(self, table_id: str) -> Room:
        """The room, with the server making whatever moves are due in it."""
        room = await self.room(table_id)
        self.autoplayer.wake(room)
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
        if self.store.is_shared:
            await room.catch_up()  # the caller's last request may have been faster than its notice
        return room

    async def _load(self, table_id: str) -> Room:
        try:
            is_id = table_id.isascii() and table_id.isalnum()
            rows = await self.store.rows(table_id) if is_id else []
            if not rows:
                raise MissingError("no_such_table")
            log = await self.executors.aside(_read, rows)
            room = self.rooms[table_id] = Room(self._context, log)
            room.restart_clocks()
            self.on_presence(room, True)
            return room
        finally:
            del self._loading[table_id]

    def _restart_clocks(self) -> None:
        for room in list(self.rooms.values()):
            room.restart_clocks()

    async def _make_rounds(self) -> None:
        while True:
            with suppress(StorageError):
                await self.make_round()
            await asyncio.sleep(limits.ROUND_SECONDS)

    async def make_round(self) -> None:
        """Lets idle tables and workers go, and wakes the tables that wait for a server: after a
        restart, after the database or another server has failed, or because a clock has run out.
        """
        stale = self.clock.waking_time() - limits.IDLE_SECONDS
        while self._recent and next(iter(self._recent.values()))[1] < stale:
            self._recent.popitem(last=False)
        for table_id in too_costly(room.log.table for room, _ in reversed(self._recent.values())):
            del self._recent[table_id]
        self.bot_workers.dismiss(limits.IDLE_SECONDS)
        await self._attend_those_due()

    async def _attend_those_due(self) -> None:
        """One whose clock has started afresh is put off, or it would be loaded in every round."""
        later, began = [], time.monotonic()
        for table_id in await self.store.due(self.now()):
            if table_id in self.autoplayer.broken:
                continue
            try:
                table = (await self.attend(table_id)).table
            except PaddlestarError as error:
                if error.code in ("table_damaged", "table_needs_plugin", "database_damaged"):
                    self.autoplayer.broken.add(table_id)
                continue
            if (due := table.due()) is None or due > self.now():
                later.append(Alarm(table_id, table.version, due))
                if time.monotonic() - began > limits.ROUND_SECONDS:
                    break  # a clock may have run out meanwhile
        await self.store.postpone(later)


async def _as_itself(_group: str, device: Device) -> Device:
    return device


def _read(rows: list[Row]) -> Log:
    log = Log(rows[0])
    log.replay(rows[1:])
    return log
