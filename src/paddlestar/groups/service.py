"""All the groups. Nothing is kept in memory, so every server sees a change at once."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec

from paddlestar.engine.data import Json
from paddlestar.groups import limits
from paddlestar.groups.group import Group, KeptRules
from paddlestar.groups.league import ALL_TIME, League, leagues_of
from paddlestar.groups.results import Result
from paddlestar.storage.groups import GroupStore, GroupWrite, ResultRow
from paddlestar.tables.refusals import ConflictError, MissingError, StorageError, StrangerError
from paddlestar.tables.room import Room
from paddlestar.tables.service import TableService
from paddlestar.tables.store import ClashError
from paddlestar.tables.tokens import Device, device_of

T = TypeVar("T")


@dataclass
class Change:
    """A group that is being changed, and what is to be stored with it."""

    group: Group
    version: int = 0  # that it was read at
    results: dict[str, tuple[Result, Json] | None] = field(default_factory=dict)  # None strikes one
    rule_sets: dict[str, KeptRules | None] = field(default_factory=dict)


class GroupService:
    def __init__(self, store: GroupStore, tables: TableService) -> None:
        self.store = store
        self.tables = tables
        self.now = tables.now
        tables.identify = self._identify

    async def read(self, group_id: str) -> Change:
        """A group that is not there is refused like one that is not the caller's."""
        found = await self.store.group(group_id) if _is_id(group_id) else None
        if found is None:
            raise StrangerError("not_a_member")
        return Change(_decoded(found[1], Group), found[0])

    async def find(self, group_id: str) -> Group | None:
        with suppress(StrangerError):
            return (await self.read(group_id)).group
        return None

    async def listing(self, start: int, most: int) -> list[Group]:
        return [_decoded(each, Group) for each in await self.store.all_groups(start, most)]

    async def change(self, group_id: str, edit: Callable[[Change], T]) -> T:
        """If another has changed the group meanwhile, it is read and edited again."""
        while True:
            change = await self.read(group_id)
            answer = edit(change)
            with suppress(ClashError):
                await self.write(change)
                return answer

    async def write(self, change: Change) -> None:
        group = change.group
        write = GroupWrite(group.id, change.version, _text(group))
        write.results = {key: each and _row(*each) for key, each in change.results.items()}
        write.rule_sets = {key: _text(s) if s else None for key, s in change.rule_sets.items()}
        if change.results:
            write.leagues = {n: _text(each) for n, each in (await self._leagues(change)).items()}
        await self.store.write(write)

    async def league(self, group_id: str, season: int) -> League:
        stored = await self.store.league(group_id, season)
        return League() if stored is None else _decoded(stored, League)

    async def results(
        self,
        group_id: str,
        most: int | None = None,
        before: tuple[float, str] | None = None,
        game: str | None = None,
    ) -> list[Result]:
        found = await self.store.results(group_id, most, before, game)
        return [_decoded(each, Result) for each in found]

    async def result(self, group_id: str, result_id: str) -> tuple[Result, Json] | None:
        """With its record, which has no moves if it was typed in."""
        rows = await self.store.result_rows(group_id, result_id) if _is_id(result_id) else []
        return (_decoded(rows[0].data, Result), _decoded(rows[0].record, Json)) if rows else None

    async def rule_sets(self, group_id: str) -> dict[str, KeptRules]:
        found = await self.store.rule_sets(group_id)
        return {key: _decoded(each, KeptRules) for key, each in found.items()}

    async def open_rooms(self, group_id: str) -> list[Room]:
        """One table that does not open must not close the whole group."""
        rooms = []
        for table_id in await self.store.open_tables(group_id):
            try:
                rooms.append(await self.tables.room(table_id))
            except (MissingError, StorageError) as error:
                if error.code == "storage_failed":
                    raise
        return rooms

    async def _leagues(self, change: Change) -> dict[int, League]:
        """A result that is later than all others is added. Anything else has them all recounted."""
        group, added = change.group, [each[0] for each in change.results.values() if each]
        whole = await self.league(group.id, ALL_TIME)
        if added and whole.games >= limits.RESULTS:
            raise ConflictError("league_full", most=limits.RESULTS)
        if len(change.results) == len(added) == 1 and await self._is_latest(group.id, added[0]):
            season = group.season_of(added[0].played)
            leagues = {ALL_TIME: whole, season: await self.league(group.id, season)}
            for league in leagues.values():
                league.add(added[0])
            return leagues
        kept = [each for each in await self.results(group.id) if each.id not in change.results]
        return await self.tables.executors.aside(leagues_of, group, kept + added)

    async def _is_latest(self, group_id: str, result: Result) -> bool:
        is_later = all(each.order() < result.order() for each in await self.results(group_id, 1))
        return is_later and await self.result(group_id, result.id) is None

    async def _identify(self, group_id: str, device: Device) -> Device:
        group = await self.find(group_id)
        member = None if group is None else group.owner_of(device)
        return device if member is None else device_of(member.id)


def _is_id(text: str) -> bool:
    return text.isascii() and text.isalnum()


def _text(stored: object) -> str:
    return msgspec.json.encode(stored).decode()


def _decoded(text: str, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.DecodeError as error:
        raise StorageError("database_damaged", reason=str(error)) from error


def _row(result: Result, record: Json) -> ResultRow:
    return ResultRow(result.id, result.played, result.game, _text(result), _text(record))
