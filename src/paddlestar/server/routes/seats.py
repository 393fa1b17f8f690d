"""A seat changes hands: to a bot, to another device, or back to someone who lost their token."""

from fastapi import APIRouter, Request, Response
from pydantic import Field

from paddlestar.server.bodies import Body
from paddlestar.server.replies import reply
from paddlestar.server.state import AtTable, state_of

router = APIRouter(prefix="/api/tables/{table_id}")


class Away(Body):
    away: bool


class Claim(Body):
    secret: str = Field(alias="pass")


class Latecomer(Body):
    name: str | None = None


class Admission(Body):
    admit: bool


@router.post("/seats/{seat}/away")
async def set_away(caller: AtTable, seat: int, body: Away) -> Response:
    return reply(await caller.set_away(seat, body.away))


@router.post("/seats/{seat}/resign")
async def resign(caller: AtTable, seat: int) -> Response:
    return reply(await caller.resign(seat))


@router.post("/seats/{seat}/passes")
async def make_pass(request: Request, caller: AtTable, seat: int) -> Response:
    return reply({**await caller.make_pass(seat), "urls": state_of(request).addresses.urls()})


@router.post("/seats/{seat}/claims")
async def use_pass(caller: AtTable, seat: int, body: Claim) -> Response:
    return reply(await caller.use_pass(seat, body.secret))


@router.post("/seats/{seat}/knocks")
async def knock(caller: AtTable, seat: int, body: Latecomer | None = None) -> Response:
    return reply(await caller.knock(seat, body.name if body else None))


@router.post("/knocks/{knock}")
async def answer_knock(caller: AtTable, knock: int, body: Admission) -> Response:
    return reply(await caller.answer_knock(knock, body.admit))
