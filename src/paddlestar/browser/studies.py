"""“Is this fair?” in the browser: one study at a time, in short batches in another worker."""

import asyncio
import logging
import time
from contextlib import suppress

import paddlestar
from paddlestar.lab.lobby import StudyJob, Unwanted, lobby_question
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

    def add(self, rules: Rules, players: int, games: int | None, cure: bool | None) -> StudyJob:
        job = StudyJob(lobby_question(rules.rule_set(), players, games or 0, bool(cure)))
        job.recall([] if self._job is None else [self._job])
        if self._job is not None:
            self._job.cancel()
        self._job = job
        if not job.is_done:
            self._task = asyncio.create_task(self._carry_out(job))
        return job

    def find(self, job_id: str) -> StudyJob:
        if self._job is None or self._job.id != job_id:
            raise MissingError("no_such_study")
        self._job.asked_at = time.monotonic()
        return self._job

    async def _carry_out(self, job: StudyJob) -> None:
        try:
            with suppress(Unwanted):
                await self._play(job)
        except Exception:
            logger.exception("A study failed")
            job.has_failed = True

    async def _play(self, job: StudyJob) -> None:
        await self._worker.run(limits.LOADING_SECONDS, int)  # its start does not count as play
        for series in job.plan():
            study, version = series.study, paddlestar.__version__
            while not series.is_over:
                job.check()
                first = series.tally.played
                numbers = range(first, min(first + BATCH, study.next_look(first)))
                batch = await self._worker.run(
                    limits.READING_SECONDS, play_batch, study, numbers, False, version
                )
                series.add(batch)
