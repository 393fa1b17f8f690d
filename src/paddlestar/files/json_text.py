"""Parses JSON, and finds the line of a value, which `json` does not tell."""

import json
import re
from functools import cache
from typing import Any

from paddlestar.engine.settings import Spot
from paddlestar.errors import brief
from paddlestar.files.faults import DEEPEST, Faults

MOST_COMMAS = 1_000_000  # half a million moves; 20 MB of tiny values would be slow to check
BETWEEN_VALUES = re.compile(r"[\s,:]*")


class RepeatedKey(str):
    """Equal to no other key, so that a table keeps both values and its reader sees the clash."""

    __hash__ = object.__hash__
    __eq__ = object.__eq__


def parse_json(text: str, faults: Faults) -> Any:
    """The document. A number with a decimal point is left as text, as in a rule set."""
    if text.count(",") > MOST_COMMAS:
        raise faults.fatal(None, "too_many_values", most=MOST_COMMAS)
    try:
        data = json.loads(text, object_pairs_hook=_table, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip()
        if not rest or (error.msg.startswith("Unterminated") and "\n" not in rest):
            raise faults.fatal(error.lineno, "json_unfinished") from None
        near = brief(rest[:100].partition("\n")[0])
        raise faults.fatal(error.lineno, "record_not_json", text=near, reason=error.msg) from None
    except ValueError:
        raise faults.fatal(None, "number_too_long") from None
    except RecursionError:
        raise faults.fatal(None, "file_too_deep", deepest=DEEPEST) from None
    if _too_deep(data):
        raise faults.fatal(None, "file_too_deep", deepest=DEEPEST)
    faults.line_of = _Lines(text).line_of
    return data


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        table[RepeatedKey(key) if key in table else key] = value
    return table


def _too_deep(data: object) -> bool:
    level = [data]
    for _ in range(DEEPEST + 1):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    return bool(level)


class _Lines:
    """Walks a valid document again, but only along the way to a fault."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.decoder = json.JSONDecoder()
        self.children = cache(self._children)

    def line_of(self, spot: Spot) -> int:
        start = self._next(0)
        for step in spot:
            key = str(step) if isinstance(step, RepeatedKey) else step
            start = self.children(start).get(key, start)
        return self.text.count("\n", 0, start) + 1

    def _children(self, start: int) -> dict[str | int, int]:
        """Where each value starts, in the table or list that starts here."""
        opener = self.text[start]
        children: dict[str | int, int] = {}
        at = self._next(start + 1)
        while opener in "[{" and self.text[at] not in "]}":
            key, at = self._read(at) if opener == "{" else (len(children), at)
            children[key] = at
            _, at = self._read(at)
        return children

    def _read(self, at: int) -> tuple[Any, int]:
        value, end = self.decoder.raw_decode(self.text, at)
        return value, self._next(end)

    def _next(self, at: int) -> int:
        gap = BETWEEN_VALUES.match(self.text, at)
        return gap.end() if gap else at
