"""The lobby's small studies. They wait in line for one process that yields to all others."""

import logging
import secrets
import time
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field

from paddlestar.engine.data import Json
from paddlestar.lab.fairness import judged
from paddlestar.lab.findings import crash_finding
from paddlestar.lab.runner import Runner
from paddlestar.lab.study import Study
from paddlestar.lab.tally import Tally
from paddlestar.lab.workers import LocalWorkers
from paddlestar.server.rates import TooFastError
from paddlestar.tables.refusals import MissingError

GAMES = 2000
SECONDS = 30.0  # of play, after which the games so far must do
UNWATCHED_SECONDS = 15.0  # after which its page is taken to have gone
MOST_IN_LINE = 4
MOST_KEPT = 32
NICENESS = 19
UNDER_WAY = ("queued", "running")

logger = logging.getLogger(__name__)


class Enough(Exception):
    """A study is out of time, or no longer wanted."""


@dataclass
class StudyJob:
    study: Study
    id: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    asked_at: float = field(default_factory=time.monotonic)
    began_at: float | None = None
    tally: Tally = field(default_factory=Tally)
    result: Json | None = None
    has_failed: bool = False
    is_cancelled: bool = False

    @property
    def state(self) -> str:
        if self.is_cancelled:
            return "cancelled"
        if self.has_failed:
            return "failed"
        if self.result is not None:
            return "done"
        return "queued" if self.began_at is None else "running"

    def progress(self) -> float:
        if self.state != "running" or self.began_at is None:
            return float(self.state == "done")
        played = self.tally.games + self.tally.crashed
        return min(
            1.0, max(played / self.study.games, (time.monotonic() - self.began_at) / SECONDS)
        )

    def cancel(self) -> None:
        if self.state in UNDER_WAY:
            self.is_cancelled = True

    def check(self) -> None:
        if time.monotonic() - self.asked_at > UNWATCHED_SECONDS:
            self.cancel()
        if self.is_cancelled or self.progress() >= 1:
            raise Enough


class Studies:
    """Its methods are for the event loop. One thread waits on the worker, and sums up."""

    def __init__(self) -> None:
        self._jobs: OrderedDict[str, StudyJob] = OrderedDict()
        self._thread = ThreadPoolExecutor(1, "fairness")

    def add(self, study: Study) -> StudyJob:
        if len(self._under_way()) >= MOST_IN_LINE:
            raise TooFastError("lab_busy", seconds=int(SECONDS))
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
        state, ids = job.state, [each.id for each in self._under_way()]
        return {
            "id": job.id,
            "state": state,
            "ahead": ids.index(job.id) if job.id in ids else 0,
            "progress": job.progress(),
            "played": job.tally.games,
            "result": job.result if state == "done" else None,
        }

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
        if not job.is_cancelled:
            job.result = _result(job.study, job.tally)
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


def _result(study: Study, tally: Tally) -> Json:
    result: Json = judged(study, tally) | {"crashed": tally.crashed, "crashes": tally.crashes[:1]}
    if tally.crashed:
        result["findings"].insert(0, crash_finding(tally.crashed))
    return result
