"""The listening socket, which can open to the home network and close again while serving."""

import asyncio
import errno
import gc
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from paddlestar.engine.rulebook import rulebooks_made
from paddlestar.server import limits
from paddlestar.tables.refusals import ConflictError

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
TICKS_BETWEEN_FULL_COLLECTIONS = 6000  # ten minutes
RULEBOOKS_BETWEEN_FULL_COLLECTIONS = 32  # as many may have become garbage
TICKS_IN_A_SECOND = 10
OPEN_FILES = 10_240  # the most that every macOS grants
LOOP = "paddlestar.server.windows_loop:WindowsLoop" if sys.platform == "win32" else "auto"


def bind(port: int, shared: bool) -> socket.socket:
    try:
        if shared and port:  # some systems let a wildcard socket in beside a loopback one
            socket.create_server((LOOPBACK, port)).close()
        bound = socket.create_server((EVERYWHERE if shared else LOOPBACK, port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ConflictError("port_in_use", port=port) from error
        reason = os.strerror(error.errno or 0)
        raise ConflictError("port_refused", port=port, reason=reason) from error
    # Unless the protocol is named, asyncio leaves Nagle's algorithm on: 40 ms on every answer.
    return socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())


def allow_many_connections() -> None:
    """Each is an open file, and macOS allows only 256 of those until it is asked for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):  # then it serves as many as it may
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def calm_the_collector() -> None:
    """Once all is loaded. With thousands of sockets, a full collection stops every table for
    tenths of a second, and by default one comes every few seconds.
    """
    gc.freeze()
    gc.set_threshold(10_000, 10, TICKS_BETWEEN_FULL_COLLECTIONS)


class Listener(uvicorn.Server):
    def __init__(
        self,
        app: ASGIApp,
        bound: socket.socket,
        ready: Callable[[], None],
        each_second: Callable[[], None] = lambda: None,
    ) -> None:
        config = uvicorn.Config(
            app,
            loop=LOOP,
            lifespan="on",
            log_level="warning",
            access_log=False,  # a table's id lets anyone watch, so paths stay out of logs
            server_header=False,
            ws_max_size=limits.MESSAGE_BYTES,
            ws_per_message_deflate=False,  # it would take more memory than all the tables
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self.bound = bound
        self.ready = ready
        self.each_second = each_second
        self._moving = asyncio.Lock()
        self._rulebooks = rulebooks_made()  # at the latest full collection

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([self.bound])
        if self.started:
            self.ready()

    async def on_tick(self, counter: int) -> bool:
        """Collects garbage by the clock. Python goes by growth, so with thousands of sockets that
        only replace their objects, it waits long and then stops all tables for 100 ms.
        """
        is_littered = rulebooks_made() - self._rulebooks >= RULEBOOKS_BETWEEN_FULL_COLLECTIONS
        if is_littered or (counter + 1) % TICKS_BETWEEN_FULL_COLLECTIONS == 0:
            self._rulebooks = rulebooks_made()
            gc.collect()
        else:
            gc.collect(1)
        if counter % TICKS_IN_A_SECOND == 0:
            self.each_second()
        return await super().on_tick(counter)

    async def relisten(self, shared: bool) -> None:
        """This machine's connections carry on throughout; others end with the sharing."""
        async with self._moving:
            address, port = self.bound.getsockname()
            if shared == (address == EVERYWHERE):
                return
            self.servers.pop().close()
            try:
                await self._listen(bind(port, shared))
            except ConflictError:
                await self._listen(bind(port, not shared))
                raise
            for connection in list(self.server_state.connections):
                if not shared and getattr(connection, "server", None) != (LOOPBACK, port):
                    connection.shutdown()

    async def _listen(self, bound: socket.socket) -> None:
        def protocol() -> asyncio.Protocol:
            return self.config.http_protocol_class(  # type: ignore[call-arg]
                config=self.config, server_state=self.server_state, app_state=self.lifespan.state
            )

        loop, self.bound = asyncio.get_running_loop(), bound
        server = await loop.create_server(protocol, sock=bound, backlog=self.config.backlog)
        self.servers.append(server)
