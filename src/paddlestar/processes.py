"""Worker processes, for the tables and the lab. Pebble starts them, times them and ends them."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any

from pebble import ProcessExpired, ProcessPool

SPAWN = multiprocessing.get_context("spawn")  # every system has it, and it is safe beside threads
BELOW_NORMAL_PRIORITY_CLASS = 0x4000
DEATHS = (BrokenExecutor, ProcessExpired)  # how a worker's death shows


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


class WorkerPool(Executor):
    """Its processes start at the first job. They end with the pool, or with their parent.

    Each imports `module` first, since Pebble holds up the other workers while one reads a job.
    """

    def __init__(self, size: int, module: str, niceness: int = 0) -> None:
        start = (module, niceness)
        self._pool = ProcessPool(size, initializer=_become_worker, initargs=start, context=SPAWN)
        self._has_begun = False
        self._has_lost_a_worker = False

    @property
    def is_broken(self) -> bool:
        """Then a waiting job may never be done: a dead worker can keep the others' pipe locked."""
        return self._has_lost_a_worker or (self._has_begun and not self._pool.active)

    def submit(self, job: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        return self.submit_within(None, partial(job, *arguments, **named))

    def submit_within(self, seconds: float | None, job: Callable[[], Any]) -> Future[Any]:
        """Past `seconds` from its start the job is ended, and its future raises `TimeoutError`."""
        with _interrupts_held():  # a worker that starts here is deaf to them from its first line
            try:
                future = self._pool.schedule(job, timeout=seconds)
            except RuntimeError as error:
                raise BrokenExecutor from error
        self._has_begun = True
        future.add_done_callback(self._note_death)
        return future

    def _note_death(self, future: Future[Any]) -> None:
        if not future.cancelled() and isinstance(future.exception(), ProcessExpired):
            self._has_lost_a_worker = True

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Ends the workers, whatever they are doing."""
        self._pool.stop()  # type: ignore[no-untyped-call]
        if wait:
            self._pool.join()
        else:
            threading.Thread(target=self._pool.join, name="paddlestar-pool-closer").start()


def _become_worker(module: str, niceness: int) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # compiled code would not run Pebble's handler
    if niceness:
        _give_way(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    import_module(module)


def _give_way(niceness: int) -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)


def _end_with_parent() -> None:
    """A parent that is killed cannot end its workers, and a stalled one would run for ever."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
