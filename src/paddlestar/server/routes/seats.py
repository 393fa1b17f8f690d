"""A seat changes hands: to a bot, to another device, or back to someone who lost their token."""

from fastapi import APIRouter, Response
from pydantic import Field

from paddlestar.server.bodies import Body
from paddlestar.server.replies import reply
from paddlestar.server.visit import AtTable
from paddlestar.tables import limits
from paddlestar.tables.actions import leaving, returning
from paddlestar.tables.tokens import hashed, new_token

router = APIRouter(prefix="/api/tables/{table_id}")


class Away(Body):
    away: bool


class Pass(Body):
    secret: str = Field(alias="pass")


class Latecomer(Body):
    name: str | None = None


class Admission(Body):
    admit: bool


@router.post("/seats/{seat}/away")
async def set_away(visit: AtTable, seat: int, body: Away) -> Response:
    is_here = seat in visit.room.presence()["connected"]  # then only they or a real host may
    change = visit.change if is_here else visit.change_for_host
    return await change(returning.set_away, seat, body.away)


@router.post("/seats/{seat}/resign")
async def resign(visit: AtTable, seat: int) -> Response:
    return await visit.change(leaving.resign, seat)


@router.post("/seats/{seat}/passes")
async def make_pass(visit: AtTable, seat: int) -> Response:
    secret = new_token()
    await visit.change(returning.make_pass, seat, hashed(secret), visit.house.hall.now())
    urls = visit.house.reach.urls()
    return reply({"pass": secret, "seconds": limits.PASS_SECONDS, "urls": urls})


@router.post("/seats/{seat}/claims")
async def use_pass(visit: AtTable, seat: int, body: Pass) -> Response:
    return await visit.join(returning.use_pass, seat, hashed(body.secret), visit.house.hall.now())


@router.post("/seats/{seat}/knocks")
async def knock(visit: AtTable, seat: int, body: Latecomer | None = None) -> Response:
    return await visit.join(returning.knock, seat, body.name if body else None)


@router.post("/knocks/{knock}")
async def answer_knock(visit: AtTable, knock: int, body: Admission) -> Response:
    return await visit.change(returning.answer_knock, knock, body.admit)
