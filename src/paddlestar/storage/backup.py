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
from paddlestar.tables.log import Log
from paddlestar.tables.refusals import StorageError
from paddlestar.tables.store import Row

REPLAYED = 20  # tables


def back_up(database: str | Path | None, target: Path, replays: bool = False) -> None:
    """The target is an SQLite file, of one moment. It appears sound and whole, or not at all.

    With `replays`, the newest tables are also played through from the copy.
    """
    url = locate_existing(database)
    if os.path.lexists(target):
        raise StorageError("backup_exists", where=str(target))
    try:
        with TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
            draft = Path(folder, "tables.db")
            if is_sqlite(url):
                _copy_pages(str(url.database), draft)
            else:
                copy_database(database, draft)
            require_sound(url, draft)
            if replays:
                _replay_newest(draft)
            draft.replace(target)
    except (sqlite3.Error, OSError) as error:
        if is_damage(error):
            raise StorageError(
                "source_damaged", where=name_of(url), reason=reason(error)
            ) from error
        raise StorageError("backup_failed", where=str(target), reason=reason(error)) from error


def _replay_newest(file: Path) -> None:
    newest = "SELECT id FROM tables ORDER BY opened DESC LIMIT ?"
    log = f"SELECT {', '.join(Row._fields)} FROM entries WHERE table_id = ? ORDER BY number"
    with closing(sqlite3.connect(file)) as copy:
        for table in copy.execute(newest, [REPLAYED]).fetchall():
            first, *rest = [Row(*row) for row in copy.execute(log, table)]
            try:
                Log(first).replay(rest)
            except StorageError as error:
                if error.code != "table_needs_plugin":  # which is no fault of the copy's
                    raise


def _copy_pages(source: str, target: Path) -> None:
    """Copying the file would miss what is still in its write-ahead log. This holds no writer up."""
    with (
        closing(sqlite3.connect(source, timeout=BUSY_SECONDS)) as live,
        closing(sqlite3.connect(target)) as copy,
    ):
        make_durable(live)  # the last connection to close makes a checkpoint
        make_durable(copy)
        live.backup(copy)
