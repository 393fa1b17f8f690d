"""What happened, as data. The log, the animation and the terminal all read the same events."""

import re
from dataclasses import dataclass, fields
from functools import cache

from mypy_extensions import mypyc_attr

from paddlestar.engine.data import Json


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

    def to_json(self) -> Json:
        return {"kind": self.kind} | {each.name: getattr(self, each.name) for each in fields(self)}


@cache
def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
