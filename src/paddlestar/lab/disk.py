"""Says which file could not be written. The error of a full disk names none."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from paddlestar.lab.study import LabError


@contextmanager
def writing(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable(error, path) from error


def unwritable(error: OSError, path: str | os.PathLike[str]) -> LabError:
    where, reason = str(error.filename or path), error.strerror or str(error)
    return LabError("lab_unwritable", path=where, reason=reason)
