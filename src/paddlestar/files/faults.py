"""Collects what is wrong with a file, so that its writer hears of everything at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from paddlestar.engine.settings import Spot
from paddlestar.errors import PaddlestarError

MOST_FAULTS = 50
DEEPEST = 32


class Faults:
    """The faults of one source. They are raised as one error: the first, holding the others."""

    def __init__(self, kind: type[PaddlestarError], file: str | None = None) -> None:
        self.kind = kind
        self.file = file
        self.line_of: Callable[[Spot], int | None] = lambda _spot: None  # set once it is parsed
        self._found: list[tuple[int | None, str, dict[str, Any]]] = []

    def __len__(self) -> int:
        return len(self._found)

    def add(self, at: Spot | int | None, code: str, /, **details: Any) -> None:
        """Notes a fault in a value, on a line, or in the file as a whole."""
        line = self.line_of(at) if isinstance(at, tuple) else at
        self._found.append((line, code, details))
        if len(self._found) == MOST_FAULTS:
            raise self.error()

    def fatal(self, at: Spot | int | None, code: str, /, **details: Any) -> PaddlestarError:
        """The error to raise for a fault past which nothing can be read."""
        self.add(at, code, **details)
        return self.error()

    @contextmanager
    def noting(self, at: Spot | None, otherwise: Spot | None = None) -> Iterator[None]:
        """Notes the block's refusal, if any, and carries on after the block.

        With `otherwise`, the refusal's own `path` leads on from `at`, if that was typed so.
        """
        try:
            yield
        except PaddlestarError as error:
            if "found_at" in error.details:  # there were too many to go on
                raise
            if at is not None and otherwise is not None:
                path = error.details.get("path", [])
                is_below = (*at, *path)[: len(otherwise)] == otherwise
                at = (*at, *path) if is_below else otherwise
            self.add(at, error.code, **error.details)

    def raise_any(self) -> None:
        if self:
            raise self.error()

    def error(self) -> PaddlestarError:
        listed: list[dict[str, Any]] = [
            {"code": code, "args": details | {"found_at": {"file": self.file, "line": line}}}
            for line, code, details in sorted(self._found, key=lambda fault: fault[0] or 0)
        ]
        return self.kind(listed[0]["code"], **listed[0]["args"], other_faults=listed[1:])
