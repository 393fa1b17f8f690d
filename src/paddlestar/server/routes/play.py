"""Opening a table, and looking at it."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from paddlestar.engine.game import Game
from paddlestar.games.shelf import from_record
from paddlestar.server import limits
from paddlestar.server.bodies import Clock, NewSeat, RulesBody
from paddlestar.server.house import house_of
from paddlestar.server.replies import reply
from paddlestar.server.visit import AtTable
from paddlestar.server.web_files import build_id
from paddlestar.tables import views
from paddlestar.tables.actions import opening
from paddlestar.tables.refusals import BadRequestError
from paddlestar.tables.rules import Rules, check_length, nearest_preset
from paddlestar.tables.tokens import hashed, new_token

router = APIRouter(prefix="/api/tables")


class NewTable(RulesBody):
    seats: Annotated[list[NewSeat], Field(max_length=limits.SEATS)]
    record: dict[str, Any] | None = None
    wait: bool = False
    clock: Clock | None = None
    chat: bool = True
    hints: bool = False
    referee: bool = False
    password: str | None = None

    def new_game(self) -> tuple[Game, str]:
        if self.record is None:
            return self.rules().new_game(len(self.seats))
        if self.rules() != Rules():
            raise BadRequestError("record_and_rules")
        check_length(self.record)
        game = from_record(self.record)
        return game, nearest_preset(game)


@router.post("", status_code=201)
async def open_table(request: Request, body: NewTable) -> Response:
    house, token = house_of(request), new_token()
    await house.require_password(request, body.password)
    house.charge(house.new_tables, request)
    game, preset = await asyncio.to_thread(body.new_game)
    seats = [each.seat(hashed(token)) for each in body.seats]
    options = body.model_dump(include={"wait", "clock", "chat", "hints", "referee"})
    opened = opening.open_table(game, preset, seats, [hashed(token)], **options)
    room = await house.hall.open(opened)
    return reply({"id": room.table.id, "token": token}, 201)


@router.get("/{table_id}")
async def look(visit: AtTable, seat: int | None = None) -> Response:
    snapshot = views.snapshot(visit.room.table, visit.device, seat, build=build_id())
    return Response(snapshot, media_type="application/json")


@router.get("/{table_id}/events")
async def events(
    visit: AtTable, after: Annotated[int, Query(ge=0)] = 0, seat: int | None = None
) -> Response:
    views.require_reader(visit.room.table, visit.device, seat)
    return reply(visit.room.log.events(after, visit.device))


@router.get("/{table_id}/rules")
async def rules(request: Request, visit: AtTable) -> Response:
    visit.house.charge(visit.house.rules, request)
    table = visit.room.table
    return reply(await asyncio.to_thread(views.rules, table.game, table.preset))


@router.get("/{table_id}/record")
async def record(visit: AtTable) -> Response:
    return reply(views.record(visit.room.table))
