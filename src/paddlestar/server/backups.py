"""A backup each day, which the server makes and checks by itself."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path
from typing import TypedDict

from paddlestar.errors import PaddlestarError
from paddlestar.storage.backup import back_up
from paddlestar.storage.database import reason
from paddlestar.tables.refusals import StorageError

KEPT = 14
GLANCE_SECONDS = 600.0
NAMES = "paddlestar-????-??-??.db"

logger = logging.getLogger(__name__)


class Latest(TypedDict):
    time: float | None  # of the latest good one
    fault: str | None  # why today's could not be made


class DailyBackups:
    def __init__(self, database: str | Path | None, folder: Path, now: Callable[[], float]) -> None:
        self.database = database
        self.folder = folder.expanduser()
        self.now = now
        self.latest: Latest = {"time": None, "fault": None}
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError("backup_failed", where=str(folder), reason=reason(error)) from error

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._keep_up())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def _keep_up(self) -> None:
        while True:
            await asyncio.to_thread(self.make)
            await asyncio.sleep(GLANCE_SECONDS)

    def make(self) -> None:
        """Today's, unless it is there. Old ones go only once it is, so a fault never costs one."""
        day = datetime.fromtimestamp(self.now()).astimezone().date()
        file = self.folder / f"paddlestar-{day}.db"
        try:
            if not file.exists():
                back_up(self.database, file, replays=True)
            for old in sorted(self.folder.glob(NAMES))[:-KEPT]:
                old.unlink(missing_ok=True)
            self.latest = {"time": file.stat().st_mtime, "fault": None}
        except (PaddlestarError, OSError) as error:
            logger.warning("Today's backup failed: %s", error)
            self.latest = {"time": self.latest["time"], "fault": str(error)}
