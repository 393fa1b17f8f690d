"""Whether an SQLite file is still there, and whole. SQLite by itself tells of neither."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL, Engine

from paddlestar.storage.database import BUSY_SECONDS, is_sqlite, name_of, reason
from paddlestar.tables.refusals import StorageError

DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
STEPS_BETWEEN_GLANCES = 100_000
CHECKS = (
    "SELECT * FROM pragma_quick_check(1) WHERE quick_check != 'ok'",
    # SQLite's own check does not see a lost page that held the end of a long text.
    "SELECT 'unreadable entry' FROM entries WHERE NOT json_valid(data)",
    "SELECT 'unreadable summary' FROM tables WHERE NOT json_valid(summary)",
)
GROUP_CHECKS = (  # a database that is only being copied may be from before there were groups
    "SELECT 'unreadable group' FROM groups WHERE NOT json_valid(data)",
    "SELECT 'unreadable result' FROM results WHERE NOT (json_valid(data) AND json_valid(record))",
)


class OpenFiles:
    """SQLite goes on committing to a file that has been deleted, where no restart will find it."""

    def __init__(self, engine: Engine) -> None:
        self.path: Path | None = None  # PostgreSQL looks after its own
        self._opened: dict[Path, os.stat_result] = {}
        if is_sqlite(engine.url):
            with engine.connect() as connection:
                self.path = Path(connection.exec_driver_sql("PRAGMA database_list").all()[0].file)
            files = (self.path, Path(f"{self.path}-wal"))
            self._opened = {file: file.stat() for file in files if file.exists()}

    def require_in_place(self) -> None:
        with suppress(FileNotFoundError, NotADirectoryError):
            if all(os.path.samestat(file.stat(), was) for file, was in self._opened.items()):
                return
        raise StorageError("database_gone")


def is_damage(error: BaseException) -> bool:
    cause = getattr(error, "orig", None) or error
    return getattr(cause, "sqlite_errorcode", 0) & 0xFF in DAMAGE


def damage_in(file: Path, give_up: Callable[[], bool] = lambda: False) -> str | None:
    """What is wrong, if anything. It reads all of the file, and holds no writer up."""
    # A connection of its own, since an older one would answer from the pages that it remembers.
    address = f"{file.absolute().as_uri()}?mode=rw"
    with closing(sqlite3.connect(address, timeout=BUSY_SECONDS, uri=True)) as connection:
        connection.set_progress_handler(give_up, STEPS_BETWEEN_GLANCES)
        try:
            has_groups = connection.execute("PRAGMA table_info(groups)").fetchone()
            for check in CHECKS + GROUP_CHECKS if has_groups else CHECKS:
                if found := connection.execute(check).fetchone():
                    return str(found[0]).splitlines()[-1]
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            return reason(error)
    return None


def require_sound(source: URL, file: Path) -> None:
    """For a database that is being copied. `file` is the database itself, or its copy."""
    if damage := damage_in(file):
        raise StorageError("source_damaged", where=name_of(source), reason=damage)
