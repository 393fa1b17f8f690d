"""What happened, as data. The log, the animation and the terminal all read the same events."""

import re
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from mypy_extensions import mypyc_attr

from paddlestar.engine.data import EventJson


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass
class Event:
    """Something that everyone at the table may know: an event never holds a secret.

    Fields are JSON-ready, and `rule` names the rule that did it.
    """

    rule: str

    @property
    def kind(self) -> str:
        return snake_case(type(self).__name__)

    def to_json(self) -> EventJson:
        kind: Any = type(self)
        return {"kind": self.kind} | {name: getattr(self, name) for name in _fields_of(kind)}


@cache
def _fields_of(kind: Any) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind))


@cache
def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
