"""Going back on what was played: freely, by consent, or as a referee."""

from typing import Literal

from fastapi import APIRouter, Response

from paddlestar.server.bodies import Body, ForSeat
from paddlestar.server.visit import AtTable
from paddlestar.tables.actions import refereeing, take_backs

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
async def take_back(visit: AtTable, body: TakeBack) -> Response:
    if body.seat is None:
        return await visit.change(refereeing.undo)
    return await visit.change(take_backs.take_back, body.seat)


@router.post("/corrections")
async def correct(visit: AtTable, body: Correction) -> Response:
    return await visit.change(refereeing.correct, body.seat, body.what, body.value)


@router.post("/proposals")
async def propose_take_back(visit: AtTable, body: ForSeat) -> Response:
    return await visit.change(take_backs.propose, body.seat)


@router.post("/proposals/answers")
async def answer_proposal(visit: AtTable, body: Consent) -> Response:
    return await visit.change(take_backs.answer, body.seat, body.agree, body.id)
