"""What needs no table: the games and their rules."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response

from paddlestar.server.bodies import Body, RulesBody
from paddlestar.server.replies import reply
from paddlestar.server.state import state_of
from paddlestar.tables.games import map_draft, menu_for, rules_for, shelf

router = APIRouter(prefix="/api")


class RulesQuestion(RulesBody):
    game: str
    players: int | None = None


class MapDraft(Body):
    game: str
    map: str | dict[str, Any]
    suggest: bool = False


@router.get("/games")
async def games() -> Response:
    return reply(shelf())


@router.post("/words")
async def words(request: Request, body: RulesQuestion) -> Response:
    state = state_of(request)
    state.charge(state.rules, request)
    return reply(await asyncio.to_thread(menu_for, body.rules()))


@router.post("/rules")
async def rules(request: Request, body: RulesQuestion) -> Response:
    state = state_of(request)
    state.charge(state.rules, request)
    return reply(await asyncio.to_thread(rules_for, body.rules(), body.players))


@router.post("/maps")
async def draft_map(request: Request, body: MapDraft) -> Response:
    state = state_of(request)
    state.charge(state.rules, request)
    return reply(await asyncio.to_thread(map_draft, body.game, body.map, body.suggest))
