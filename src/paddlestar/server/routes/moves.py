"""The busiest route. It reads its own request, since FastAPI's way of finding a route's arguments
costs more than the move does.
"""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from paddlestar.server.bodies import Body
from paddlestar.server.visit import visit_to
from paddlestar.tables.actions import playing

PATH = "/api/tables/{table_id}/moves"


class MoveBody(Body):
    seat: int | None
    decision: str
    move: str


def add_to(app: FastAPI) -> None:
    """To the app itself, and first: routes are tried in order, and each router is a step more."""
    table_id = {"name": "table_id", "in": "path", "required": True, "schema": {"type": "string"}}
    content = {"application/json": {"schema": MoveBody.model_json_schema()}}
    shape = {"parameters": [table_id], "requestBody": {"required": True, "content": content}}
    app.add_route(PATH, move, methods=["POST"])
    app.add_api_route(PATH, move, methods=["POST"], openapi_extra=shape)  # only to describe it


async def move(request: Request) -> Response:
    visit = await visit_to(request, request.path_params["table_id"])
    try:
        body = MoveBody.model_validate_json(await request.body())
    except ValidationError as error:
        faults = [fault | {"loc": ("body", *fault["loc"])} for fault in error.errors()]
        raise RequestValidationError(faults) from error
    answers = visit.room.log.answers
    return await visit.change(playing.move, answers, body.seat, body.decision, body.move)
