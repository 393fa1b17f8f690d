"""The kinds of refusal that a table gives. The server has a status for each."""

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
