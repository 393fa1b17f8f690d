"""What every request must pass before a route sees it, and the headers of every answer."""

import asyncio
import re
from itertools import accumulate

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from paddlestar.engine.settings import brief
from paddlestar.errors import PaddlestarError
from paddlestar.server import limits
from paddlestar.server.house import House
from paddlestar.server.replies import TooLargeError, refusal
from paddlestar.tables.refusals import BadRequestError, ForbiddenError

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
TAKE_RECORDS = ("/api/tables", "/api/replays")
ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


class Guard:
    def __init__(self, app: ASGIApp, house: House) -> None:
        self.app = app
        self.house = house

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message["headers"], *HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
                message["headers"] = headers
            await send(message)

        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        try:
            self._check_names(connection)
            if scope["type"] == "http":
                self.house.charge(self.house.requests, connection)
                receive = await _whole_body(connection, receive)
        except PaddlestarError as error:
            if scope["type"] == "http":
                await refusal(error)(scope, receive, send_with_headers)
            else:
                await send({"type": "websocket.close"})  # the handshake is answered with 403
        else:
            await self.app(scope, receive, send_with_headers)

    def _check_names(self, connection: HTTPConnection) -> None:
        host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
        if not self.house.reach.knows_host(host):
            raise ForbiddenError("unknown_host", host=brief(host))
        if origin is not None and not self.house.reach.knows_origin(origin, host):
            raise ForbiddenError("foreign_origin", origin=brief(origin))


async def _whole_body(connection: HTTPConnection, receive: Receive) -> Receive:
    """Reads the body within its limits, and gives a way to receive it again."""
    takes_record = connection.scope["path"].endswith(TAKE_RECORDS)
    most = limits.RECORD_BYTES if takes_record else limits.BODY_BYTES
    promised = connection.headers.get("content-length", "")
    if promised.isdecimal() and int(promised) > most:
        raise TooLargeError("body_too_large", kilobytes=most // 1024)
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            while more:
                message = await receive()
                body += message.get("body", b"")
                more = message.get("more_body", False)
                if len(body) > most:
                    raise TooLargeError("body_too_large", kilobytes=most // 1024)
    except TimeoutError as error:
        raise BadRequestError("body_too_slow") from error
    if _too_deep(body):
        raise BadRequestError("body_too_deep", most=limits.NESTING)
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


def _too_deep(body: bytearray) -> bool:
    if body.count(b"[") + body.count(b"{") <= limits.NESTING:
        return False
    steps = (1 if bracket in b"[{" else -1 for bracket in ALL_BUT_BRACKETS.sub(b"", body))
    return any(depth > limits.NESTING for depth in accumulate(steps))
