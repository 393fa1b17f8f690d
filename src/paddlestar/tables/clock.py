"""The time at the tables. Time in which nobody could move is not counted against anyone."""

import time
from collections.abc import Callable

from paddlestar.tables import limits


class Clock:
    def __init__(self, now: Callable[[], float], on_restart: Callable[[], None]) -> None:
        self.now = now
        self.counts_from = now()
        self._on_restart = on_restart
        self._awake_at = time.time()

    def count_from(self, moment: float) -> None:
        self.counts_from = moment
        self._on_restart()

    def waking_time(self) -> float:
        """The time, once a sleep that has just ended is taken off the clocks. It is noticed by the
        wall clock, since the steady one stops with a laptop.
        """
        before, self._awake_at = self._awake_at, time.time()
        if self._awake_at - before > limits.STALL_SECONDS:
            self.note_outage()
        return self.now()

    def note_outage(self) -> None:
        """Nobody has been able to move, so everyone gets their full time again."""
        if self.now() - self.counts_from > limits.ROUND_SECONDS:
            self.count_from(self.now())
