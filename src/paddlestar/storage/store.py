"""Reading and writing the database, off the event loop."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Executable, bindparam, select
from sqlalchemy.exc import IntegrityError

from paddlestar.engine.data import Json
from paddlestar.storage.database import FAILURES, reason, writing
from paddlestar.storage.health import PacedCheck
from paddlestar.storage.schema import entries, owner_keys, tables
from paddlestar.storage.soundness import OpenFiles, damage_in, is_damage
from paddlestar.tables import limits
from paddlestar.tables.refusals import StorageError
from paddlestar.tables.store import Alarm, ClashError, Heading, Row, Write
from paddlestar.tables.tokens import hashed, new_table_id

LIST_PAGE = 100
READERS = 4
# A server that commits a few moves at a time is busy, and fewer commits leave it more time.
HALF_FULL = range(2, 8)
GATHERING_SECONDS = 0.01
TRIAL_SECONDS = 1.0  # between the writes that a health check makes, at most
TRIAL_DATA = json.dumps(" " * 16_000)  # more than a new table takes

ADD_TABLE = tables.insert()
ADD_ENTRY = entries.insert()
SET_HEADING = tables.update().where(tables.c.id == bindparam("table_id"))
NEWER_ENTRY = select(entries.c.number).where(
    entries.c.table_id == bindparam("table_id"), entries.c.number > bindparam("version")
)

T = TypeVar("T")
logger = logging.getLogger(__name__)


class SqlStore:
    """A commit waits for the disk, so one writer commits all that is waiting together."""

    is_shared = False  # with other servers

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._writing = writing(engine)
        self._writer = ThreadPoolExecutor(1, "paddlestar-writer")
        self._readers = ThreadPoolExecutor(READERS, "paddlestar-reader")
        self.committed: Callable[[int, float], None] | None = None  # told entries and seconds
        self._waiting: list[tuple[Sequence[Write], asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._files = OpenFiles(engine)
        self._writable = PacedCheck(self._try_writing, TRIAL_SECONDS)
        self._whole = PacedCheck(self._look_for_damage)
        self._is_closing = False

    async def close(self) -> None:
        self._is_closing = True
        await self._writable.finish()
        await self._whole.finish()
        if self._flushing is not None:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    async def write(self, writes: Sequence[Write]) -> None:
        """Returns when all of them are on the disk. If it raises, none is; or all are, if the line
        to the database broke just as they were committed.
        """
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((writes, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await done

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
            if len(batch) in HALF_FULL:
                await asyncio.sleep(GATHERING_SECONDS)
        self._flushing = None

    async def _commit(self, batch: list[tuple[Sequence[Write], asyncio.Future[None]]]) -> None:
        failure, began = None, time.perf_counter()
        writes = [write for unit, _ in batch for write in unit]
        try:
            await self.transact(lambda db: self._append(db, writes))
        except Exception as error:  # noqa: BLE001 (it is raised again in those who wait)
            failure = error
        if failure is None and self.committed is not None:
            self.committed(len(writes), time.perf_counter() - began)
        if isinstance(failure, ClashError) and len(batch) > 1:
            for one in batch:  # one table's clash is not the others'
                await self._commit([one])
            return
        for _, done in batch:
            if done.cancelled():
                continue
            if failure is None:
                done.set_result(None)
            else:
                done.set_exception(failure)

    def _append(self, connection: Connection, writes: list[Write]) -> None:
        opened, changed = [], []
        for row, heading in writes:
            if heading is not None and row.number == 1:
                opened.append({"id": row.table_id, "opened": row.time, **heading._asdict()})
            elif heading is not None:
                changed.append({"table_id": row.table_id, **heading._asdict()})
        if opened:
            connection.execute(ADD_TABLE, opened)
        connection.execute(ADD_ENTRY, [write.row._asdict() for write in writes])
        if changed:
            connection.execute(SET_HEADING, changed)

    def _remove(self, connection: Connection, table_id: str) -> None:
        connection.execute(tables.delete().where(tables.c.id == table_id))

    async def transact(self, work: Callable[[Connection], T]) -> T:
        def transact() -> T:
            with self._writing.begin() as connection:
                return work(connection)

        return await self._off_loop(self._writer, transact)

    async def read(self, query: Executable) -> Sequence[Any]:
        def read() -> Sequence[Any]:
            with self.engine.connect() as connection:
                return connection.execute(query).all()

        return await self._off_loop(self._readers, read)

    async def _off_loop(self, thread: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        def work_in_place() -> T:
            self._files.require_in_place()
            return work()

        try:
            with _worded_failures():
                return await asyncio.get_running_loop().run_in_executor(thread, work_in_place)
        except StorageError as error:
            (self._whole if error.code == "database_damaged" else self._writable).doubt()
            raise

    async def rows(self, table_id: str, after: int = 0) -> list[Row]:
        query = entries.select().where(entries.c.table_id == table_id, entries.c.number > after)
        return [Row(*row) for row in await self.read(query.order_by(entries.c.number))]

    async def delete(self, table_id: str) -> None:
        await self.transact(lambda db: self._remove(db, table_id))

    async def due(self, now: float) -> list[str]:
        """First those that wait for no clock. Last the oldest, which a restart has put off."""
        query = select(tables.c.id).where(tables.c.due <= now)
        query = query.order_by(tables.c.due > 0, tables.c.due.desc())
        return [row.id for row in await self.read(query)]

    async def postpone(self, alarms: Sequence[Alarm]) -> None:
        """Corrects `due`, which a restart moves without any entry being written."""

        def correct(connection: Connection) -> None:
            # Locked first, so that the update sees any entry that another server has just stored.
            wanted = select(tables.c.id).where(tables.c.id.in_([each.table_id for each in alarms]))
            held = set(connection.scalars(wanted.with_for_update(skip_locked=True, key_share=True)))
            if changes := [each._asdict() for each in alarms if each.table_id in held]:
                connection.execute(SET_HEADING.where(~NEWER_ENTRY.exists()), changes)

        if alarms:
            await self.transact(correct)

    async def table_with_code(self, code: str, now: float) -> str | None:
        query = select(tables.c.id).where(tables.c.code == code, tables.c.code_expires > now)
        found = await self.read(query)
        return found[0].id if len(found) == 1 else None  # never a guess between two

    async def listing(self, start: int) -> Json:
        """A page of all the tables, the newest first."""
        latest = select(entries.c.time).where(entries.c.table_id == tables.c.id)
        changed = latest.order_by(entries.c.number.desc()).limit(1).scalar_subquery()
        query = select(tables, changed.label("changed")).order_by(tables.c.opened.desc())
        found = await self.read(query.offset(start).limit(LIST_PAGE + 1))
        return {
            "tables": [
                {"id": row.id, "opened": row.opened, "changed": row.changed}
                | json.loads(row.summary)
                for row in found[:LIST_PAGE]
            ],
            "next": start + LIST_PAGE if len(found) > LIST_PAGE else None,
        }

    async def check(self) -> None:
        """Raises unless the database can be read and written, and is whole."""
        await self.read(select(tables.c.id).limit(1))
        await self._whole.require()
        await self._writable.require()

    async def _try_writing(self) -> None:
        """A table that is gone again by the commit, so nobody ever sees it."""

        def open_and_delete(connection: Connection) -> None:
            row = Row(new_table_id(), 1, 0.0, "trial", TRIAL_DATA)
            SqlStore._append(self, connection, [Write(row, Heading(None, None, None, "{}"))])
            SqlStore._remove(self, connection, row.table_id)

        await self.transact(open_and_delete)

    async def _look_for_damage(self) -> None:
        if (file := self._files.path) is not None:
            look = partial(damage_in, file, lambda: self._is_closing)
            if damage := await self._off_loop(self._readers, look):
                logger.warning("The database is damaged: %s", damage)
                raise StorageError("database_damaged", reason=damage)

    def add_owner_key(self, key: str, now: float) -> None:
        """Called once, before serving. Earlier keys last, so that an open page keeps its powers."""
        old = (owner_keys.c.expires < now) | (owner_keys.c.hash == hashed(key))
        new = {"hash": hashed(key), "expires": now + limits.OWNER_KEY_SECONDS}
        # A clash is another server that starts with the same key at the same moment.
        with suppress(ClashError), _worded_failures(), self._writing.begin() as connection:
            connection.execute(owner_keys.delete().where(old))
            connection.execute(owner_keys.insert(), new)

    async def has_owner_key(self, key: str, now: float) -> bool:
        query = owner_keys.select().where(owner_keys.c.hash == hashed(key))
        return bool(await self.read(query.where(owner_keys.c.expires > now)))


@contextmanager
def _worded_failures() -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise ClashError from error
    except FAILURES as error:
        logger.warning("The database failed: %s", reason(error))
        code = "database_damaged" if is_damage(error) else "storage_failed"
        raise StorageError(code, reason=reason(error)) from error
