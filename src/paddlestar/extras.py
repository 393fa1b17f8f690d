"""Heavy libraries are extras. One that is missing is refused with the command that installs it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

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
        raise MissingExtra(
            "missing_extra", library=library, extra=extra, command=_install_command(extra)
        ) from error


def _install_command(extra: str) -> str:
    """The one that fits how the program was started."""
    if "PADDLESTAR_SCRIPTS_RUN" in os.environ:
        return f"scripts/run --with {extra}"
    if "UV" in os.environ:  # set by `uv run`, which the launchers use too
        return f"uv sync --inexact --extra {extra}"  # an exact one would remove plug-ins
    pip = "pip" if find_spec("pip") else "uv pip"  # uv's environments have no pip
    return f'{pip} install ".[{extra}]"'
