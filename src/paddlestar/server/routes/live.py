"""The WebSocket that keeps a page up to date."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ConfigDict, ValidationError

from paddlestar.errors import PaddlestarError
from paddlestar.server import limits
from paddlestar.server.rates import Buckets, TooFastError
from paddlestar.server.replies import status_of
from paddlestar.server.state import ServerState, address_of, state_of
from paddlestar.server.web_files import build_id
from paddlestar.tables.encoding import to_json
from paddlestar.tables.feed import Feed
from paddlestar.tables.refusals import BadRequestError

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
    hidden: bool | None = None  # its page is not on the screen


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    state = state_of(socket)
    try:
        with _counted(state, socket):
            await LiveSocket(socket).serve(state, table_id)
    except PaddlestarError as error:
        await _close(socket, 4000 + status_of(error), error.code)
    except TimeoutError:
        await _close(socket, SILENT, "silent")
    except WebSocketDisconnect:
        pass


@contextmanager
def _counted(state: ServerState, socket: WebSocket) -> Iterator[None]:
    address = address_of(socket)
    state.charge(state.connections, socket)
    if state.addresses.is_open and state.open_sockets[address] >= limits.OPEN_SOCKETS:
        raise TooFastError("too_many_sockets", seconds=10)
    state.open_sockets[address] += 1
    try:
        yield
    finally:
        state.open_sockets[address] -= 1
        if not state.open_sockets[address]:
            del state.open_sockets[address]


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # it may have gone already
        async with asyncio.timeout(1):
            await socket.close(code, reason)


class LiveSocket:
    """Carries a table's feed, and checks that its reader is still there."""

    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.heartbeat = False
        self.messages = Buckets(limits.MESSAGES)

    async def serve(self, state: ServerState, table_id: str) -> None:
        # Refusing before the client has spoken could break its send, and hide the reason.
        greeting = await self._receive(limits.SILENT_SECONDS)
        feed = Feed(await state.service.room(table_id), build_id())
        work = (self._listen(feed), feed.run(self._send), self._beat())
        jobs = [asyncio.create_task(each) for each in work]
        try:
            self._greet(feed, greeting)
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            errors = [error for job in done if (error := job.exception()) is not None]
            raise errors[0]
        finally:
            for job in jobs:
                job.cancel()
            feed.close()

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

    def _greet(self, feed: Feed, greeting: Greeting) -> None:
        if greeting.heartbeat is not None:
            self.heartbeat = greeting.heartbeat
        feed.greet(greeting.seat, greeting.token, greeting.presence)

    async def _listen(self, feed: Feed) -> None:
        while True:
            message = await self._receive(limits.SILENT_SECONDS if self.heartbeat else None)
            if message.hidden is not None:
                feed.set_hidden(message.hidden)
            if message.type is None:
                self._greet(feed, message)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(limits.PING_SECONDS)
            if self.heartbeat:
                await self._send(to_json({"type": "ping"}))

    async def _send(self, message: bytes) -> None:
        try:
            await self.socket.send_text(message.decode())
        except RuntimeError as error:  # how the server says that the socket has closed
            raise WebSocketDisconnect from error
