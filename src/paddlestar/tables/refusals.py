"""The kinds of refusal that a table gives. Each has an HTTP status."""

import json

from paddlestar.errors import PaddlestarError


class BadRequestError(PaddlestarError):
    """It could not be done at any time."""


class ConflictError(PaddlestarError):
    """It cannot be done as the table now stands."""


class StrangerError(PaddlestarError):
    """The caller has not shown who they are."""


class ForbiddenError(PaddlestarError):
    """The caller is known, and may not do this."""


class MissingError(PaddlestarError):
    """There is no such thing."""


class BusyError(PaddlestarError):
    """Too much work is waiting. It may be asked for again."""


class StorageError(PaddlestarError):
    """The database does not work. Nothing was changed."""


STATUSES: dict[type[PaddlestarError], int] = {
    StrangerError: 401,
    ForbiddenError: 403,
    MissingError: 404,
    ConflictError: 409,
    StorageError: 503,
    BusyError: 503,
}
USUAL_STATUS = 422


def refusal_json(error: PaddlestarError) -> str:
    """By the standard library, which can also write the broken text that a caller may have sent."""
    body = {"error": {"code": error.code, "message": str(error), "args": error.details}}
    return json.dumps(body, default=str)
