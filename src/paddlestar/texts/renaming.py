"""Puts a rule set's own names for places, characters and rules into the texts."""

import re
from collections.abc import Mapping

from paddlestar.texts.catalogue import catalogue
from paddlestar.texts.finnish import cases
from paddlestar.texts.nouns import rewordings
from paddlestar.texts.voice import verbatim

PREPOSITIONS = {
    "en": {"to": "to", "in": "in", "near": "near"},
    "sv": {"to": "till", "in": "i", "near": "nära"},
}
TITLE = re.compile(r"\A(?:the|dr\.|doktor|tohtori) ", re.IGNORECASE)


def renamed(game: str, language: str, names: Mapping[str, str]) -> dict[str, str]:
    """The game's texts that change. A place or a character is renamed wherever it is mentioned."""
    texts = catalogue(language)
    wordings: dict[str, str] = {}
    headings: dict[str, str] = {}
    for key, name in names.items():
        if f"{game}.place.{key}.name" in texts:
            wordings |= place_wordings(language, f"{game}.place.{key}", verbatim(name))
        elif f"{game}.noun.{key}" in texts:
            wordings |= rewordings(language, texts[f"{game}.noun.{key}"], verbatim(name))
        elif f"{game}.{key}.the" in texts:
            for form in ("name", "the"):
                wordings |= _of_name(language, texts[f"{game}.{key}.{form}"], verbatim(name))
        else:
            headings[f"{game}.{key}.name"] = verbatim(name)
    return _reworded(game, texts, wordings) | headings


def _reworded(game: str, texts: Mapping[str, str], wordings: Mapping[str, str]) -> dict[str, str]:
    if not wordings:
        return {}
    longest_first = "|".join(map(re.escape, sorted(wordings, key=len, reverse=True)))
    mention = re.compile(rf"(?<![{{.:])\b(?:{longest_first})\b")  # and not a blank's name
    changed = {}
    for key, text in texts.items():
        if game in key.split(".") and mention.search(text):
            changed[key] = mention.sub(lambda found: wordings[found[0]], text)
    return changed


def _of_name(language: str, old: str, new: str) -> dict[str, str]:
    """Each way of writing the old name, with the same for the new."""
    wordings = {}
    for each in (old, TITLE.sub("", old)):
        wordings[each] = new
        if language == "en":
            wordings |= {f"the {each}": new, f"The {each}": new}
        elif language == "sv":
            wordings[f"{each}s"] = new if new.endswith(("s", "x", "z")) else f"{new}s"
        elif language == "fi":
            wordings |= dict(zip(cases(each).values(), cases(new).values(), strict=True))
    return wordings


def place_forms(language: str, name: str) -> dict[str, str]:
    """A place's name in each form that the sentences need."""
    if language == "fi":
        forms = cases(name)
        near = f"{forms['genitive']} lähelle"
        return {"name": name, "to": forms["illative"], "in": forms["inessive"], "near": near}
    prepositions = PREPOSITIONS.get(language, PREPOSITIONS["en"])
    return {"name": name} | {form: f"{word} {name}" for form, word in prepositions.items()}


def place_wordings(language: str, key: str, new: str) -> dict[str, str]:
    """Each way of mentioning the place whose texts are under `key`, with the same for the new."""
    texts = catalogue(language)
    wordings = _of_name(language, texts[f"{key}.name"], new)
    if language == "fi":
        wordings[texts[f"{key}.near"].removesuffix(" lähelle")] = cases(new)["genitive"]
    phrases = place_forms(language, new)
    return wordings | {texts[f"{key}.{form}"]: phrase for form, phrase in phrases.items()}
