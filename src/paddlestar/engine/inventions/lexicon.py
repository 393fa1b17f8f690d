"""The names that one rule set's inventions can use: the game's, and their own."""

from __future__ import annotations

from difflib import get_close_matches
from typing import Final

from paddlestar.engine.data import Json
from paddlestar.engine.inventions.grammar import nearest, words_in
from paddlestar.engine.inventions.words import (
    CHANGES,
    WHO,
    Part,
    Vocabulary,
    fault,
    rule_key,
)
from paddlestar.engine.settings import LONGEST_NAME
from paddlestar.errors import brief
from paddlestar.texts import Voice

THINGS: Final = "things"
MOST_THINGS: Final = 10
RANKS: Final = ("richest", "poorest")


class Name:
    """`key` is its id in the game, and `text` the key of what it is called.

    A thing also has the text `one`, for one of it as the object of a sentence.
    """

    def __init__(self, spelling: str, key: str, number: int, text: str) -> None:
        self.spelling = spelling
        self.key = key
        self.number = number
        self.text = self.one = text

    def counted(self, count: int) -> str:
        return self.one if count == 1 else self.text


class Lexicon:
    """A game's subclass adds its lists, and then calls `add_things`."""

    def __init__(self, vocabulary: Vocabulary, inventions: list[Json]) -> None:
        self.vocabulary = vocabulary
        self.game = vocabulary.game
        self.inventions = inventions
        self.lists: dict[str, dict[str, Name]] = {}
        self.things: list[Name] = []  # those that the inventions have made up
        self.thing_pictures: list[str] = []
        for among, keys in (("who", WHO), ("from", WHO), ("how", CHANGES), ("ranks", RANKS)):
            self.add_words(among, list(keys))
        _refuse_namesakes(inventions)

    def add(self, among: str, spelling: str, text: str, number: int = 0, key: str = "") -> Name:
        name = Name(spelling, key or spelling, number, text)
        return self.lists.setdefault(among, {}).setdefault(spelling.casefold(), name)

    def add_words(self, among: str, keys: list[str]) -> None:
        for number, key in enumerate(keys):
            self.add(among, key, self.text(f"{among}.{key}"), number)

    def add_own(self, among: str, kind: str, first: int = 0) -> None:
        """The inventions of that kind, numbered from `first`."""
        for number, (place, each) in enumerate(self.of_kind(kind), first):
            key = rule_key(place)
            if self.add(among, each["name"], f"{self.game}.{key}.name", number, key).key != key:
                raise fault("custom_usual_name", place, name=each["name"], path=["name"])

    def add_things(self) -> None:
        """A thing is made up by letting someone gain it. Its number follows the game's own."""
        known = self.lists.setdefault(THINGS, {})
        for place, each in enumerate(self.inventions, 1):
            for word, clause in words_in(self.vocabulary, each, "then"):
                if word.key == "gain" and clause["gain"].casefold() not in known:
                    self._add_thing(clause["gain"], place, each)

    def of_kind(self, kind: str) -> list[tuple[int, Json]]:
        return [(n, each) for n, each in enumerate(self.inventions, 1) if each.get("kind") == kind]

    def find(self, part: Part, spelling: str, number: int, path: list[object]) -> Name:
        known = self.lists.get(part.among, {})
        if (name := known.get(spelling.casefold())) is None:
            hint = nearest(spelling, [each.spelling for each in known.values()])
            details = {"key": part.key, "value": brief(spelling), "path": path} | hint
            raise fault("custom_unknown", number, **details)
        return name

    def text(self, key: str) -> str:
        """The game's own text for a word, or else the one that all games share."""
        own = f"{self.game}.word.{key}"
        return own if Voice().knows(own) else f"word.{key}"

    def say(self, voice: Voice, among: str, name: Name, form: str = "name") -> str:
        """A place may have the forms `to` and `in` too."""
        return voice.say(name.one if form == "one" else name.text)

    def _add_thing(self, spelling: str, place: int, invention: Json) -> None:
        usual = [each.spelling for each in self.lists[THINGS].values() if each not in self.things]
        for near in get_close_matches(spelling.casefold(), usual, n=1, cutoff=0.85):
            details = {"key": "gain", "value": brief(spelling), "hint": "hint.near", "near": near}
            raise fault("custom_unknown", place, path=["then"], **details)
        if len(self.things) == MOST_THINGS or len(spelling) > LONGEST_NAME:
            limits = {"most": MOST_THINGS, "longest": LONGEST_NAME}
            raise fault("custom_too_many_things", place, path=["then"], **limits)
        key, number = f"thing_{len(self.things) + 1}", len(self.lists[THINGS])
        self.things.append(self.add(THINGS, spelling, f"{self.game}.{key}.name", number, key))
        self.things[-1].one = f"{self.game}.{key}.one"
        self.thing_pictures.append(invention.get("picture", ""))


def _refuse_namesakes(inventions: list[Json]) -> None:
    names = [each["name"].casefold() for each in inventions]
    for index, name in enumerate(names):
        if name in names[:index]:
            raise fault("custom_same_name", index + 1, name=inventions[index]["name"])
