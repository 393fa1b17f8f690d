"""“Is this fair?” in the browser: one study at a time, in short batches in another worker."""

import asyncio
import logging
import time
from contextlib import suppress

import paddlestar
from paddlestar.lab.lobby import Enough, StudyJob, lobby_study
from paddlestar.lab.playing import play_batch
from paddlestar.tables import limits
from paddlestar.tables.refusals import MissingError
from paddlestar.tables.rules import Rules
from paddlestar.tables.workers import Worker

BATCH = 5  # games

logger = logging.getLogger(__name__)


class Studies:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._job: StudyJob | None = None
        self._task: asyncio.Task[None] | None = None

    def add(self, rules: Rules, players: int) -> StudyJob:
        job = StudyJob(lobby_study(rules.rule_set(), players))
        if self._job is not None:
            self._job.cancel()
        self._job, self._task = job, asyncio.create_task(self._carry_out(job))
        return job

    def find(self, job_id: str) -> StudyJob:
        if self._job is None or self._job.id != job_id:
            raise MissingError("no_such_study")
        self._job.asked_at = time.monotonic()
        return self._job

    async def _carry_out(self, job: StudyJob) -> None:
        try:
            with suppress(Enough):
                await self._play(job)
            job.sum_up()
        except Exception:
            logger.exception("A study failed")
            job.has_failed = True

    async def _play(self, job: StudyJob) -> None:
        study, version = job.study, paddlestar.__version__
        await self._worker.run(limits.LOADING_SECONDS, int)  # its start does not count as play
        job.began_at = time.monotonic()
        for first in range(0, study.games, BATCH):
            job.check()
            numbers = range(first, min(first + BATCH, study.games))
            batch = await self._worker.run(
                limits.READING_SECONDS, play_batch, study, numbers, False, version
            )
            job.tally = job.tally.then(batch.tally)
