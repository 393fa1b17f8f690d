"""The schema, its migrations, and the writer."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import Pool, event

from paddlestar import PaddlestarError
from paddlestar.tables.storage.database import connect
from paddlestar.tables.storage.rows import ClashError, Heading, Row, Write
from paddlestar.tables.storage.schema import metadata
from paddlestar.tables.storage.store import Store


@pytest.fixture
def path(tmp_path):
    return tmp_path / "100% ä?" / "tables.db"


def write(table, number):
    return Write(Row(table, number, 0.0, "said", "{}"), Heading(None, None, None, "{}"))


def test_the_migrations_build_the_schema_and_commits_reach_the_disk(path):
    engine = connect(path)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        values = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]
    engine.dispose()
    assert values == ["wal", 2, 1]


def test_a_failed_migration_leaves_nothing_half_done(path, monkeypatch):
    create_table = op.create_table

    def fail_halfway(name, *columns, **options):
        if name == "entries":
            raise OSError("The disk broke.")
        return create_table(name, *columns, **options)

    monkeypatch.setattr(op, "create_table", fail_halfway)
    with pytest.raises(PaddlestarError, match="The disk broke"):
        connect(path)
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("SELECT name FROM sqlite_master").fetchall() == []


def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE alembic_version AS SELECT '999' AS version_num")
    before = path.read_bytes()
    with pytest.raises(PaddlestarError, match="newer Paddlestar"):
        connect(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_read_only_database_is_refused_at_once(tmp_path):
    connect(tmp_path / "tables.db").dispose()

    def read_only(connection, _record):
        connection.execute("PRAGMA query_only = ON")  # file modes would not stop a superuser

    event.listen(Pool, "connect", read_only)
    try:
        with pytest.raises(PaddlestarError, match="readonly"):
            connect(tmp_path / "tables.db")
    finally:
        event.remove(Pool, "connect", read_only)


@pytest.mark.parametrize("url", ["sqlite://", "sqlite:///:memory:", "://", "nonsense://u:hush@/x"])
def test_a_bad_url_is_refused_without_its_password(url):
    with pytest.raises(PaddlestarError) as refusal:
        connect(url)
    assert "hush" not in str(refusal.value)


def test_waiting_writes_share_a_commit_and_a_clash_spoils_only_its_own(path):
    store, commits = Store(connect(path)), []
    event.listen(store.engine, "commit", commits.append)

    async def run():
        await asyncio.gather(*(store.write([write(table, 1)]) for table in "abcde"))
        assert len(commits) == 1
        units = [[write("a", 2)], [write("f", 1), write("b", 1)], [write("c", 2)]]
        results = await asyncio.gather(*map(store.write, units), return_exceptions=True)
        assert [type(result) for result in results] == [type(None), ClashError, type(None)]
        assert [len(await store.rows(table)) for table in "abcf"] == [2, 1, 2, 0]
        await store.delete("a")
        assert await store.rows("a") == []
        await store.close()

    asyncio.run(run())
