"""A request that is sent again with the same `Idempotency-Key` gets the first one's answer.

A phone cannot tell a lost request from a lost answer. With a key it can send either again, and
there is still only one new table, or one line of chat.
"""

import asyncio
import hashlib
from collections import OrderedDict

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from paddlestar.server import limits

Answer = list[Message]
IDENTIFYING = (b"idempotency-key", b"authorization", b"paddlestar-owner")


class Repeats:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.answers: OrderedDict[bytes, Answer] = OrderedDict()
        self.under_way: dict[bytes, asyncio.Event] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        key = _key(scope)
        if key is None:
            await self.app(scope, receive, send)
            return
        while key in self.under_way:
            await self.under_way[key].wait()
        for message in self.answers.get(key) or await self._answer(key, scope, receive):
            # A copy, since what lies further out adds its own headers.
            await send({**message, "headers": list(message.get("headers", ()))})

    async def _answer(self, key: bytes, scope: Scope, receive: Receive) -> Answer:
        answer: Answer = []

        async def note(message: Message) -> None:
            answer.append(message)

        self.under_way[key] = asyncio.Event()
        try:
            await self.app(scope, receive, note)
        finally:
            self.under_way.pop(key).set()
        size = sum(len(message.get("body", b"")) for message in answer)
        if answer[0]["status"] < 300 and size <= limits.KEPT_ANSWER_BYTES:  # a refusal did nothing
            self.answers[key] = answer
            if len(self.answers) > limits.KEPT_ANSWERS:
                self.answers.popitem(last=False)
        return answer


def _key(scope: Scope) -> bytes | None:
    """Another route or another token makes it another request."""
    if scope.get("method") not in ("POST", "DELETE"):
        return None
    headers = dict(scope["headers"])
    if b"idempotency-key" not in headers:
        return None
    parts = [scope["path"], scope["query_string"], *(headers.get(name) for name in IDENTIFYING)]
    return hashlib.sha256(repr(parts).encode()).digest()
