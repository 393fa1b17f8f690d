"""A study as far as it has been played, and when it has been played enough."""

import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from math import inf

from paddlestar.lab.playing import Batch
from paddlestar.lab.runner import Runner
from paddlestar.lab.study import Study
from paddlestar.lab.tally import Tally
from paddlestar.lab.workers import Workers

Enough = Callable[[Study, Tally], bool]


def never(_study: Study, _tally: Tally) -> bool:
    return False


def stops(study: Study, tally: Tally, is_enough: Enough) -> bool:
    played = tally.played
    return played >= study.games or (study.is_look(played) and is_enough(study, tally))


@dataclass
class Series:
    """A question that takes several studies yields these, and reads each when it has been played.

    So the question need not know whether threads or a browser's event loop do the waiting.
    """

    study: Study
    tally: Tally = field(default_factory=Tally)
    is_enough: Enough = never
    deadline: float = inf  # by the monotonic clock
    is_complete: bool = False

    def __post_init__(self) -> None:
        self.is_complete = stops(self.study, self.tally, self.is_enough)

    @property
    def is_over(self) -> bool:
        return self.is_complete or time.monotonic() > self.deadline

    def add(self, batch: Batch) -> None:
        self.tally = self.tally.then(batch.tally)
        self.is_complete = stops(self.study, self.tally, self.is_enough)


class _Over(Exception):
    pass


def play_through(
    plan: Iterable[Series], workers: Workers, tick: Callable[[], None] = lambda: None
) -> None:
    """`tick` is called while it waits, and may raise to stop it."""
    for series in plan:
        if not series.is_over:
            runner = Runner(workers, series.study, False, partial(_check, series, tick))
            with suppress(_Over), closing(runner.batches(series.tally.played)) as batches:
                for batch in batches:
                    series.add(batch)
                    _check(series, tick)


def _check(series: Series, tick: Callable[[], None]) -> None:
    tick()
    if series.is_over:
        raise _Over
