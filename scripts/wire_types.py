"""Writes the page's `wire.d.ts` files from the Python types: `python scripts/wire_types.py`.

It reads annotations, so it needs the uncompiled build.
"""

import json
from collections import abc
from dataclasses import fields
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from paddlestar.engine.data import View
from paddlestar.engine.event import Event, snake_case
from paddlestar.games.shelf import find_box, game_names

WEB = Path(__file__).parents[1] / "src/paddlestar/web"
HEADING = "// Made by scripts/wire_types.py from paddlestar.{}. Change that, and run the script.\n"
INVENTIONS = "paddlestar.engine.inventions"
PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
}

# The shell reads a game's own fields of nothing, so it is given none.
SHELL = """
export type View = Record<string, unknown>;

export type GameEvent = { kind: string; rule: string; version?: number } & TableEventFields;
"""


class Declarations:
    """Of one module's types, and of those that they mention."""

    def __init__(self, event: str) -> None:
        self.event = event
        self.by_name: dict[str, str] = {}

    def add_module(self, name: str) -> None:
        for each in vars(import_module(name)).values():
            if is_typeddict(each) and each.__module__ == name:
                self.add(each)

    def add(self, kind: Any, event_kind: str = "") -> str:
        first = f'  kind: "{event_kind}";\n' if event_kind else ""
        name = kind.__name__
        if name not in self.by_name:
            self.by_name[name] = ""
            optional = getattr(kind, "__optional_keys__", ())
            lines = [
                f"  {key}{'?' if key in optional else ''}: {self.written(hint)};\n"
                for key, hint in get_type_hints(kind, include_extras=True).items()
            ]
            self.by_name[name] = f"export type {name} = {{\n{first}{''.join(lines)}}};\n"
        return name

    def written(self, hint: Any) -> str:
        origin, inner = get_origin(hint), get_args(hint)
        if hint == View:
            return "View"
        if origin is Annotated:
            return self.event
        if origin is NotRequired:
            return self.written(inner[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, inner))
        if origin in (Union, UnionType):
            return " | ".join(map(self.written, inner))
        if origin in (list, abc.Sequence):
            return f"Array<{self.written(inner[0])}>"
        if origin is dict:
            return f"Record<string, {self.written(inner[1])}>"
        return self.add(hint) if is_typeddict(hint) else PLAIN[hint]

    def text(self) -> str:
        return "".join(f"\n{each}" for each in self.by_name.values())


def events_under(kind: type[Event], package: str) -> list[type[Event]]:
    """Not those that add nothing to a game's own base class: that one stands for them."""
    found = []
    for each in kind.__subclasses__():
        adds_nothing = kind is not Event and fields(each) == fields(kind)
        if each.__module__.startswith((package, INVENTIONS)) and not adds_nothing:
            found += [each, *events_under(each, package)]
    return sorted(found, key=lambda each: each.__name__)


def of_game(game: str) -> str:
    package, union = f"paddlestar.games.{game}", f"{game.title()}Event"
    types = Declarations(union)
    types.add_module(f"{package}.wire")
    kinds = {snake_case(each.__name__): each for each in events_under(Event, package)}
    members = [f"  {kind}: {types.add(each, kind)};\n" for kind, each in kinds.items()]
    return (
        HEADING.format(f"games.{game}")
        + types.text()
        + f"\nexport type Events = {{\n{''.join(members)}}};\n"
        + f"\nexport type {union} = Events[keyof Events];\n"
    )


def declarations() -> dict[Path, str]:
    types = Declarations("GameEvent")
    types.add_module("paddlestar.tables.wire")
    files = {WEB / "net/wire.d.ts": HEADING.format("tables.wire") + SHELL + types.text()}
    types = Declarations("never")
    types.add_module("paddlestar.groups.wire")
    files[WEB / "group/wire.d.ts"] = HEADING.format("groups.wire") + types.text()
    types = Declarations("never")
    types.add_module(f"{INVENTIONS}.menu")
    files[WEB / "editor/wire.d.ts"] = HEADING.format("engine.inventions.menu") + types.text()
    for game in game_names():
        if find_box(game).has_own_board:
            files[WEB / "boards" / game / "wire.d.ts"] = of_game(game)
    return files


if __name__ == "__main__":
    for file, text in declarations().items():
        file.write_text(text, "utf-8", newline="\n")
