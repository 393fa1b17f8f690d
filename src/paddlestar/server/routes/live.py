"""The WebSocket that keeps a page up to date."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import to_json

from paddlestar.engine.data import Json
from paddlestar.errors import PaddlestarError
from paddlestar.server import limits
from paddlestar.server.house import House, address_of, house_of
from paddlestar.server.rates import Buckets, TooFastError
from paddlestar.server.replies import status_of
from paddlestar.server.web_files import build_id
from paddlestar.tables.refusals import BadRequestError
from paddlestar.tables.room import Room, Watcher
from paddlestar.tables.tokens import hashed
from paddlestar.tables.views import require_reader, snapshot

SILENT = 4408

router = APIRouter()


class Greeting(BaseModel):
    """All that a client says: who it is or, with a `type`, that it is still there."""

    model_config = ConfigDict(strict=True)

    type: str | None = None
    token: str | None = None
    seat: int | None = None
    heartbeat: bool | None = None
    presence: bool | None = None


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    house = house_of(socket)
    try:
        with _counted(house, socket):
            await Line(socket).serve(house, table_id)
    except PaddlestarError as error:
        await _close(socket, 4000 + status_of(error), error.code)
    except TimeoutError:
        await _close(socket, SILENT, "silent")
    except WebSocketDisconnect:
        pass


@contextmanager
def _counted(house: House, socket: WebSocket) -> Iterator[None]:
    address = address_of(socket)
    house.charge(house.connections, socket)
    if house.reach.is_open and house.open_sockets[address] >= limits.OPEN_SOCKETS:
        raise TooFastError("too_many_sockets", seconds=10)
    house.open_sockets[address] += 1
    try:
        yield
    finally:
        house.open_sockets[address] -= 1
        if not house.open_sockets[address]:
            del house.open_sockets[address]


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # it may have gone already
        async with asyncio.timeout(1):
            await socket.close(code, reason)


class Line:
    """One socket, and whose view of the table it carries."""

    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.watcher = Watcher()
        self.seat: int | None = None
        self.heartbeat = False
        self.sent_presence: Json | None = None
        self.ping_due = False
        self.messages = Buckets(limits.MESSAGES)

    async def serve(self, house: House, table_id: str) -> None:
        # Refusing before the client has spoken could break its send, and hide the reason.
        greeting = await self._receive(limits.SILENT_SECONDS)
        room = await house.hall.room(table_id)
        room.watchers.add(self.watcher)
        work = (self._listen(room), self._tell(room), self._beat())
        jobs = [asyncio.create_task(each) for each in work]
        try:
            self._greet(room, greeting)
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            errors = [error for job in done if (error := job.exception()) is not None]
            raise errors[0]
        finally:
            for job in jobs:
                job.cancel()
            room.watchers.discard(self.watcher)
            room.note_visit(self.watcher.device)
            room.announce_presence()

    async def _receive(self, seconds: float | None) -> Greeting:
        async with asyncio.timeout(seconds):
            message = await self.socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self.messages.spend()
        try:
            return Greeting.model_validate_json(message.get("text") or message.get("bytes") or "")
        except ValidationError as error:
            raise BadRequestError("not_json") from error

    def _greet(self, room: Room, greeting: Greeting) -> None:
        """A later greeting need only name the seat: the rest stays as it was."""
        self.seat = greeting.seat
        if greeting.token is not None:
            self.watcher.device = hashed(greeting.token)
        if greeting.heartbeat is not None:
            self.heartbeat = greeting.heartbeat
        if greeting.presence is not None:
            self.watcher.wants_presence = greeting.presence
        self.watcher.unseen.clear()
        self.watcher.unseen.append(room.table)
        self.watcher.wake()
        room.announce_presence()

    async def _listen(self, room: Room) -> None:
        while True:
            message = await self._receive(limits.SILENT_SECONDS if self.heartbeat else None)
            if message.type is None:
                self._greet(room, message)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(limits.PING_SECONDS)
            if self.heartbeat:
                self.ping_due = True
                self.watcher.wake()

    async def _tell(self, room: Room) -> None:
        new_future = asyncio.get_running_loop().create_future
        while True:
            await self.watcher.news
            self.watcher.news = new_future()
            while self.watcher.unseen:
                table, device = self.watcher.unseen.popleft(), self.watcher.device
                if table is not room.table:
                    require_reader(room.table, device, self.seat)  # now, not only then
                await self._send(
                    snapshot(table, device, self.seat, type="snapshot", build=build_id())
                )
            if self.watcher.wants_presence and (presence := room.presence()) != self.sent_presence:
                self.sent_presence = presence
                await self._send(to_json({"type": "presence"} | presence))
            if self.ping_due:
                self.ping_due = False
                await self._send(to_json({"type": "ping"}))

    async def _send(self, message: bytes) -> None:
        try:
            await self.socket.send_text(message.decode())
        except RuntimeError as error:  # how the server says that the socket has closed
            raise WebSocketDisconnect from error
