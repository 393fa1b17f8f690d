"""Opening the database, and bringing its schema up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path
from stat import S_ISREG
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, false, func, make_url, select
from sqlalchemy.exc import SQLAlchemyError

from paddlestar.extras import needs_extra
from paddlestar.storage.schema import tables
from paddlestar.tables.refusals import StorageError

BUSY_SECONDS = 2.0
CONNECT_SECONDS = 3
MIGRATION_LOCK = 8951  # any number, as long as every server has the same
SQLITE = ("sqlite", "sqlite+pysqlite")
POSTGRES = ("postgres", "postgresql", "postgresql+psycopg")
FAILURES = (SQLAlchemyError, sqlite3.Error, OSError)


def locate(database: str | Path | None) -> URL:
    """A file's path or a database URL; by default, a file in the user's data folder."""
    if database is None:
        database = user_data_path("paddlestar", appauthor=False) / "tables.db"
    try:
        if "://" not in str(database):
            return URL.create("sqlite", database=str(Path(database).expanduser().absolute()))
        url = make_url(str(database))
    except (SQLAlchemyError, ValueError, RuntimeError) as error:  # the last is for `~nobody`
        raise StorageError("database_url") from error
    if url.drivername in POSTGRES:
        return url.set(drivername="postgresql")
    if url.drivername not in SQLITE or url.database in (None, "", ":memory:"):
        raise StorageError("database_url")
    return url


def locate_existing(database: str | Path | None) -> URL:
    """For one that is to be copied: connecting to a file that is not there would make it."""
    url = locate(database)
    try:
        if is_sqlite(url) and not S_ISREG(Path(str(url.database)).stat().st_mode):
            raise FileNotFoundError
    except FileNotFoundError as error:
        raise StorageError("no_database", where=name_of(url)) from error
    except OSError as error:
        raise StorageError("database_unusable", where=name_of(url), reason=reason(error)) from error
    return url


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def connect(database: str | Path | None) -> Engine:
    """An engine on a database that is up to date and can be written."""
    url = locate(database)
    try:
        engine = _sqlite(url) if is_sqlite(url) else _postgres(url)
        try:
            _prepare(engine)
        except BaseException:
            engine.dispose()
            raise
    except (*FAILURES, ValueError) as error:
        raise StorageError("database_unusable", where=name_of(url), reason=reason(error)) from error
    return engine


def writing(engine: Engine) -> Engine:
    """The same database, for transactions that will write."""
    return engine.execution_options(writes=True)


def name_of(url: URL) -> str:
    return str(url.database if is_sqlite(url) else url.set(query={}))  # with no password


def reason(error: BaseException) -> str:
    """The driver's own words, without the statement and its values."""
    cause = getattr(error, "orig", None) or error
    return str(getattr(cause, "strerror", None) or cause).partition("\n")[0]


def make_durable(connection: sqlite3.Connection) -> None:
    """Or a power cut could undo a commit. On macOS, a plain fsync stops at the drive's cache."""
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA checkpoint_fullfsync = ON")


def _sqlite(url: URL) -> Engine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, connect_args={"timeout": BUSY_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: Any) -> None:
        connection.isolation_level = None  # the driver would not BEGIN before a migration
        connection.execute("PRAGMA foreign_keys = ON")
        make_durable(connection)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A reader that turns into a writer is refused at once, without the busy timeout.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _postgres(url: URL) -> Engine:
    # A line that has died silently, or a server that has frozen, must not hold the others up.
    timeouts = {"connect_timeout": CONNECT_SECONDS, "tcp_user_timeout": 10_000}
    timeouts |= {"keepalives_idle": 5, "keepalives_interval": 2, "keepalives_count": 3}
    with needs_extra("postgres"):
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={key: value for key, value in timeouts.items() if key not in url.query},
        )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        connection.execute(f"SET lock_timeout = {int(1000 * BUSY_SECONDS)}")
        connection.execute("SET idle_in_transaction_session_timeout = '30s'")
        connection.commit()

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
        if engine.dialect.name != "sqlite":  # servers that start together migrate in turn
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.execute(tables.delete().where(false()))  # fails now if it is read-only
