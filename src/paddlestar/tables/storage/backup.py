"""Copying a database while a server uses it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from paddlestar.tables.refusals import StorageError
from paddlestar.tables.storage.database import BUSY_SECONDS, locate, name_of, reason


def back_up(database: str | Path | None, target: Path) -> None:
    """Copying the file would miss what is still in its write-ahead log; SQLite's own copy is of
    one moment, and holds no writer up. The target appears whole or not at all.
    """
    url = locate(database)
    source = Path(str(url.database))
    if url.get_backend_name() != "sqlite" or not source.is_file():
        raise StorageError("no_database", where=name_of(url))
    if target.exists():
        raise StorageError("backup_exists", where=str(target))
    partial = target.with_name(f"{target.name}.partial")
    try:
        with (
            closing(sqlite3.connect(source, timeout=BUSY_SECONDS)) as live,
            closing(sqlite3.connect(partial)) as copy,
        ):
            live.backup(copy)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        if partial.is_file():
            partial.unlink()
        raise StorageError("backup_failed", where=str(target), reason=reason(error)) from error
