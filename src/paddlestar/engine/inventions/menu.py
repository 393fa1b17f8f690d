"""What the editor is told of a vocabulary, so that it offers only what can be said."""

from __future__ import annotations

from typing import Any, TypedDict

from paddlestar.engine.data import Json
from paddlestar.engine.inventions.lexicon import Lexicon
from paddlestar.engine.inventions.words import Part


class PartView(TypedDict):
    key: str
    kind: str
    usual: Any
    low: int
    high: int
    among: str
    only: list[str]  # if not all of that list will do


class WordView(TypedDict):
    role: str
    label: str
    value: PartView
    more: list[PartView]
    needs: list[str]


class MomentView(TypedDict):
    key: str
    label: str
    gives: list[str]


class NameView(TypedDict):
    spelling: str
    text: str


class Idea(TypedDict):
    """Inventions to begin from. A string that begins with `@` stands for that text."""

    key: str
    picture: str
    inventions: list[Json]


class Menu(TypedDict):
    kinds: dict[str, list[PartView]]
    moments: list[MomentView]
    words: list[WordView]
    lists: dict[str, list[NameView]]
    ideas: list[Idea]
    art: str


def menu(lexicon: Lexicon, ideas: list[Idea], art: str = "") -> Menu:
    vocabulary, text = lexicon.vocabulary, lexicon.text
    return {
        "kinds": {k: [_part(each) for each in v.values()] for k, v in vocabulary.kinds.items()},
        "moments": [
            {"key": key, "label": text(f"when.{key}.label"), "gives": sorted(each.gives)}
            for key, each in vocabulary.moments.items()
        ],
        "words": [
            {
                "role": word.role,
                "label": text(f"{word.key}.label"),
                "value": _part(word.value),
                "more": [_part(each) for each in word.more.values()],
                "needs": sorted(word.needs),
            }
            for word in vocabulary.words.values()
        ],
        "lists": {
            among: [{"spelling": name.spelling, "text": name.text} for name in names.values()]
            for among, names in lexicon.lists.items()
        },
        "ideas": ideas,
        "art": art,
    }


def _part(part: Part) -> PartView:
    return {
        "key": part.key,
        "kind": part.kind,
        "usual": part.default,
        "low": part.low,
        "high": part.high,
        "among": part.among,
        "only": list(part.choices) if part.among in ("who", "how") else [],
    }
