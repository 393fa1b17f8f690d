"""House rules from other packages. Only an installed entry point is ever imported."""

from __future__ import annotations

import dataclasses
import logging
import re
from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Final

from paddlestar.engine.data import Json, Settings
from paddlestar.engine.settings import Setting, declared
from paddlestar.texts import LANGUAGES
from paddlestar.texts.catalogue import add_texts

ENTRY_POINTS: Final = "paddlestar.rules"
GROUP: Final = "plugins"
GIVEN_BY_THE_GAME: Final = ("key", "book")


class Plugin:
    """A rule class, under the switch `package:rule`. It is off unless a rule set names it."""

    def __init__(self, key: str, kind: Any) -> None:
        _check_class(kind)
        self.key = key
        self.game: str = kind.GAME
        self.kind = kind if "__dataclass_fields__" in vars(kind) else dataclasses.dataclass(kind)
        for each in dataclasses.fields(self.kind):
            if "kind" not in each.metadata:
                raise TypeError(f"declare `{each.name}` with setting(), pounds() or switch()")
        self.numbers = declared(self.kind, key, f"{key}.", GROUP)
        self.settings = [Setting(key, key, "on", "switch", False, group=GROUP), *self.numbers]
        for number in self.numbers:
            number.checked(number.default)

    def chapter(self, settings: Settings) -> Json:
        values = {each.name: settings[each.key] for each in self.numbers}
        return {"rule": self.key, "group": GROUP, "values": values}

    def texts(self, language: str) -> dict[str, str]:
        """What the class's `texts` leave out is in English, or made from the code's own names."""
        texts = {"name": _spelt_out(self.key.partition(":")[2]), "text": ""}
        texts |= {f"setting.{each.name}": _spelt_out(each.name) for each in self.numbers}
        for key, text in getattr(self.kind, "texts", {}).items():
            texts[key] = text.get(language) or text["en"] if isinstance(text, Mapping) else text
        return {f"{self.game}.{self.key}.{key}": text for key, text in texts.items()}


def plugins_of(game: str) -> list[Plugin]:
    return [plugin for plugin in _installed() if plugin.game == game]


@cache
def _installed() -> list[Plugin]:
    """A broken plug-in is reported and left out, so that it cannot stop the other games."""
    plugins = []
    entries = {_key(entry): entry for entry in entry_points(group=ENTRY_POINTS)}
    for key in sorted(entries):
        try:
            plugin = Plugin(key, entries[key].load())
            add_texts({language: plugin.texts(language) for language in LANGUAGES})
        except Exception as error:  # noqa: BLE001
            logging.getLogger("paddlestar").warning("The plug-in %s is left out: %r", key, error)
        else:
            plugins.append(plugin)
    return plugins


def _key(entry: EntryPoint) -> str:
    """With no dots, since one sets a rule's numbers apart from its switch."""
    package = "" if entry.dist is None else re.sub(r"[-_.]+", "-", entry.dist.name)
    return f"{package}:{entry.name.replace('.', '_')}".lower()


def _check_class(kind: Any) -> None:
    if not isinstance(kind, type) or not hasattr(kind, "GAME"):
        raise TypeError("it is not a subclass of StarRule or NiagaraRule")
    for ancestor in kind.__mro__:
        if ancestor.__module__.startswith("paddlestar."):
            return
        # In the compiled build, such an attribute would hide the real one from Python alone.
        for name in GIVEN_BY_THE_GAME:
            if name in vars(ancestor):
                raise TypeError(f"`{name}` is set by the game, so the class must not define it")


def _spelt_out(name: str) -> str:
    return re.sub(r"[-_]", " ", name).capitalize()
