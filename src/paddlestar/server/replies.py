"""Answers, and the one shape of every refusal."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from paddlestar.errors import PaddlestarError, brief
from paddlestar.server.rates import TooFastError
from paddlestar.tables import refusals
from paddlestar.tables.encoding import to_json


class TooLargeError(PaddlestarError):
    """The request is past a limit on size."""


STATUSES = refusals.STATUSES | {TooLargeError: 413, TooFastError: 429}
FRAMEWORK_CODES = {400: "not_json", 405: "wrong_method"}


def reply(data: Any, status: int = 200) -> Response:
    """Our data is JSON-ready, so FastAPI's slow walk through it is spared."""
    return Response(to_json(data), status, media_type="application/json")


def status_of(error: PaddlestarError) -> int:
    return STATUSES.get(type(error), refusals.USUAL_STATUS)


def refusal(error: PaddlestarError, status: int | None = None) -> Response:
    text = refusals.refusal_json(error)
    response = Response(text, status or status_of(error), media_type="application/json")
    if isinstance(error, TooFastError):
        response.headers["Retry-After"] = str(error.details["seconds"])
    if isinstance(error, refusals.StrangerError):
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def word_refusals(app: FastAPI) -> None:
    @app.exception_handler(PaddlestarError)
    async def ours(_request: Request, error: PaddlestarError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(_request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid" or tuple(first["loc"]) == ("body",):
            return refusal(PaddlestarError("not_json"))
        field = brief(".".join(str(part) for part in first["loc"][1:]))
        codes = {"missing": "field_missing", "extra_forbidden": "field_unknown"}
        code = codes.get(first["type"], "field_wrong")
        return refusal(PaddlestarError(code, field=field, reason=first["msg"]))

    @app.exception_handler(HTTPException)
    async def framework(_request: Request, error: HTTPException) -> Response:
        code = FRAMEWORK_CODES.get(error.status_code, "no_such_route")
        response = refusal(PaddlestarError(code), error.status_code)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def fault(_request: Request, _error: Exception) -> Response:
        return refusal(PaddlestarError("server_fault"), 500)
