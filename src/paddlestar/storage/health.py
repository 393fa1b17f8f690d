"""A check that is too dear to make for everyone who asks."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from paddlestar.tables.refusals import StorageError

REST = 100  # times as long as the check took, so it has 1% of a core
LONGEST_REST = 600.0  # seconds
PATIENCE = 3.0  # seconds, after which the verdict before must do


class PacedCheck:
    def __init__(self, check: Callable[[], Awaitable[None]], longest_rest: float = LONGEST_REST):
        self._check = check
        self._longest_rest = longest_rest
        self._fault: StorageError | None = None
        self._good_until = 0.0
        self._running: asyncio.Task[None] | None = None

    def doubt(self) -> None:
        """Something has failed, so the next to ask gets a new verdict."""
        if self._fault is None:
            self._good_until = 0.0

    async def require(self) -> None:
        if self._running is None and time.monotonic() >= self._good_until:
            self._running = asyncio.create_task(self._run())
        if self._running is not None:
            await asyncio.wait([self._running], timeout=PATIENCE)
        if self._fault is not None:
            raise StorageError(self._fault.code, **self._fault.details)

    async def finish(self) -> None:
        if self._running is not None:
            await self._running

    async def _run(self) -> None:
        began = time.monotonic()
        try:
            await self._check()
            self._fault = None
        except StorageError as fault:
            self._fault = fault
        finally:
            self._running = None
        now = time.monotonic()
        self._good_until = now + min(REST * (now - began), self._longest_rest)
