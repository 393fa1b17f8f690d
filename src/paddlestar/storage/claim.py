"""One server to an SQLite file. Two would not hear of each other's moves."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from paddlestar.storage.database import is_sqlite, locate, name_of, reason
from paddlestar.tables.refusals import StorageError


@contextmanager
def claimed(database: str | Path | None, address: str) -> Iterator[None]:
    """Until it ends, or the process does, another server is refused and told this address."""
    url = locate(database)
    file, where = os.path.realpath(str(url.database)), name_of(url)
    with ExitStack() as held:
        if is_sqlite(url) and not Path(where).is_dir():
            note = Path(f"{file}.address")  # not in the lock, which Windows lets nobody else read
            try:
                try:
                    held.enter_context(FileLock(f"{file}.lock", blocking=False))
                except Timeout:
                    first = note.read_text("ascii", "replace") if note.exists() else "?"
                    raise StorageError("database_in_use", where=where, url=first) from None
                note.write_text(address, "ascii")
            except OSError as error:
                raise StorageError(
                    "database_unusable", where=where, reason=reason(error)
                ) from error
        yield
