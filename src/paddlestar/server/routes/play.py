"""Opening a table, looking at it and playing at it."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from paddlestar.engine.game import Game
from paddlestar.games.shelf import from_record
from paddlestar.server.bodies import Body, Clock, ForSeat, NewSeat, RulesBody
from paddlestar.server.house import build_id, house_of
from paddlestar.server.replies import reply
from paddlestar.server.visit import AtTable
from paddlestar.tables import opening, playing, take_backs, views
from paddlestar.tables.refusals import BadRequestError
from paddlestar.tables.tokens import hashed, new_token

router = APIRouter(prefix="/api/tables")


class NewTable(RulesBody):
    seats: list[NewSeat]
    record: dict[str, Any] | None = None
    wait: bool = False
    clock: Clock | None = None
    chat: bool = True
    password: str | None = None

    def new_game(self) -> tuple[Game, str]:
        if self.record is None:
            return self.rules().new_game(len(self.seats))
        if self.rules() != opening.Rules():
            raise BadRequestError("record_and_rules")
        opening.check_length(self.record)
        game = from_record(self.record)
        return game, opening.nearest_preset(game)


class MoveBody(Body):
    seat: int
    decision: str
    move: str


class Consent(ForSeat):
    agree: bool


# Routes are tried in order, so the busiest is first.
@router.post("/{table_id}/moves")
async def move(visit: AtTable, body: MoveBody) -> Response:
    answers = visit.room.log.answers
    return await visit.change(playing.move, answers, body.seat, body.decision, body.move)


@router.post("", status_code=201)
async def open_table(request: Request, body: NewTable) -> Response:
    house, token = house_of(request), new_token()
    await house.require_password(request, body.password)
    house.charge(house.new_tables, request)
    game, preset = await asyncio.to_thread(body.new_game)
    seats = [each.seat(hashed(token)) for each in body.seats]
    opened = opening.open_table(
        game, preset, seats, [hashed(token)], wait=body.wait, clock=body.clock, chat=body.chat
    )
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
    return reply(visit.room.log.events(after))


@router.get("/{table_id}/rules")
async def rules(visit: AtTable) -> Response:
    return reply(views.rules(visit.room.table.game, visit.room.table.preset))


@router.get("/{table_id}/record")
async def record(visit: AtTable) -> Response:
    return reply(views.record(visit.room.table))


@router.post("/{table_id}/take-backs")
async def take_back(visit: AtTable, body: ForSeat) -> Response:
    return await visit.change(take_backs.take_back, body.seat)


@router.post("/{table_id}/proposals")
async def propose_take_back(visit: AtTable, body: ForSeat) -> Response:
    return await visit.change(take_backs.propose, body.seat)


@router.post("/{table_id}/proposals/answers")
async def answer_proposal(visit: AtTable, body: Consent) -> Response:
    return await visit.change(take_backs.answer, body.seat, body.agree)
