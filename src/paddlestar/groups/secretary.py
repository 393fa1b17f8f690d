"""Watches the groups' tables: counts a game that is over, and calls whoever a game waits for.

Each entry at such a table sets a time in the database at which to look at it. So nothing is
forgotten in a restart, and any server can do the looking.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING

from paddlestar.errors import PaddlestarError
from paddlestar.groups import limits
from paddlestar.groups.group import Group
from paddlestar.groups.results import outline, with_details
from paddlestar.groups.service import Change, GroupService
from paddlestar.tables import views
from paddlestar.tables.actions.grouping import mark_counted, unseat_others
from paddlestar.tables.refusals import ConflictError, MissingError, StorageError
from paddlestar.tables.room import Room
from paddlestar.tables.table import Table

if TYPE_CHECKING:
    from paddlestar.groups.alerts import Alerts

logger = logging.getLogger(__name__)


class Secretary:
    def __init__(self, groups: GroupService, alerts: Alerts | None) -> None:
        self.groups = groups
        self.alerts = alerts
        self._attending: dict[str, asyncio.Task[None]] = {}
        self._resting: dict[str, float] = {}  # tables that failed, and until when

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        rounds = asyncio.create_task(self._make_rounds())
        try:
            yield
        finally:
            tasks = [rounds, *self._attending.values()]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def settle(self, group_id: str) -> list[Table]:
        """Brings the group's tables up to date now, and gives those that are being played."""
        rooms = await self.groups.open_rooms(group_id)
        group = await self.groups.find(group_id) if rooms else None
        for room in reversed(rooms):
            with suppress(PaddlestarError):  # a later round tries again
                await self._settle(room, group)
        return [room.log.table for room in rooms if not room.log.table.is_over]

    async def _make_rounds(self) -> None:
        while True:
            with suppress(StorageError):
                await self._make_round()
            await asyncio.sleep(limits.ROUND_SECONDS)

    async def _make_round(self) -> None:
        """Each table has a task of its own, so that a push service that hangs holds up no other."""
        now = self.groups.now()
        self._resting = {table: until for table, until in self._resting.items() if until > now}
        busy = {*self._attending, *self._resting}
        for table_id in await self.groups.store.tables_due(
            now, limits.AT_ONCE + len(self._resting)
        ):
            if table_id not in busy and len(self._attending) < limits.AT_ONCE:
                self._attending[table_id] = asyncio.create_task(self._attend(table_id))

    async def _attend(self, table_id: str) -> None:
        try:
            room = await self.groups.tables.room(table_id)
            table = room.table
            group = await self.groups.find(str(table.group))
            await self._settle(room, group)
            again = await self.alerts.call(room, group) if self.alerts and group else None
            await self.groups.store.postpone(table_id, table.version, again)
        except Exception as error:
            if not isinstance(error, MissingError | StorageError):
                logger.exception("A group's table could not be attended to.")
            self._resting[table_id] = self.groups.now() + limits.LOOK_AGAIN_SECONDS
        finally:
            del self._attending[table_id]

    async def _settle(self, room: Room, group: Group | None) -> None:
        members = [] if group is None else [member.id for member in group.present()]
        table = await room.change(lambda table: unseat_others(table, members))
        if table.counted:
            return
        if group is not None and table.game.is_over and not table.ended:
            await self._count(group.id, table)
        elif group is not None and table.is_refereed:
            await self._uncount(group.id, table)
        if table.is_over:
            await room.change(lambda now: mark_counted(now, table.version))

    async def _count(self, group_id: str, table: Table) -> None:
        """Counting a game again replaces its result."""
        record, read = views.record(table), self.groups.tables.bot_workers.read
        result = await read(with_details, outline(table), record)

        def add(change: Change) -> None:
            if result.id not in change.group.struck:
                change.results[result.id] = (result, record)

        with suppress(ConflictError):  # the league is full, as whoever starts a game is told
            await self.groups.change(group_id, add)

    async def _uncount(self, group_id: str, table: Table) -> None:
        """A referee can undo the end."""
        if await self.groups.result(group_id, table.id) is not None:
            await self.groups.change(
                group_id, lambda change: change.results.update({table.id: None})
            )
