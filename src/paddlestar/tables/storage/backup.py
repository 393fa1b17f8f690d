"""Copying a database while a server uses it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from paddlestar.tables.refusals import StorageError
from paddlestar.tables.storage.copying import copy_database
from paddlestar.tables.storage.database import BUSY_SECONDS, is_sqlite, locate, name_of, reason


def back_up(database: str | Path | None, target: Path) -> None:
    """The target is an SQLite file, of one moment. It appears whole or not at all."""
    url = locate(database)
    if is_sqlite(url) and not Path(str(url.database)).is_file():
        raise StorageError("no_database", where=name_of(url))
    if target.exists():
        raise StorageError("backup_exists", where=str(target))
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        if is_sqlite(url):
            _copy_pages(str(url.database), partial)
        else:
            copy_database(database, partial)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise StorageError("backup_failed", where=str(target), reason=reason(error)) from error
    finally:
        if partial.is_file():
            partial.unlink()


def _copy_pages(source: str, target: Path) -> None:
    """Copying the file would miss what is still in its write-ahead log. This holds no writer up."""
    with (
        closing(sqlite3.connect(source, timeout=BUSY_SECONDS)) as live,
        closing(sqlite3.connect(target)) as copy,
    ):
        live.backup(copy)
