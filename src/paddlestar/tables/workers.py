"""Processes for work that may be long, or may never end, so that no table waits for it.

A thread would not do: it cannot be ended, and compiled code in it would hold the GIL.
"""

import asyncio
import multiprocessing
import time
import traceback
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from paddlestar.errors import PaddlestarError
from paddlestar.processes import SPAWN, become_worker
from paddlestar.tables import limits
from paddlestar.tables.refusals import BadRequestError, BusyError

NICENESS = 5

T = TypeVar("T")


class WorkerError(Exception):
    """The job raised what is no refusal, or took its process down."""


class WorkerLostError(WorkerError):
    """The process has ended, which need not be the job's fault."""


class Workers:
    """At most `size` processes, each started when it is first needed."""

    def __init__(self, size: int) -> None:
        self.jobs = 0  # running or waiting
        self._size = size
        self._turns = asyncio.Semaphore(size)
        self._idle: list[Worker] = []

    @asynccontextmanager
    async def one(self) -> AsyncIterator["Worker"]:
        """A worker to oneself, after those who asked before."""
        if self.jobs >= self._size + limits.WAITING_JOBS:
            raise BusyError("busy")
        self.jobs += 1
        try:
            async with self._turns:
                self.dismiss(limits.IDLE_SECONDS)
                worker = self._idle.pop() if self._idle else Worker()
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
    def __init__(self) -> None:
        self.last_used = time.monotonic()
        self.prepared: set[str] = set()  # for its users to note what it has already loaded
        self._ended = False
        self._pipe, self._far_end = SPAWN.Pipe()
        self._process = SPAWN.Process(target=_work, args=(self._far_end,), daemon=True)
        self._thread = ThreadPoolExecutor(1, "paddlestar-worker")  # it waits at the pipe
        self._started = self._thread.submit(self._start)

    @property
    def is_alive(self) -> bool:
        return not self._ended and self._process.exitcode is None

    async def run(self, seconds: float, job: Callable[..., T], *arguments: object) -> T:
        """The job's result, or its refusal. Past `seconds` it raises `TimeoutError`, and then,
        as when it is cancelled, the process is ended.
        """
        try:
            asked = self._thread.submit(self._ask, seconds, job, arguments)
            result: T
            result, error = await asyncio.wrap_future(asked)
        except BaseException:
            self.end()
            raise
        self.last_used = time.monotonic()
        if error is not None:
            raise error
        return result

    def end(self) -> None:
        if not self._ended:
            self._ended = True
            self._started.add_done_callback(lambda _: self._kill())
            self._thread.submit(self._tidy_up)
            self._thread.shutdown(wait=False)

    def _start(self) -> None:
        with self._far_end:
            self._process.start()

    def _ask(self, seconds: float, job: Callable[..., object], arguments: object) -> Any:
        try:
            self._started.result()
            self._pipe.send((job, arguments))
            self._receive(limits.LOADING_SECONDS)  # starting and importing are not the job's time
            return self._receive(seconds)
        except TimeoutError:
            raise
        except (EOFError, OSError) as error:
            raise WorkerLostError("The worker's process has ended.") from error

    def _receive(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError
        return self._pipe.recv()

    def _kill(self) -> None:
        if self._process.pid is not None:
            self._process.kill()

    def _tidy_up(self) -> None:
        self._pipe.close()
        if self._process.pid is not None:
            self._process.join()


def _work(pipe: Any) -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    become_worker(NICENESS, server.join)
    with suppress(EOFError, OSError):
        while True:
            job, arguments = pipe.recv()
            pipe.send("begun")
            try:
                pipe.send((job(*arguments), None))
            except PaddlestarError as refusal:
                pipe.send((None, refusal))
            except Exception:  # noqa: BLE001 (as text, since it may not pickle)
                pipe.send((None, WorkerError(traceback.format_exc())))
