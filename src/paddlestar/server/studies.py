"""The lobby's small studies. They wait in line for one process that yields to all others."""

import logging
import time
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from paddlestar.engine.data import Json
from paddlestar.lab import lobby
from paddlestar.lab.lobby import UNDER_WAY, Enough, StudyJob
from paddlestar.lab.runner import Runner
from paddlestar.lab.study import Study
from paddlestar.lab.workers import LocalWorkers
from paddlestar.server.rates import TooFastError
from paddlestar.tables.refusals import MissingError

MOST_IN_LINE = 4
MOST_KEPT = 32
NICENESS = 19

logger = logging.getLogger(__name__)


class Studies:
    """Its methods are for the event loop. One thread waits on the worker, and sums up."""

    def __init__(self) -> None:
        self._jobs: OrderedDict[str, StudyJob] = OrderedDict()
        self._thread = ThreadPoolExecutor(1, "fairness")

    def add(self, study: Study) -> StudyJob:
        if len(self._under_way()) >= MOST_IN_LINE:
            raise TooFastError("lab_busy", seconds=int(lobby.SECONDS))
        if len(self._jobs) >= MOST_KEPT:
            over = (each for each in self._jobs.values() if each.state not in UNDER_WAY)
            del self._jobs[next(over).id]
        job = StudyJob(study)
        self._jobs[job.id] = job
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
        with suppress(Enough):
            _play(job)
        job.sum_up()
    except Exception:
        logger.exception("A study failed")
        job.has_failed = True


def _play(job: StudyJob) -> None:
    job.check()
    job.began_at = time.monotonic()
    with LocalWorkers(1, niceness=NICENESS) as pool:
        runner = Runner(pool, job.study, False, job.check)
        with closing(runner.batches()) as batches:
            for batch in batches:
                job.tally = job.tally.then(batch.tally)
