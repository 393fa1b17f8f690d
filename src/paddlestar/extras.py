"""Heavy libraries are extras. One that is missing is refused with the command that installs it."""

from collections.abc import Iterator
from contextlib import contextmanager

from paddlestar.errors import PaddlestarError


class MissingExtra(PaddlestarError, ImportError):
    """An optional library is not installed."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Goes around the imports of an extra's libraries: `with needs_extra("lab"): import scipy`."""
    try:
        yield
    except ModuleNotFoundError as error:
        library = (error.name or extra).partition(".")[0]
        if library == "paddlestar":
            raise
        raise MissingExtra("missing_extra", library=library, extra=extra) from error
