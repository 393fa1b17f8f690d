"""Going back on what was played: freely, by consent, or as a referee."""

from typing import Literal

from fastapi import APIRouter, Response

from paddlestar.server.bodies import Body, ForSeat
from paddlestar.server.replies import reply
from paddlestar.server.state import AtTable

router = APIRouter(prefix="/api/tables/{table_id}")


class TakeBack(Body):
    seat: int | None


class Correction(ForSeat):
    what: Literal["money", "space", "lost_turns"]
    value: int | str


class Consent(ForSeat):
    agree: bool
    id: int | None = None


@router.post("/take-backs")
async def take_back(caller: AtTable, body: TakeBack) -> Response:
    return reply(await caller.take_back(body.seat))


@router.post("/corrections")
async def correct(caller: AtTable, body: Correction) -> Response:
    return reply(await caller.correct(body.seat, body.what, body.value))


@router.post("/proposals")
async def propose_take_back(caller: AtTable, body: ForSeat) -> Response:
    return reply(await caller.propose_take_back(body.seat))


@router.post("/proposals/answers")
async def answer_proposal(caller: AtTable, body: Consent) -> Response:
    return reply(await caller.answer_proposal(body.seat, body.agree, body.id))
