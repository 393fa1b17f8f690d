"""An event loop for Windows that goes on listening after a failed connection.

asyncio's own closes the listening socket if a visitor leaves while being accepted
(https://github.com/python/cpython/issues/93821). Its other loop stops at 512 sockets.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

VISITOR_LEFT = (  # Python makes no `ConnectionError` of these
    59,  # ERROR_UNEXP_NET_ERR
    64,  # ERROR_NETNAME_DELETED
    121,  # ERROR_SEM_TIMEOUT
    1236,  # ERROR_CONNECTION_ABORTED
    10057,  # WSAENOTCONN
)
RETRY_SECONDS = 0.1

T = TypeVar("T")
logger = logging.getLogger(__name__)


def visitor_left(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in VISITOR_LEFT


async def accept_next(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """The next connection that succeeds. It fails only once the listener is closed."""
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            if visitor_left(error):
                await asyncio.sleep(0)  # `accept` may have failed without waiting
            else:  # such as a lack of memory, which takes time to pass
                logger.warning("A connection could not be accepted: %s", error)
                await asyncio.sleep(RETRY_SECONDS)


if sys.platform == "win32":

    class Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(accept_next(super().accept, listener))

    class WindowsLoop(asyncio.ProactorEventLoop):
        def __init__(self) -> None:
            super().__init__(Proactor())

        def default_exception_handler(self, context: dict[str, Any]) -> None:
            """asyncio would print a traceback for each visitor who left."""
            if not visitor_left(context.get("exception")):
                super().default_exception_handler(context)
