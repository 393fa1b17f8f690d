"""Keeps one reader up to date with a table."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable

from paddlestar.tables.encoding import to_json
from paddlestar.tables.room import Room, Watcher
from paddlestar.tables.tokens import hashed
from paddlestar.tables.views import require_reader, snapshot


class Feed:
    """It counts as connected from when it is made until `close`."""

    def __init__(self, room: Room, build: str = "") -> None:
        self._room = room
        self._build = build
        self._watcher = Watcher()
        self._seat: int | None = None
        self._token: str | None = None
        room.watchers.add(self._watcher)

    def greet(self, seat: int | None, token: str | None, presence: bool | None) -> None:
        """Says who is reading, and brings a snapshot. What is None stays, but for the seat."""
        watcher, self._seat = self._watcher, seat
        if token is not None:
            self._token, watcher.device = token, hashed(token)
        if presence is not None:
            watcher.wants_presence = presence
        watcher.unseen.clear()
        watcher.unseen.append(self._room.table)
        watcher.wake()
        self._room.announce_presence()

    def set_hidden(self, is_hidden: bool) -> None:
        if is_hidden != self._watcher.is_hidden:
            self._watcher.is_hidden = is_hidden
            self._room.announce_presence()

    async def run(self, send: Callable[[bytes], Awaitable[None]]) -> None:
        """Sends each `Snapshot` and `Presence` as JSON, until the reader is refused."""
        room, watcher, sent = self._room, self._watcher, None
        new_future = asyncio.get_running_loop().create_future
        while True:
            await watcher.news
            watcher.news = new_future()
            while watcher.unseen:
                if room.log.table.group is not None:
                    await self._identify()
                table, device = watcher.unseen.popleft(), watcher.device
                if table is not room.table:
                    require_reader(room.table, device, self._seat)  # now, not only then
                await send(snapshot(table, device, self._seat, type="snapshot", build=self._build))
            if watcher.wants_presence and room.presence() != sent:
                sent = room.presence()
                await send(to_json({"type": "presence", **sent}))

    async def _identify(self) -> None:
        watcher, token = self._watcher, self._token
        device = await self._room.identify(token)
        if token != self._token:  # it has greeted again meanwhile
            await self._identify()
        elif device != watcher.device:
            watcher.device = device
            watcher.unseen.clear()  # earlier versions knew it as another
            watcher.unseen.append(self._room.table)
            self._room.announce_presence()

    def close(self) -> None:
        self._room.watchers.discard(self._watcher)
        self._room.note_visit(self._watcher.device)
        self._room.announce_presence()
