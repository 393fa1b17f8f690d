"""Finds the new names in a rule set that are legal, but can hardly be what was meant."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from paddlestar.texts.catalogue import LANGUAGES, catalogue
from paddlestar.texts.switch_words import NO, YES
from paddlestar.texts.voice import Voice, verbatim


def name_warnings(
    game: str,
    language: str,
    names: Mapping[str, str],
    nameable: Sequence[str],
    settings: Collection[str],
) -> dict[str, str]:
    """Each warning's key, which is the same in every language, and its text."""
    warnings = {}
    for kind, name, keys in _doubts(game, names, nameable, settings):
        usual = [_usual(game, language, key) for key in keys]
        text = Voice(language).say(f"warning.{kind}", {"name": name, "usual": usual})
        warnings[f"{game}.warning.{kind}.{keys[0]}"] = verbatim(text)
    return warnings


def _doubts(
    game: str, names: Mapping[str, str], nameable: Sequence[str], settings: Collection[str]
) -> Iterator[tuple[str, str, list[str]]]:
    for key, name in names.items():
        if key in settings and name.casefold() in YES | NO:
            yield "switch_as_name", name, [key]
        namesakes = [
            other
            for other in nameable
            if _is_place(game, other) == _is_place(game, key)
            and name.casefold() in _called(game, names, other)
        ]
        if len(namesakes) > 1:
            yield "same_name", name, namesakes


def _called(game: str, names: Mapping[str, str], key: str) -> set[str]:
    if key in names:
        return {names[key].casefold()}
    return {_usual(game, language, key).casefold() for language in LANGUAGES}


def _is_place(game: str, key: str) -> bool:
    return f"{game}.place.{key}.name" in catalogue("en")


def _usual(game: str, language: str, key: str) -> str:
    text = f"{game}.place.{key}.name" if _is_place(game, key) else f"{game}.{key}.name"
    return catalogue(language).get(text) or catalogue(language).get(f"{game}.token.{key}.name", key)
