"""PostgreSQL, which several servers can share. They hear of each other through its NOTIFY."""

import json
import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, func, select

from paddlestar.engine.data import Json
from paddlestar.storage.database import FAILURES, connect, is_sqlite, reason
from paddlestar.storage.schema import tables
from paddlestar.storage.store import SqlStore
from paddlestar.tables import limits
from paddlestar.tables.store import Write

CHANNEL = "paddlestar"
NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))
TABLES_IN_A_NOTICE = 50  # PostgreSQL takes 8,000 bytes
CLAIMS = 100  # in one round, so that the servers share a dead one's tables
GLANCE_SECONDS = 0.2

logger = logging.getLogger(__name__)


class SharedStore(SqlStore):
    """Whoever writes a table's entry makes the moves that follow from it. So the heading's `due`
    is here a lease: the time from which any server may step in.
    """

    is_shared = True

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._failures = (*FAILURES, engine.dialect.loaded_dbapi.Error)

    def _append(self, connection: Connection, writes: list[Write]) -> None:
        # In one order everywhere, or two servers' batches could each wait for the other.
        writes = sorted(map(_leased, writes), key=lambda write: write.row[:2])
        super()._append(connection, writes)
        _notify(connection, {}, {row.table_id: {"version": row.number} for row, _ in writes})

    def _remove(self, connection: Connection, table_id: str) -> None:
        super()._remove(connection, table_id)
        _notify(connection, {}, {table_id: {"version": None}})

    async def due(self, now: float) -> list[str]:
        """Each is given to one server, and to another only when its lease has run out."""
        overdue = select(tables.c.id).where(tables.c.due <= now).order_by(tables.c.due)
        free = overdue.limit(CLAIMS).with_for_update(skip_locked=True, key_share=True)
        claim = tables.update().where(tables.c.id.in_(free)).values(due=now + limits.LEASE_SECONDS)
        return await self.transact(lambda db: list(db.scalars(claim.returning(tables.c.id))))

    async def tell(self, notice: Json, by_table: Mapping[str, Json]) -> None:
        """Tells every server, this one too. Nothing is stored."""
        await self.transact(lambda db: _notify(db, notice, by_table))

    @contextmanager
    def listening(self, hear: Callable[[Json | bool], object]) -> Iterator[None]:
        """From another thread, `hear` gets each notice; `False` when the line is lost, and so
        notices may be missed; and `True` when it is open.
        """
        stop = threading.Event()

        def listen() -> None:
            while not stop.is_set():
                try:
                    self._listen(hear, stop)
                except self._failures as error:
                    logger.warning("The other servers cannot be heard: %s", reason(error))
                hear(False)
                stop.wait(limits.ROUND_SECONDS)

        # A thread, since the driver's asynchronous side does not work on Windows' event loop.
        thread = threading.Thread(target=listen, name="paddlestar-listener", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join(limits.SILENT_SERVER_SECONDS)

    def _listen(self, hear: Callable[[Json | bool], object], stop: threading.Event) -> None:
        with closing(self.engine.raw_connection()) as pooled:
            line: Any = pooled.driver_connection
            pooled.detach()
            line.autocommit = True
            line.execute(f"LISTEN {CHANNEL}")
            hear(True)
            # Every server speaks in each round, so a silent line is a dead one.
            heard = time.monotonic()
            while not stop.is_set() and time.monotonic() - heard < limits.SILENT_SERVER_SECONDS:
                for notice in line.notifies(timeout=GLANCE_SECONDS):
                    heard = time.monotonic()
                    hear(json.loads(notice.payload))


def open_store(database: str | Path | None) -> SqlStore:
    engine = connect(database)
    return SqlStore(engine) if is_sqlite(engine.url) else SharedStore(engine)


def _leased(write: Write) -> Write:
    row, heading = write
    if heading is None or heading.due is None or heading.due > row.time:
        return write
    return Write(row, heading._replace(due=row.time + limits.LEASE_SECONDS))


def _notify(connection: Connection, notice: Json, by_table: Mapping[str, Json]) -> None:
    """It is sent when, and only if, the transaction commits."""
    items = iter(by_table.items())
    for _ in range(0, len(by_table) or 1, TABLES_IN_A_NOTICE):
        part = notice | {"tables": dict(islice(items, TABLES_IN_A_NOTICE))}
        connection.execute(NOTIFY, {"payload": json.dumps(part, separators=(",", ":"))})
