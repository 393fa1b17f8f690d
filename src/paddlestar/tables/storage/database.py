"""Opening the database, and bringing its schema up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, false, make_url
from sqlalchemy.exc import SQLAlchemyError

from paddlestar.tables.refusals import StorageError
from paddlestar.tables.storage.schema import tables

BUSY_SECONDS = 2.0
FAILURES = (SQLAlchemyError, sqlite3.Error, OSError)


def locate(database: str | Path | None) -> URL:
    """A file's path or a database URL; by default, a file in the user's data folder."""
    if database is None:
        database = user_data_path("paddlestar", appauthor=False) / "tables.db"
    if "://" not in str(database):
        return URL.create("sqlite", database=str(Path(database).expanduser().absolute()))
    try:
        url = make_url(str(database))
    except (SQLAlchemyError, ValueError) as error:
        raise StorageError("database_url") from error
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise StorageError("database_url")
    return url


def connect(database: str | Path | None) -> Engine:
    """An engine on a database that is up to date and can be written."""
    url = locate(database)
    try:
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else create_engine(url)
        try:
            _prepare(engine)
        except BaseException:
            engine.dispose()
            raise
    except (*FAILURES, ImportError, ValueError) as error:
        raise StorageError("database_unusable", where=name_of(url), reason=reason(error)) from error
    return engine


def writing(engine: Engine) -> Engine:
    """The same database, for transactions that will write."""
    return engine.execution_options(writes=True)


def name_of(url: URL) -> str:
    return str(url.database if url.get_backend_name() == "sqlite" else url)  # hides a password


def reason(error: BaseException) -> str:
    """The driver's own words, without the statement and its values."""
    cause = getattr(error, "orig", None) or error
    return str(getattr(cause, "strerror", None) or cause).partition("\n")[0]


def _sqlite(url: URL) -> Engine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, connect_args={"timeout": BUSY_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: Any) -> None:
        connection.isolation_level = None  # the driver would not BEGIN before a migration
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")  # or a power cut could undo a commit

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A reader that turns into a writer is refused at once, without the busy timeout.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _prepare(engine: Engine) -> None:
    config = Config()
    scripts = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.connect() as connection:
        if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
            raise StorageError("database_newer", where=name_of(engine.url))
    if engine.dialect.name == "sqlite":
        with closing(engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA journal_mode = WAL")
    with writing(engine).begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.execute(tables.delete().where(false()))  # fails now if it is read-only
