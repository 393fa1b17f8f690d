"""The lobby's small studies. They wait in line for processes that yield to all others."""

import asyncio
import logging
import time
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from paddlestar.engine.data import Json
from paddlestar.lab import lobby
from paddlestar.lab.lobby import UNDER_WAY, Question, StudyJob, Unwanted
from paddlestar.lab.series import play_through
from paddlestar.lab.workers import LocalWorkers, all_cores
from paddlestar.server.rates import TooFastError
from paddlestar.tables.refusals import MissingError

MOST_IN_LINE = 4
MOST_KEPT = 32
MOST_WORKERS = 8  # each takes its own memory, and its own time to warm up
NICENESS = 19

logger = logging.getLogger(__name__)


class Studies:
    """Its methods are for the event loop. One thread waits on the workers, and sums up."""

    def __init__(self) -> None:
        self._jobs: OrderedDict[str, StudyJob] = OrderedDict()
        self._thread = ThreadPoolExecutor(1, "fairness")

    async def add(self, question: Question) -> StudyJob:
        job = StudyJob(question)
        await asyncio.to_thread(job.recall, list(self._jobs.values()))
        if not job.is_done and len(self._under_way()) >= MOST_IN_LINE:
            raise TooFastError("lab_busy", seconds=int(lobby.SECONDS))
        if len(self._jobs) >= MOST_KEPT:
            over = (each for each in self._jobs.values() if each.state not in UNDER_WAY)
            del self._jobs[next(over).id]
        self._jobs[job.id] = job
        if not job.is_done:
            self._thread.submit(_carry_out, job)
        return job

    def find(self, job_id: str) -> StudyJob:
        if job_id not in self._jobs:
            raise MissingError("no_such_study")
        job = self._jobs[job_id]
        job.asked_at = time.monotonic()
        return job

    def view(self, job: StudyJob) -> Json:
        ids = [each.id for each in self._under_way()]
        return job.view(ids.index(job.id) if job.id in ids else 0)

    def close(self) -> None:
        for job in self._under_way():
            job.cancel()
        self._thread.shutdown()

    def _under_way(self) -> list[StudyJob]:
        return [each for each in self._jobs.values() if each.state in UNDER_WAY]


def _carry_out(job: StudyJob) -> None:
    try:
        with suppress(Unwanted):
            job.check()
            with LocalWorkers(min(all_cores(), MOST_WORKERS), niceness=NICENESS) as workers:
                play_through(job.plan(), workers, job.check)
    except Exception:
        logger.exception("A study failed")
        job.has_failed = True
