"""Rule sets and records, as files. What is uploaded is read in a worker, however long it takes."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from paddlestar.files import rules_schema
from paddlestar.server.bodies import RulesBody
from paddlestar.server.replies import reply
from paddlestar.server.state import state_of
from paddlestar.tables import uploads
from paddlestar.tables.games import rule_set_file

FileName = Annotated[str | None, Query(max_length=255)]

router = APIRouter(prefix="/api")


class NamedRules(RulesBody):
    game: str
    name: str | None = None


@router.post("/rule-sets")
async def read_rule_set(request: Request, file: FileName = None) -> Response:
    return await _read(request, uploads.rule_set, file)


@router.post("/rule-sets/toml")
def write_rule_set(body: NamedRules) -> Response:
    return reply(rule_set_file(body.rules(), body.name))


@router.get("/rule-sets/schema")
def rule_set_schema() -> Response:
    return reply(rules_schema())


@router.post("/records")
async def read_record(request: Request, file: FileName = None) -> Response:
    return await _read(request, uploads.record, file)


@router.post("/replays")
async def replay(
    request: Request, file: FileName = None, start: Annotated[int, Query(ge=0)] = 0
) -> Response:
    return await _read(request, uploads.replay, file, start)


async def _read(request: Request, reader: Callable[..., bytes], *more: object) -> Response:
    state = state_of(request)
    state.charge(state.replays, request)
    data = await request.body()
    answer = await state.service.bot_workers.read(reader, data, *more)
    return Response(answer, media_type="application/json")
