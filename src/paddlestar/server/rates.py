"""Limits on how often something may be done: a token bucket for each visitor."""

import math
import time
from collections import OrderedDict
from collections.abc import Hashable

from paddlestar.errors import PaddlestarError
from paddlestar.server.limits import Rate

MOST_VISITORS = 50_000  # remembered; the one that has been quiet longest is forgotten


class TooFastError(PaddlestarError):
    """The caller should try again after `details["seconds"]`."""


class Buckets:
    def __init__(self, rate: Rate) -> None:
        self.rate = rate
        self._levels: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, visitor: Hashable = None) -> None:
        level = self._level(visitor)
        if level < 1:
            seconds = math.ceil((1 - level) * 60 / self.rate.per_minute)
            raise TooFastError("too_fast", seconds=seconds)
        self._set(visitor, level - 1)

    def refund(self, visitor: Hashable = None) -> None:
        """A guess is paid for first, so that many at once cannot slip by; a right one is free."""
        self._set(visitor, self._level(visitor) + 1)

    def _level(self, visitor: Hashable) -> float:
        now = time.monotonic()
        level, then = self._levels.get(visitor, (self.rate.burst, now))
        return min(self.rate.burst, level + (now - then) * self.rate.per_minute / 60)

    def _set(self, visitor: Hashable, level: float) -> None:
        self._levels[visitor] = (level, time.monotonic())
        self._levels.move_to_end(visitor)
        if len(self._levels) > MOST_VISITORS:
            self._levels.popitem(last=False)
