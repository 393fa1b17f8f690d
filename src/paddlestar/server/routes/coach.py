"""The coach: a hint during the game, and a review after it."""

from fastapi import APIRouter, Request, Response

from paddlestar.server.bodies import ForSeat
from paddlestar.server.replies import reply
from paddlestar.server.visit import AtTable

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/hints")
async def hint(request: Request, visit: AtTable, body: ForSeat) -> Response:
    visit.house.charge(visit.house.hints, request)
    return reply(await visit.house.hall.thinkers.hint(visit.room.table, visit.device, body.seat))


@router.get("/review")
async def review(request: Request, visit: AtTable) -> Response:
    visit.house.charge(visit.house.replays, request)
    return reply(await visit.house.hall.thinkers.review(visit.room.table))
