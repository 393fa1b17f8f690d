"""The other servers on a shared database: their moves, their visitors, and whether they live.

A notice may hold `from` and `since` (which server speaks, and from when its clocks count), and
for each of its `tables` a new `version`, who is `present` on that server, and whether it `asks`
the others who is on theirs.
"""

from __future__ import annotations

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from paddlestar.engine.data import Json
from paddlestar.storage.shared import SharedStore
from paddlestar.tables import limits
from paddlestar.tables.refusals import StorageError
from paddlestar.tables.room import Room
from paddlestar.tables.service import TableService


class Peers:
    def __init__(self, service: TableService, store: SharedStore) -> None:
        self.service = service
        self.store = store
        service.on_presence = self.mention
        self.name = secrets.token_hex(6)
        self.last_heard: dict[str, float] = {}
        self._untold: dict[Room, bool] = {}  # and whether to ask in return
        self._has_news = asyncio.Event()
        self._in_touch: bool | None = None  # until the line has first opened or failed
        self._catching_up: set[asyncio.Task[None]] = set()

    def mention(self, room: Room, ask: bool = False) -> None:
        """Soon tells the others who is at this table through this server."""
        self._untold[room] = ask or self._untold.get(room, False)
        self._has_news.set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._keep_in_touch())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def _keep_in_touch(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            with self.store.listening(lambda notice: loop.call_soon_threadsafe(self._hear, notice)):
                while True:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(limits.ROUND_SECONDS):
                            await self._has_news.wait()
                    self._has_news.clear()
                    self._forget_the_silent()
                    if self._in_touch:
                        await self._speak()
        finally:
            for task in self._catching_up:
                task.cancel()

    async def _speak(self) -> None:
        rooms, self._untold = self._untold, {}
        news = {
            room.log.table.id: {"present": room.present_here(), "asks": asks}
            for room, asks in rooms.items()
        }
        try:
            await self.store.tell(
                {"from": self.name, "since": self.service.clock.counts_from}, news
            )
        except StorageError:
            self._untold = rooms | self._untold

    def _hear(self, notice: Json | bool) -> None:
        if isinstance(notice, bool):
            self._set_in_touch(notice)
            return
        server = notice.get("from", "")
        if server == self.name:
            return
        if server:
            self._meet(server, notice["since"])
        for table_id, news in notice["tables"].items():
            if (room := self.service.rooms.get(table_id)) is None:
                continue
            if "version" in news:
                self._catch_up(room, news["version"])
            if "present" in news:
                room.hear_of_presence(server, news["present"])
            if news.get("asks"):
                self.mention(room)

    def _meet(self, server: str, since: float) -> None:
        if server not in self.last_heard:
            self._compare_notes()
        self.last_heard[server] = time.monotonic()
        if (
            since < self.service.clock.counts_from
        ):  # that server has been up for longer, so tables were too
            self.service.clock.count_from(since)

    def _set_in_touch(self, in_touch: bool) -> None:
        if not in_touch or self._in_touch is False:  # with the database down, nobody can move
            self.service.clock.count_from(self.service.now())
        self._in_touch = in_touch
        if in_touch:
            self._begin_afresh()

    def _begin_afresh(self) -> None:
        for room in list(self.service.rooms.values()):
            self._catch_up(room, None)
            for server in list(room.elsewhere):
                room.hear_of_presence(server, None)
        self._compare_notes()

    def _compare_notes(self) -> None:
        self._has_news.set()
        for room in list(self.service.rooms.values()):
            self.mention(room, ask=True)

    def _forget_the_silent(self) -> None:
        for server, heard in list(self.last_heard.items()):
            if time.monotonic() - heard > limits.SILENT_SERVER_SECONDS:
                del self.last_heard[server]
                for room in list(self.service.rooms.values()):
                    room.hear_of_presence(server, None)

    def _catch_up(self, room: Room, version: int | None) -> None:
        async def insist() -> None:
            while True:
                try:
                    return await room.catch_up(version)
                except StorageError as error:
                    if error.code != "storage_failed":
                        return None  # whoever asks for the table here is told why
                    await asyncio.sleep(limits.ROUND_SECONDS)

        if version is None or version > room.log.table.version:
            task = asyncio.create_task(insist())
            self._catching_up.add(task)
            task.add_done_callback(self._catching_up.discard)
