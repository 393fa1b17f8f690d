"""Opening a table, looking at it, and moving."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from paddlestar.server import limits
from paddlestar.server.bodies import Body, ForSeat, NewSeat, RulesBody, TableOptionsBody
from paddlestar.server.replies import reply
from paddlestar.server.state import AtTable, state_of
from paddlestar.server.web_files import build_id

router = APIRouter(prefix="/api/tables")


class TableBody(RulesBody, TableOptionsBody):
    seats: Annotated[list[NewSeat], Field(max_length=limits.SEATS)]
    record: dict[str, Any] | None = None
    password: str | None = None


class MoveBody(Body):
    seat: int | None
    decision: str
    move: str


class AdvanceBody(ForSeat):
    round: int
    move: str | None


@router.post("/{table_id}/moves")  # first, since routes are tried in order
async def move(caller: AtTable, body: MoveBody) -> Response:
    return reply(await caller.move(body.seat, body.decision, body.move))


@router.post("", status_code=201)
async def open_table(request: Request, body: TableBody) -> Response:
    state = state_of(request)
    await state.require_password(request, body.password)
    state.charge(state.new_tables, request)
    seats = [each.wish() for each in body.seats]
    options = body.options()
    return reply(await state.service.open_table(seats, body.rules(), body.record, **options), 201)


@router.post("/{table_id}/advance")
async def set_advance(caller: AtTable, body: AdvanceBody) -> Response:
    return reply(await caller.set_advance(body.seat, body.round, body.move))


@router.get("/{table_id}")
async def look(caller: AtTable, seat: int | None = None) -> Response:
    return Response(caller.snapshot(seat, build_id()), media_type="application/json")


@router.get("/{table_id}/events")
async def events(
    caller: AtTable, after: Annotated[int, Query(ge=0)] = 0, seat: int | None = None
) -> Response:
    return reply(caller.events(after, seat))


@router.get("/{table_id}/rules")
async def rules(request: Request, caller: AtTable) -> Response:
    state = state_of(request)
    state.charge(state.rules, request)
    return reply(await caller.rules())


@router.get("/{table_id}/record")
async def record(caller: AtTable) -> Response:
    return reply(caller.record())
