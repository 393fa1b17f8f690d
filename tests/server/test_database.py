"""The schema, its migrations, and the writer."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from functools import partial

import pytest
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from server.services import sql
from sqlalchemy import Pool, create_engine, event, inspect

from paddlestar import PaddlestarError
from paddlestar.storage.backup import back_up
from paddlestar.storage.database import connect, locate
from paddlestar.storage.schema import metadata
from paddlestar.storage.shared import open_store
from paddlestar.tables.store import Alarm, ClashError, Heading, Row, Write


@pytest.fixture
def path(tmp_path):
    return tmp_path / "100% ä?" / "tables.db"


def write(table, number):
    return Write(Row(table, number, 0.0, "said", "{}"), Heading(None, None, None, "{}"))


def test_the_migrations_build_the_schema(database):
    engine = connect(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_sqlites_commits_reach_the_disk(path):
    engine = connect(path)
    with engine.connect() as connection:
        pragmas = (
            "journal_mode",
            "synchronous",
            "fullfsync",
            "checkpoint_fullfsync",
            "foreign_keys",
        )
        values = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]
    engine.dispose()
    assert values == ["wal", 2, 1, 1, 1]


def test_a_backup_reaches_the_disk(path, monkeypatch):
    connect(path).dispose()
    seen = []

    class Watched(sqlite3.Connection):
        def backup(self, target):
            for each in (self, target):
                pragmas = ("synchronous", "fullfsync", "checkpoint_fullfsync")
                seen.append([each.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas])
            super().backup(target)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Watched))
    back_up(path, path.with_name("copy.db"))
    assert seen == [[2, 1, 1], [2, 1, 1]]


def test_a_failed_migration_leaves_nothing_half_done(database, monkeypatch):
    create_table = op.create_table

    def fail_halfway(name, *columns, **options):
        if name == "entries":
            raise OSError("The disk broke.")
        return create_table(name, *columns, **options)

    monkeypatch.setattr(op, "create_table", fail_halfway)
    with pytest.raises(PaddlestarError, match="The disk broke"):
        connect(database)
    engine = create_engine(locate(database))
    assert inspect(engine).get_table_names() == []
    engine.dispose()


def test_a_newer_database_of_either_kind_is_refused(database):
    connect(database).dispose()
    sql(database, "UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(PaddlestarError, match="newer Paddlestar"):
        connect(database)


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


def test_a_database_that_is_not_there_is_named_without_its_password(postgres):
    url = postgres.url("nothing?password=hush").replace("tests@", "tests:hush@")
    with pytest.raises(PaddlestarError, match='"nothing" does not exist') as refusal:
        connect(url.replace("postgresql:", "postgres:"))
    assert "hush" not in str(refusal.value)


def test_postgres_without_its_driver_names_the_extra(postgres, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(PaddlestarError, match=r"\[postgres\]"):
        connect(postgres.url("postgres"))


def test_an_overdue_table_is_given_to_one_server_at_a_time(postgres):
    database = postgres.new_database()
    stores = [open_store(database), open_store(database)]

    async def run():
        row = Row("a", 1, 100.0, "opened", "{}")
        await stores[0].write([Write(row, Heading(0.0, None, None, "{}"))])
        for now, claimed in ((101, []), (103, ["a"]), (104, []), (106, ["a"])):
            one, two = await asyncio.gather(*(store.due(now) for store in stores))
            assert one + two == claimed
        for store in stores:
            await store.close()

    asyncio.run(run())


def test_a_table_is_put_off_only_if_it_has_not_changed_meanwhile(database):
    store = open_store(database)

    async def run():
        await store.write([write("a", 1), write("b", 1), write("b", 2)])
        await store.postpone([Alarm(table, 1, 500.0) for table in ("a", "b", "deleted")])
        await store.close()

    asyncio.run(run())
    assert sql(database, "SELECT id, due FROM tables ORDER BY id") == [("a", 500.0), ("b", None)]


def test_waiting_writes_share_a_commit_and_a_clash_spoils_only_its_own(database):
    store, commits = open_store(database), []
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
