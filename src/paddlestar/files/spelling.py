"""What people type for a name, a switch or a number.

Each reader gives back what it cannot make out, so that the engine's own check words the refusal.
"""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from paddlestar.engine.settings import Setting, brief
from paddlestar.errors import RulesError
from paddlestar.texts import LANGUAGES, catalogue

YES = {"true", "yes", "y", "on", "1", "kyllä", "päällä", "ja", "på"}
NO = {"false", "no", "n", "off", "0", "ei", "pois", "nej", "av"}
POUND_SIGN = re.compile(r"\A(?:£|gbp) ?| ?(?:£|gbp|pounds?|puntaa?|pund)\Z")
THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[ ,'’]\d{3})+(?:[.,]\d\d?)?")
DECIMAL = re.compile(r"[+-]?\d+(?:\.\d+|,\d\d?)?(?:e[+-]?\d\d?)?")
POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
LONGEST_NUMBER = 40


def plain(text: str) -> str:
    """In lower case, with ordinary characters and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def bare(name: str) -> str:
    """What `Start-Money`, `start money` and `start_money` have in common."""
    return re.sub(r"[\s_.\u2010-\u2015\u200b\ufeff-]", "", plain(name))


def named(word: object, names: Iterable[str], text_key: str) -> object:
    """The name that a word stands for, also by its text `text_key` in any language."""
    if not isinstance(word, str):
        return word
    by_spelling = {bare(name): name for name in names}
    if bare(word) in by_spelling:
        return by_spelling[bare(word)]
    for name in by_spelling.values():
        texts = (catalogue(language).get(text_key.format(name), name) for language in LANGUAGES)
        if bare(word) in map(bare, texts):
            return name
    return word


def as_value(setting: Setting, value: object) -> object:
    match setting.kind:
        case "switch":
            return as_switch(value)
        case "seats":
            return as_numbers(value)
        case _:
            return as_number(value, pounds=setting.kind == "pounds")


def as_switch(value: object) -> object:
    word = plain(str(value)) if isinstance(value, str) or value in (0, 1) else None
    return word in YES if word in YES | NO else value


def as_number(value: object, *, pounds: bool = False) -> object:
    if not isinstance(value, str) or len(value) > LONGEST_NUMBER:
        return value
    digits = POUND_SIGN.sub("", plain(value)) if pounds else plain(value)
    if POINT_OR_THOUSANDS.fullmatch(digits):
        raise RulesError("ambiguous_number", value=brief(value), digits=digits.replace(".", ""))
    if THOUSANDS.fullmatch(digits):
        digits = re.sub(r"[ ,'’](?=\d{3})", "", digits)
    if not DECIMAL.fullmatch(digits):
        return value
    number = Decimal(digits.replace(",", "."))
    return int(number) if number == int(number) else value


def as_numbers(value: object) -> object:
    """A list, which may also be typed as `2, 0, 1`."""
    items = re.findall(r"[^\s,;\[\]]+", value) if isinstance(value, str) else value
    return [as_number(item) for item in items] if isinstance(items, list) else value
