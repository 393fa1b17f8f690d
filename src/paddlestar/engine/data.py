"""Plain data, as it crosses the engine's border. Each game's `wire` module types its own."""

from collections.abc import Mapping
from typing import Annotated, Any, NotRequired, TypedDict

Json = dict[str, Any]
Settings = dict[str, Any]
View = Mapping[str, Any]  # any game's, for code that only passes it on
EventJson = Annotated[dict[str, Any], "event"]  # the mark tells the page's types what it holds


class Offer(TypedDict):
    """A move as a person needs it. A game adds its prices, odds and previews."""

    move: str
    verb: str
    rule: str
    why: NotRequired[str]  # it cannot be made: the key of a text that takes these fields
    by_hand: NotRequired[bool]  # it is never played for a person, even as their only move


class Chapter(TypedDict):
    """A rule in force. The texts `<game>.<rule>.name` and `<game>.<rule>.text` take `values`."""

    rule: str
    group: str
    values: Json
    pictures: list[str]
