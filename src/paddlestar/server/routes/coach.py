"""The coach: a hint during the game, and a review after it."""

from fastapi import APIRouter, Request, Response

from paddlestar.server.bodies import ForSeat
from paddlestar.server.replies import reply
from paddlestar.server.state import AtTable, state_of

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/hints")
async def hint(request: Request, caller: AtTable, body: ForSeat) -> Response:
    state = state_of(request)
    state.charge(state.hints, request)
    return reply(await caller.hint(body.seat))


@router.get("/review")
async def review(request: Request, caller: AtTable) -> Response:
    state = state_of(request)
    state.charge(state.replays, request)
    return reply(await caller.review())
