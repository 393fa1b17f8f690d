"""House rules from other packages. Only an installed entry point is ever imported."""

from __future__ import annotations

import dataclasses
import logging
import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Final

from paddlestar.engine.listing import PLUGINS, Listing
from paddlestar.texts import LANGUAGES
from paddlestar.texts.catalogue import add_texts

ENTRY_POINTS: Final = "paddlestar.rules"
GIVEN_BY_THE_GAME: Final = ("key", "book", "part_of", "listed_under")
LIKENESS: Final = 0.7  # of a misspelt hook to the right one

logger: Final = logging.getLogger("paddlestar")


def plugins_of(game: str) -> list[Listing]:
    """Each is under the switch `package:rule`, and is off unless a rule set names it."""
    return [plugin for plugin in _installed() if game == plugin.kind.GAME]


@cache
def _installed() -> list[Listing]:
    """A broken plug-in is reported and left out, so that it cannot stop the other games."""
    plugins = []
    entries = {_key(entry): entry for entry in entry_points(group=ENTRY_POINTS)}
    for key in sorted(entries):
        try:
            plugin = _listed(key, entries[key].load())
            add_texts({language: _texts(plugin, language) for language in LANGUAGES})
        except Exception as error:  # noqa: BLE001
            logger.warning("The plug-in %s is left out: %r", key, error)
        else:
            plugins.append(plugin)
    return plugins


def _key(entry: EntryPoint) -> str:
    """With no dots, since one sets a rule's numbers apart from its switch."""
    package = "" if entry.dist is None else re.sub(r"[-_.]+", "-", entry.dist.name)
    return f"{package}:{entry.name.replace('.', '_')}".lower()


def _listed(key: str, kind: Any) -> Listing:
    _check_class(kind)
    if "__dataclass_fields__" not in vars(kind):
        kind = dataclasses.dataclass(kind)
    for each in dataclasses.fields(kind):
        if "kind" not in each.metadata:
            raise TypeError(f"declare `{each.name}` with setting(), pounds() or switch()")
    plugin = Listing(kind, PLUGINS, switch=False, key=key)
    for number in plugin.numbers:
        number.checked(number.default)
    _warn_of_misspelt_hooks(key, kind)
    return plugin


def _warn_of_misspelt_hooks(key: str, kind: Any) -> None:
    """A method whose name is near that of one which the class does not override."""
    base = next(each for each in kind.__mro__ if each.__module__.startswith("paddlestar."))
    hooks = [name for name in dir(base) if callable(getattr(base, name)) and name[0] != "_"]
    unused = [name for name in hooks if getattr(kind, name) is getattr(base, name)]
    for name in sorted(set(dir(kind)) - set(dir(base))):
        is_method = callable(getattr(kind, name)) and name[0] != "_"
        if is_method and (near := get_close_matches(name, unused, 1, LIKENESS)):
            message = "The game never calls `%s` of the plug-in %s. Did you mean `%s`?"
            logger.warning(message, name, key, near[0])


def _texts(plugin: Listing, language: str) -> dict[str, str]:
    """What the class's `texts` leave out is in English, or made from the code's own names."""
    texts = {"name": _spelt_out(plugin.key.partition(":")[2]), "text": ""}
    texts |= {f"setting.{each.name}": _spelt_out(each.name) for each in plugin.numbers}
    for key, text in getattr(plugin.kind, "texts", {}).items():
        texts[key] = text.get(language) or text["en"] if isinstance(text, Mapping) else text
    return {f"{plugin.kind.GAME}.{plugin.key}.{key}": text for key, text in texts.items()}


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
