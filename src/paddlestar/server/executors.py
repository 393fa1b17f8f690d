"""Where the server does the tables' slow work: in threads, and in processes that can be ended.

A thread would not do for a bot: it cannot be ended, and compiled code in it would hold the GIL.
"""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from paddlestar.processes import DEATHS, WorkerPool, usable_cores
from paddlestar.tables import limits
from paddlestar.tables.workers import Executors, Worker, WorkerLostError, guarded

NICENESS = 5

T = TypeVar("T")


class ServerExecutors(Executors):
    def __init__(self) -> None:
        self.spare_cores = max(1, usable_cores() - 1)

    def new_worker(self) -> Worker:
        return ProcessWorker()

    async def aside(self, job: Callable[..., T], *arguments: object) -> T:
        return await asyncio.to_thread(job, *arguments)


class ProcessWorker(Worker):
    """A pool of one, so that it starts only when it is needed, and what it has loaded is known."""

    def __init__(self) -> None:
        super().__init__()
        self._pool = WorkerPool(1, "paddlestar.tables.uploads", NICENESS)
        self._has_ended = False

    @property
    def is_alive(self) -> bool:
        return not self._has_ended and not self._pool.is_broken

    async def run(self, seconds: float, job: Callable[..., T], *arguments: object) -> T:
        work = partial(guarded, job, *arguments)
        try:
            async with asyncio.timeout(limits.LOADING_SECONDS + seconds):
                future = await asyncio.to_thread(self._pool.submit_within, seconds, work)
                result: T = await asyncio.wrap_future(future)
        except DEATHS as death:
            self.end()
            raise WorkerLostError("The worker's process has ended.") from death
        except (TimeoutError, asyncio.CancelledError):
            self.end()
            raise
        finally:
            self.last_used = time.monotonic()
        return result

    def end(self) -> None:
        if not self._has_ended:
            self._has_ended = True
            self._pool.shutdown(wait=False)
