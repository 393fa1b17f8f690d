"""What makes an evening of it: talk, the story of a game, and the next one."""

import asyncio

from fastapi import APIRouter, Request, Response

from paddlestar.server.bodies import ForSeat, RulesBody
from paddlestar.server.replies import reply
from paddlestar.server.visit import AtTable, Visit
from paddlestar.tables import views
from paddlestar.tables.actions import rematches, talking
from paddlestar.tables.refusals import MissingError
from paddlestar.tables.room import Room
from paddlestar.tables.rules import Rules
from paddlestar.tables.story import story

router = APIRouter(prefix="/api/tables/{table_id}")


class Chat(ForSeat):
    text: str


class Reaction(ForSeat):
    reaction: talking.Reaction


class Rematch(RulesBody):
    wait: bool = False


@router.post("/chat")
async def say(visit: AtTable, body: Chat) -> Response:
    _take_breath(visit)
    return await visit.change(talking.say, body.seat, body.text)


@router.post("/reactions")
async def react(visit: AtTable, body: Reaction) -> Response:
    _take_breath(visit)
    return await visit.change(talking.react, body.seat, body.reaction)


def _take_breath(visit: Visit) -> None:
    visit.house.talk.spend(visit.room.table.require_known(visit.device))


@router.get("/story")
async def tell_story(request: Request, visit: AtTable) -> Response:
    visit.house.charge(visit.house.replays, request)
    return reply(await asyncio.to_thread(story, views.record(visit.room.table)))


@router.post("/rematch")
async def rematch(request: Request, visit: AtTable, body: Rematch | None = None) -> Response:
    wanted = body or Rematch()
    rules, wait = wanted.rules(), wanted.wait
    has_wishes = wait or rules != Rules()
    visit.room.table.require_member(visit.device)
    following = await _next_room(visit)
    if following is None or has_wishes:
        visit.house.charge(visit.house.new_tables, request)
    if following is None:
        await visit.change(rematches.rematch, rules, wait)
    if has_wishes:  # a guest may have been quicker, even just now
        await _replace_rematch(visit, rules, wait)
    next_id = visit.room.table.rematch
    assert next_id is not None
    await visit.house.hall.attend(next_id)  # so that its bots begin now
    return reply({"id": next_id})


async def _replace_rematch(visit: Visit, rules: Rules, wait: bool) -> None:
    opened = rematches.next_table(visit.room.table, visit.device, rules, wait)
    if following := await _next_room(visit):
        table = await following.change(lambda it: rematches.instead(it, visit.device, opened))
        await visit.room.change(lambda it: rematches.lead_to(it, table.rematch or table.id))


async def _next_room(visit: Visit) -> Room | None:
    """The rematch's, unless there is none or it has been deleted."""
    next_id = visit.room.table.rematch
    if next_id is None:
        return None
    try:
        return await visit.house.hall.room(next_id)
    except MissingError:
        await visit.room.change(lambda table: rematches.forget(table, next_id))
        return None
