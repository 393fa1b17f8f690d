"""What the worker processes of the tables and of the lab have in common."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

SPAWN = multiprocessing.get_context("spawn")  # every system has it, and it is safe beside threads
BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


def become_worker(niceness: int, wait_for_end: Callable[[], object]) -> None:
    """A new process's first call. It ends when `wait_for_end` does, whatever it is doing: a parent
    that is killed cannot end its workers, and a stalled one would run for ever.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    if niceness:
        _give_way(niceness)
    threading.Thread(target=_end_after, args=(wait_for_end,), daemon=True).start()


def _give_way(niceness: int) -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)


def _end_after(wait: Callable[[], object]) -> None:
    with suppress(EOFError, OSError):
        wait()
    os._exit(0)
