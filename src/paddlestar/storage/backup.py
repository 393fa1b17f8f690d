"""Copying a database while a server uses it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from paddlestar.storage.copying import copy_database
from paddlestar.storage.database import (
    BUSY_SECONDS,
    is_sqlite,
    locate_existing,
    make_durable,
    name_of,
    reason,
)
from paddlestar.storage.soundness import is_damage, require_sound
from paddlestar.tables.refusals import StorageError


def back_up(database: str | Path | None, target: Path) -> None:
    """The target is an SQLite file, of one moment. It appears sound and whole, or not at all."""
    url = locate_existing(database)
    if os.path.lexists(target):
        raise StorageError("backup_exists", where=str(target))
    try:
        with TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
            draft = Path(folder, "tables.db")
            if is_sqlite(url):
                _copy_pages(str(url.database), draft)
                require_sound(url, draft)
            else:
                copy_database(database, draft)
            draft.replace(target)
    except (sqlite3.Error, OSError) as error:
        if is_damage(error):
            raise StorageError(
                "source_damaged", where=name_of(url), reason=reason(error)
            ) from error
        raise StorageError("backup_failed", where=str(target), reason=reason(error)) from error


def _copy_pages(source: str, target: Path) -> None:
    """Copying the file would miss what is still in its write-ahead log. This holds no writer up."""
    with (
        closing(sqlite3.connect(source, timeout=BUSY_SECONDS)) as live,
        closing(sqlite3.connect(target)) as copy,
    ):
        make_durable(live)  # the last connection to close makes a checkpoint
        make_durable(copy)
        live.backup(copy)
