"""Shares a study's games out in batches, and hands them back in order."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, wait

import paddlestar
from paddlestar.lab.playing import Batch, lost_batch, play_batch
from paddlestar.lab.study import Study
from paddlestar.lab.workers import Workers

BATCH_SECONDS = 0.25  # long beside the cost of sending it, and short to lose
MOST_IN_BATCH = 500
BATCHES_A_WORKER = 3  # under way at once, which bounds the memory
TRIES = 3  # before a game is blamed for its workers' deaths
TICK_SECONDS = 0.2


class Runner:
    """`tick` is called while it waits, and may raise to stop it."""

    def __init__(
        self, workers: Workers, study: Study, with_rows: bool, tick: Callable[[], None]
    ) -> None:
        self.workers = workers
        self.study = study
        self.with_rows = with_rows
        self.tick = tick
        self.size = 1

    def batches(self, first: int = 0) -> Generator[Batch, None, None]:
        under_way: deque[Future[Batch]] = deque()
        done = given = first
        try:
            while done < self.study.games:
                try:
                    while given < self.study.games and self._has_room(under_way):
                        numbers = self._batch_from(given)
                        under_way.append(self._submit(numbers))
                        given = numbers.stop
                    batch = self._wait_for(under_way[0])
                except self.workers.deaths:
                    self.workers.abandon(under_way)
                    under_way.clear()
                    self.workers.recover()
                    suspects = self._batch_from(done)
                    yield from self._alone(suspects)
                    done = given = suspects.stop
                else:
                    under_way.popleft()
                    self._resize(batch)
                    yield batch
                    done = batch.numbers.stop
        finally:
            self.workers.abandon(under_way)

    def _has_room(self, under_way: deque[Future[Batch]]) -> bool:
        return len(under_way) < BATCHES_A_WORKER * self.workers.count

    def _batch_from(self, first: int) -> range:
        """Smaller toward the end, so that the workers finish together."""
        fair_share = (self.study.games - first) // (2 * self.workers.count)
        stop = first + max(1, min(self.size, fair_share))
        return range(first, min(stop, self.study.next_look(first)))

    def _resize(self, batch: Batch) -> None:
        fitting = int(BATCH_SECONDS * len(batch.numbers) / max(batch.seconds, 1e-6))
        self.size = max(1, min(fitting, 4 * len(batch.numbers), MOST_IN_BATCH))

    def _alone(self, numbers: range, tries: int = TRIES) -> Iterator[Batch]:
        """With nothing else under way, and halved at each death to find a game that causes it."""
        try:
            batch = self._wait_for(self._submit(numbers))
        except self.workers.deaths:
            self.workers.recover()
        else:
            yield batch
            return
        if half := len(numbers) // 2:
            yield from self._alone(numbers[:half])
            yield from self._alone(numbers[half:])
        elif tries > 1:
            yield from self._alone(numbers, tries - 1)
        else:
            yield lost_batch(self.study, numbers.start, self.with_rows)

    def _submit(self, numbers: range) -> Future[Batch]:
        version = paddlestar.__version__
        return self.workers.submit(play_batch, self.study, numbers, self.with_rows, version)

    def _wait_for(self, future: Future[Batch]) -> Batch:
        self.tick()
        while not future.done():
            self.workers.check()
            wait([future], TICK_SECONDS)
            self.tick()
        batch: Batch = self.workers.result(future)
        return batch
