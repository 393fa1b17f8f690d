"""What every request must pass before a route sees it, and the headers of every answer."""

import asyncio
import re
from itertools import accumulate
from urllib.parse import quote, unquote, urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from paddlestar.errors import PaddlestarError, brief
from paddlestar.files import MOST_RECORD_BYTES
from paddlestar.files.rule_sets import MOST_RULES_BYTES
from paddlestar.groups.limits import FILE_BYTES as MOST_GROUP_BYTES
from paddlestar.server import limits
from paddlestar.server.replies import TooLargeError, refusal
from paddlestar.server.state import ServerState
from paddlestar.server.web_files import WEB
from paddlestar.tables.refusals import BadRequestError, BusyError, ForbiddenError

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
FILES = {  # their readers have limits of their own on nesting
    "/api/rule-sets": MOST_RULES_BYTES,
    "/api/records": MOST_RECORD_BYTES,
    "/api/replays": MOST_RECORD_BYTES,
    "/api/groups": MOST_GROUP_BYTES,
}
LARGE_BODIES = FILES | {"/api/tables": limits.TABLE_BYTES}
PAGE_FILE = re.compile(r"/(?!api/).*\.(?:js|css)")
ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


class Guard:
    def __init__(self, app: ASGIApp, state: ServerState) -> None:
        self.app = app
        self.state = state
        self.folder = _folder(state.addresses.public_url)
        self.uploading = 0  # bytes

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
        if self.folder and scope["path"].startswith(f"{self.folder}/"):
            scope["path"] = scope["path"].removeprefix(self.folder)
        connection, body = HTTPConnection(scope), bytearray()
        try:
            self._check_names(connection)
            if scope["type"] == "http":
                is_file = PAGE_FILE.fullmatch(scope["path"])
                buckets = self.state.page_files if is_file else self.state.requests
                self.state.charge(buckets, connection)
                receive = await self._whole_body(connection, receive, body)
        except PaddlestarError as error:
            if scope["type"] == "http":
                await refusal(error)(scope, receive, send_with_headers)
            else:
                await send({"type": "websocket.close"})  # the handshake is answered with 403
        else:
            if scope["type"] != "http":
                await self.app(scope, receive, send)
            elif scope["path"] == self.folder:  # the page's own addresses are relative
                await RedirectResponse(f"{quote(self.folder)}/")(scope, receive, send_with_headers)
            else:
                await self.app(scope, receive, send_with_headers)
        finally:
            self.uploading -= len(body)

    def _check_names(self, connection: HTTPConnection) -> None:
        headers = dict(reversed(connection.scope["headers"]))  # the first of each, as routes read
        host, given = headers.get(b"host", b"").decode("latin-1"), headers.get(b"origin")
        origin = None if given is None else given.decode("latin-1")
        if not self.state.addresses.knows_host(host):
            raise ForbiddenError("unknown_host", host=brief(host))
        if origin is not None and not self.state.addresses.knows_origin(origin, host):
            raise ForbiddenError("foreign_origin", origin=brief(origin))

    async def _whole_body(
        self, connection: HTTPConnection, receive: Receive, body: bytearray
    ) -> Receive:
        """Reads into `body` within its limits, and gives a way to receive it again."""
        path, more = connection.scope["path"], True
        most = LARGE_BODIES.get(path, limits.BODY_BYTES)
        promised = connection.headers.get("content-length", "")
        if promised.isdecimal() and int(promised) > most:
            raise _too_large(most)
        try:
            async with asyncio.timeout(limits.BODY_SECONDS):
                while more:
                    message = await receive()
                    part, more = message.get("body", b""), message.get("more_body", False)
                    body += part
                    self.uploading += len(part)
                    if len(body) > most:
                        raise _too_large(most)
                    if len(body) > limits.BODY_BYTES and self.uploading > limits.UPLOADING_BYTES:
                        raise BusyError("busy")
        except TimeoutError as error:
            raise BadRequestError("body_too_slow") from error
        if path not in FILES:
            if len(body) > limits.BODY_BYTES:
                self.state.charge(self.state.replays, connection)
            _check_shape(body)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return receive_again


def _folder(public_url: str | None) -> str:
    """The sub-path, for a proxy that leaves it on. One that begins like a path of our own could
    not be told from that, so there the proxy must take it off.
    """
    folder = unquote(urlsplit(public_url or "").path).rstrip("/")
    ours = {"api", "healthz", "metrics", *(each.name for each in WEB.iterdir())}
    return folder if folder and folder.split("/")[1] not in ours else ""


def _too_large(most: int) -> TooLargeError:
    return TooLargeError("body_too_large", kilobytes=most // 1000)


def _check_shape(body: bytearray) -> None:
    """Before it is parsed, which is done on the event loop."""
    openers = body.count(b"[") + body.count(b"{")
    if openers > limits.NESTING:
        brackets = ALL_BUT_BRACKETS.sub(b"", body)[: 2 * limits.VALUES]
        steps = (1 if bracket in b"[{" else -1 for bracket in brackets)
        if any(depth > limits.NESTING for depth in accumulate(steps)):
            raise BadRequestError("body_too_deep", most=limits.NESTING)
    if openers + body.count(b",") > limits.VALUES:
        raise BadRequestError("too_many_values", most=limits.VALUES)
