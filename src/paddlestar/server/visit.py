"""A request to one table: who asks, and the way to do as they ask."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, TypeVarTuple

from fastapi import Depends, Request, Response

from paddlestar.server.house import House, house_of
from paddlestar.server.replies import reply
from paddlestar.tables.room import Room
from paddlestar.tables.table import Entry, Table
from paddlestar.tables.tokens import Device, hashed, new_token

Rest = TypeVarTuple("Rest")


@dataclass
class Visit:
    house: House
    room: Room
    token: str | None
    device: Device | None

    async def change(
        self, action: Callable[[Table, Device | None, *Rest], Entry | None], *rest: *Rest
    ) -> Response:
        table = await self.room.change(lambda table: action(table, self.device, *rest))
        return reply({"version": table.version})

    async def change_for_host(
        self, action: Callable[[Table, Device | None, *Rest], Entry | None], *rest: *Rest
    ) -> Response:
        """For what any member may do while the host is gone."""
        table = self.room.table
        stands_in = table.is_member(self.device) and self.room.is_host_gone()
        visit = replace(self, device=min(table.hosts)) if stands_in else self
        return await visit.change(action, *rest)

    async def join(
        self, action: Callable[[Table, Device, *Rest], Entry | None], *rest: *Rest
    ) -> Response:
        """For what a newcomer may do: the answer is their own token, or a new one."""
        known = self.device in self.room.table.devices
        token = self.token if self.token is not None and known else new_token()
        await self.room.change(lambda table: action(table, hashed(token), *rest))
        return reply({"token": token})


async def visit_to(request: Request, table_id: str) -> Visit:
    house = house_of(request)
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    token = given.strip() if scheme.lower() == "bearer" and given.strip() else None
    room, device = await house.hall.room(table_id), token and hashed(token)
    room.note_visit(device)
    return Visit(house, room, token, device)


AtTable = Annotated[Visit, Depends(visit_to)]
