"""What makes an evening of it: talk, the story of a game, and the next one."""

from fastapi import APIRouter, Request, Response

from paddlestar.server.bodies import ForSeat, RulesBody
from paddlestar.server.replies import reply
from paddlestar.server.state import AtTable, state_of
from paddlestar.tables.actions import talking
from paddlestar.tables.caller import Caller
from paddlestar.tables.rules import Rules

router = APIRouter(prefix="/api/tables/{table_id}")


class Chat(ForSeat):
    text: str


class Reaction(ForSeat):
    reaction: talking.Reaction


class Rematch(RulesBody):
    wait: bool = False


@router.post("/chat")
async def say(request: Request, caller: AtTable, body: Chat) -> Response:
    _charge_talk(request, caller)
    return reply(await caller.say(body.seat, body.text))


@router.post("/reactions")
async def react(request: Request, caller: AtTable, body: Reaction) -> Response:
    _charge_talk(request, caller)
    return reply(await caller.react(body.seat, body.reaction))


def _charge_talk(request: Request, caller: Caller) -> None:
    state_of(request).talk.spend(caller.room.table.require_known(caller.device))


@router.get("/story")
async def tell_story(request: Request, caller: AtTable) -> Response:
    state = state_of(request)
    state.charge(state.replays, request)
    return reply(await caller.story())


@router.post("/rematch")
async def rematch(request: Request, caller: AtTable, body: Rematch | None = None) -> Response:
    wanted, table = body or Rematch(), caller.room.table
    table.require_member(caller.device)
    if table.rematch is None or wanted.wait or wanted.rules() != Rules():
        state = state_of(request)
        state.charge(state.new_tables, request)
    return reply(await caller.rematch(wanted.rules(), wanted.wait))
