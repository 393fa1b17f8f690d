"""Copying all of one database into another, of either kind."""

from pathlib import Path

from sqlalchemy import Connection, func, select

from paddlestar.storage.database import (
    FAILURES,
    connect,
    is_sqlite,
    locate,
    locate_existing,
    name_of,
    reason,
    writing,
)
from paddlestar.storage.schema import groups, metadata, owner_keys, server_keys, tables
from paddlestar.storage.soundness import require_sound
from paddlestar.tables.refusals import StorageError

ROWS_AT_ONCE = 5000


def copy_database(source: str | Path | None, target: str | Path) -> int:
    """The number of tables copied. They are as they stood at one moment, and all arrive or none."""
    url = locate_existing(source)
    where, engines = name_of(locate(target)), [connect(source)]
    try:
        if is_sqlite(url):
            require_sound(url, Path(str(url.database)))
        engines.append(connect(target))
        old, new = engines
        if not is_sqlite(url):
            old = old.execution_options(isolation_level="REPEATABLE READ")
        with old.begin() as reader, writing(new).begin() as writer:
            if _count(writer) or writer.execute(groups.select().limit(1)).first():
                raise StorageError("copy_not_empty", where=where)
            for keys in (owner_keys, server_keys):  # a server that was tried there has left some
                writer.execute(keys.delete())
            for table in metadata.sorted_tables:
                rows = reader.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE))
                for part in rows.mappings().partitions():
                    writer.execute(table.insert(), [dict(row) for row in part])
            return _count(writer)
    except FAILURES as error:
        raise StorageError("backup_failed", where=where, reason=reason(error)) from error
    finally:
        for engine in engines:
            engine.dispose()


def _count(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(tables)).scalar_one()
