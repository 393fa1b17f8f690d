"""Gathers the texts, which lie in TOML files beside the code that they belong to."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "fi", "sv")
PACKAGE = Path(__file__).parent.parent
GATHERED = "texts.json"  # only in the browser edition, where reading the TOML takes a second


def catalogue(language: str) -> dict[str, str]:
    """Every text of one language, by its dotted key."""
    return _catalogues()[language]


def add_texts(texts: Mapping[str, Mapping[str, str]]) -> None:
    """Takes in texts from outside the package, by language."""
    for language, added in texts.items():
        catalogue(language).update(added)


def texts_under(folder: Path) -> dict[str, dict[str, str]]:
    """By language. English stands in for a text that is missing."""
    found: dict[str, dict[str, str]] = {language: {} for language in LANGUAGES}
    for file in sorted(folder.rglob("*.toml")):
        for path, text in _leaves(tomllib.loads(file.read_text("utf-8")), ()):
            found[path[-1]][".".join(path[:-1])] = text
    return {language: found["en"] | own for language, own in found.items()}


@cache
def _catalogues() -> dict[str, dict[str, str]]:
    gathered = resources.files("paddlestar") / GATHERED
    return json.loads(gathered.read_bytes()) if gathered.is_file() else texts_under(PACKAGE)


def _leaves(table: dict[str, Any], path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*path, name))
        else:
            yield (*path, name), value
