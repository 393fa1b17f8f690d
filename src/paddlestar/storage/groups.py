"""The groups' rows. What their JSON means is the business of `paddlestar.groups`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection, Table, select, tuple_

from paddlestar.storage.schema import groups, leagues, results, rule_sets, tables
from paddlestar.storage.store import NEWER_ENTRY, SET_HEADING, SqlStore
from paddlestar.tables.store import ClashError


class ResultRow(NamedTuple):
    id: str
    played: float
    game: str
    data: str
    record: str


@dataclass
class GroupWrite:
    """All or nothing. It clashes unless the stored group has `version`, which is 0 for none."""

    id: str
    version: int
    data: str
    results: dict[str, ResultRow | None] = field(default_factory=dict)  # None removes one
    rule_sets: dict[str, str | None] = field(default_factory=dict)
    leagues: dict[int, str] = field(default_factory=dict)


class GroupStore:
    def __init__(self, store: SqlStore) -> None:
        self._read, self._transact = store.read, store.transact

    async def write(self, write: GroupWrite) -> None:
        await self._transact(lambda db: _write(db, write))

    async def delete(self, group_id: str) -> None:
        await self._transact(lambda db: db.execute(groups.delete().where(groups.c.id == group_id)))

    async def group(self, group_id: str) -> tuple[int, str] | None:
        found = await self._read(groups.select().where(groups.c.id == group_id))
        return (found[0].version, found[0].data) if found else None

    async def all_groups(self, start: int, most: int) -> list[str]:
        query = select(groups.c.data).order_by(groups.c.id).offset(start).limit(most)
        return [row.data for row in await self._read(query)]

    async def league(self, group_id: str, season: int) -> str | None:
        query = leagues.select().where(leagues.c.group_id == group_id, leagues.c.season == season)
        return next((row.data for row in await self._read(query)), None)

    async def rule_sets(self, group_id: str) -> dict[str, str]:
        found = await self._read(rule_sets.select().where(rule_sets.c.group_id == group_id))
        return {row.id: row.data for row in found}

    async def results(
        self,
        group_id: str,
        most: int | None = None,
        before: tuple[float, str] | None = None,
        game: str | None = None,
    ) -> list[str]:
        """The latest first. `before` is the time and the id of one that is known."""
        query = select(results.c.data).where(results.c.group_id == group_id)
        if before is not None:
            query = query.where(tuple_(results.c.played, results.c.id) < before)
        if game is not None:
            query = query.where(results.c.game == game)
        query = query.order_by(results.c.played.desc(), results.c.id.desc()).limit(most)
        return [row.data for row in await self._read(query)]

    async def result_rows(self, group_id: str, only: str | None = None) -> list[ResultRow]:
        """With their records, the earliest first."""
        query = select(*results.c[ResultRow._fields]).where(results.c.group_id == group_id)
        query = query if only is None else query.where(results.c.id == only)
        found = await self._read(query.order_by(results.c.played, results.c.id))
        return [ResultRow(*row) for row in found]

    # Their tables.

    async def open_tables(self, group_id: str) -> list[str]:
        """Those whose games have yet to be counted, the newest first."""
        query = select(tables.c.id).where(tables.c.group_id == group_id)
        return [row.id for row in await self._read(query.order_by(tables.c.opened.desc()))]

    async def tables_due(self, now: float, most: int) -> list[str]:
        query = select(tables.c.id).where(tables.c.group_due <= now).order_by(tables.c.group_due)
        return [row.id for row in await self._read(query.limit(most))]

    async def postpone(self, table_id: str, version: int, due: float | None) -> None:
        """Unless the table has gone past that version, which has set a time of its own."""

        def postpone(connection: Connection) -> None:
            # Locked first, so that the update sees any entry that another server has just stored.
            wanted = select(tables.c.id).where(tables.c.id == table_id)
            connection.execute(wanted.with_for_update(key_share=True))
            change = {"table_id": table_id, "version": version, "group_due": due}
            connection.execute(SET_HEADING.where(~NEWER_ENTRY.exists()), change)

        await self._transact(postpone)


def _write(connection: Connection, write: GroupWrite) -> None:
    row = {"version": write.version + 1, "data": write.data}
    same = groups.update().where(groups.c.id == write.id, groups.c.version == write.version)
    if write.version == 0:
        connection.execute(groups.insert(), {"id": write.id, **row})
    elif connection.execute(same, row).rowcount == 0:
        raise ClashError
    new_results = [each._asdict() for each in write.results.values() if each]
    new_sets = [{"id": key, "data": data} for key, data in write.rule_sets.items() if data]
    new_leagues = [{"season": season, "data": data} for season, data in write.leagues.items()]
    _replace(connection, write, results, list(write.results), new_results)
    _replace(connection, write, rule_sets, list(write.rule_sets), new_sets)
    _replace(connection, write, leagues, list(write.leagues), new_leagues)


def _replace(
    connection: Connection,
    write: GroupWrite,
    table: Table,
    keys: Sequence[object],
    rows: Sequence[Mapping[str, object]],
) -> None:
    group, key = table.primary_key
    if keys and write.version:
        connection.execute(table.delete().where(group == write.id, key.in_(keys)))
    if rows:
        connection.execute(table.insert(), [{"group_id": write.id, **row} for row in rows])
