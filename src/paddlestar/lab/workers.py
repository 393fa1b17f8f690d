"""Where games are played: any `concurrent.futures.Executor`, and what to do when one dies."""

import os
import sys
from collections.abc import Callable, Reversible
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from paddlestar.errors import brief
from paddlestar.extras import needs_extra
from paddlestar.lab.study import LabError, within

if TYPE_CHECKING:
    from paddlestar.processes import WorkerPool
MOST_WORKERS = 61 if os.name == "nt" else 1024  # Windows allows a pool no more
CONNECT_SECONDS = 10
# An older process pool crashes if a worker dies while the pool holds a cancelled future.
POOLS_MIND_CANCELLING = sys.version_info < (3, 12, 1)


class Workers:
    """An executor that somebody else looks after."""

    deaths: tuple[type[BaseException], ...] = (BrokenExecutor,)  # how a worker's death shows

    def __init__(self, executor: Executor, count: int) -> None:
        self.executor = executor
        self.count = count

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def submit(self, work: Callable[..., Any], *arguments: Any) -> Future[Any]:
        return self.executor.submit(work, *arguments)

    def result(self, future: Future[Any]) -> Any:
        return future.result()

    def abandon(self, futures: Reversible[Future[Any]]) -> None:
        """Cancels them, last first so that none starts meanwhile."""
        if POOLS_MIND_CANCELLING and isinstance(self.executor, ProcessPoolExecutor):
            return
        for future in reversed(futures):
            future.cancel()

    def check(self) -> None:
        """Raises one of `deaths`, for a death that the executor has missed."""

    def recover(self) -> None:
        """Makes ready for more work, after a death."""
        try:
            self.submit(int).result()
        except self.deaths as error:
            raise LabError("workers_fail") from error

    def close(self) -> None:
        pass


class ThisProcess(Executor):
    def submit(self, work: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(work(*arguments, **named))
        return future


class LocalWorkers(Workers):
    """Processes on this machine."""

    executor: "WorkerPool"

    def __init__(self, count: int, *, niceness: int = 0) -> None:
        from paddlestar.processes import DEATHS, WorkerPool  # a browser has no processes

        self.deaths = DEATHS
        self._new_pool = partial(WorkerPool, count, "paddlestar.lab.playing", niceness)
        super().__init__(self._new_pool(), count)

    def abandon(self, futures: Reversible[Future[Any]]) -> None:
        """Cancelling a running one would end its worker, and the next study would start cold."""
        super().abandon([future for future in futures if not future.running()])

    def check(self) -> None:
        if self.executor.is_broken:
            raise BrokenExecutor

    def recover(self) -> None:
        self.close()
        self.executor = self._new_pool()
        super().recover()

    def close(self) -> None:
        self.executor.shutdown()


class Cluster(Workers):
    """A Dask scheduler, which itself hands a dead worker's games to another."""

    def __init__(self, address: str) -> None:
        with needs_extra("cluster"):
            from distributed import Client, KilledWorker

        self.deaths = (KilledWorker,)
        self.address = brief(address)
        try:
            self.client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise self._failure(error) from error
        super().__init__(self.client.get_executor(pure=False), sum(self.client.nthreads().values()))
        self.count = max(self.count, 2)  # more may be on their way

    def result(self, future: Future[Any]) -> Any:
        try:
            return future.result()
        except Exception as error:
            if isinstance(error, (LabError, *self.deaths)):
                raise
            # The scheduler has gone, or a worker lacks a package.
            raise self._failure(error) from error

    def close(self) -> None:
        self.client.close()

    def _failure(self, error: Exception) -> LabError:
        reason = str(error).strip().partition("\n")[0][:200] or type(error).__name__
        return LabError("cluster_fails", address=self.address, reason=reason)


def open_workers(workers: int | str | Executor) -> Workers:
    """So many processes (none is this one), a Dask scheduler's address, or an executor."""
    if isinstance(workers, Executor):
        return Workers(workers, all_cores())
    if isinstance(workers, str):
        return Cluster(workers)
    count = within("workers", workers, 0, MOST_WORKERS)
    return LocalWorkers(count) if count else Workers(ThisProcess(), 1)


def all_cores() -> int:
    from paddlestar.processes import usable_cores

    return min(usable_cores(), MOST_WORKERS)
