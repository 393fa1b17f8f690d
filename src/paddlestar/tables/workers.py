"""Somewhere to do work that may be long, or may never end, so that no table waits for it."""

from __future__ import annotations

import asyncio
import time
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from paddlestar.errors import PaddlestarError
from paddlestar.tables import limits
from paddlestar.tables.refusals import BadRequestError, BusyError

T = TypeVar("T")


class WorkerError(Exception):
    """The job raised what is no refusal, or took its process down."""


class WorkerLostError(WorkerError):
    """The process has ended, which need not be the job's fault."""


class WorkerQueue:
    """At most `size` workers, each started when it is first needed."""

    def __init__(self, size: int, new_worker: Callable[[], Worker]) -> None:
        self._new_worker = new_worker
        self.jobs = 0  # running or waiting
        self._size = size
        self._turns = asyncio.Semaphore(size)
        self._idle: list[Worker] = []

    @asynccontextmanager
    async def one(self) -> AsyncIterator[Worker]:
        """A worker to oneself, after those who asked before."""
        if self.jobs >= self._size + limits.WAITING_JOBS:
            raise BusyError("busy")
        self.jobs += 1
        try:
            async with self._turns:
                self.dismiss(limits.IDLE_SECONDS)
                worker = self._idle.pop() if self._idle else self._new_worker()
                try:
                    yield worker
                finally:
                    self._idle.append(worker)
        finally:
            self.jobs -= 1

    async def run(self, seconds: float, job: Callable[..., T], *arguments: object) -> T:
        try:
            async with self.one() as worker:
                return await worker.run(seconds, job, *arguments)
        except TimeoutError as error:
            raise BadRequestError("too_slow", seconds=int(seconds)) from error
        except WorkerLostError as error:
            raise BusyError("worker_lost") from error

    def dismiss(self, idle_seconds: float = 0.0) -> None:
        """Ends the workers that have had nothing to do for so long, and forgets the dead."""
        for worker in list(self._idle):
            if not worker.is_alive or time.monotonic() - worker.last_used >= idle_seconds:
                self._idle.remove(worker)
                worker.end()


class Worker:
    """Does a job on the spot, however long it takes. The server's subclass has a process."""

    def __init__(self) -> None:
        self.last_used = time.monotonic()
        self.prepared: set[object] = set()  # for its users to note what it has already loaded

    @property
    def is_alive(self) -> bool:
        return True

    async def run(self, seconds: float, job: Callable[..., T], *arguments: object) -> T:
        """The job's result, or its refusal. One that can be ended raises `TimeoutError`."""
        return guarded(job, *arguments)

    def end(self) -> None:
        pass


def guarded(job: Callable[..., T], *arguments: object) -> T:
    try:
        return job(*arguments)
    except PaddlestarError:
        raise
    except (Exception, SystemExit):  # noqa: BLE001 (as text, since it may not pickle)
        raise WorkerError(traceback.format_exc()) from None


class Executors:
    """Where slow work is done: by default, on the spot."""

    spare_cores = 1

    def new_worker(self) -> Worker:
        return Worker()

    async def aside(self, job: Callable[..., T], *arguments: object) -> T:
        """For work that is sure to end, but takes milliseconds."""
        return job(*arguments)
