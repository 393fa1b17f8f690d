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
        room.watchers.add(self._watcher)

    def greet(self, seat: int | None, token: str | None, presence: bool | None) -> None:
        """Says who is reading, and brings a snapshot. What is None stays, but for the seat."""
        watcher, self._seat = self._watcher, seat
        if token is not None:
            watcher.device = hashed(token)
        if presence is not None:
            watcher.wants_presence = presence
        watcher.unseen.clear()
        watcher.unseen.append(self._room.table)
        watcher.wake()
        self._room.announce_presence()

    async def run(self, send: Callable[[bytes], Awaitable[None]]) -> None:
        """Sends each `Snapshot` and `Presence` as JSON, until the reader is refused."""
        room, watcher, sent = self._room, self._watcher, None
        new_future = asyncio.get_running_loop().create_future
        while True:
            await watcher.news
            watcher.news = new_future()
            while watcher.unseen:
                table, device = watcher.unseen.popleft(), watcher.device
                if table is not room.table:
                    require_reader(room.table, device, self._seat)  # now, not only then
                await send(snapshot(table, device, self._seat, type="snapshot", build=self._build))
            if watcher.wants_presence and room.presence() != sent:
                sent = room.presence()
                await send(to_json({"type": "presence", **sent}))

    def close(self) -> None:
        self._room.watchers.discard(self._watcher)
        self._room.note_visit(self._watcher.device)
        self._room.announce_presence()
