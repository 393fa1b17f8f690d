"""Slow jobs go to other web workers, each with a Python of its own, so that no move waits."""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import TypeVar

from paddlestar.browser.host import Host
from paddlestar.errors import PaddlestarError
from paddlestar.tables.workers import Executors, Worker, WorkerError, WorkerLostError, guarded

SLOWNESS = 4  # how much longer than on a server a job may take

T = TypeVar("T")


class BrowserExecutors(Executors):
    def __init__(self, host: Host) -> None:
        self._host = host

    def new_worker(self) -> Worker:
        return WebWorker(self._host)


class WebWorker(Worker):
    """The page keeps the workers, and gives each job to one that is free."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host

    async def run(self, seconds: float, job: Callable[..., T], *arguments: object) -> T:
        answer = await self._host.think(_packed((job, *arguments)), SLOWNESS * seconds)
        if answer == "late":
            raise TimeoutError
        if answer == "lost":
            raise WorkerLostError("The worker has failed.")
        outcome: T | Exception = pickle.loads(b64decode(answer))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def run_job(job: str) -> str:
    try:
        return _packed(guarded(*pickle.loads(b64decode(job))))
    except (PaddlestarError, WorkerError) as error:
        return _packed(error)


def _packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()
