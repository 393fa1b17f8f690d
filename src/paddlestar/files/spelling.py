"""What people type for a name, a switch or a number.

Each reader gives back what it cannot make out, so that the engine's own check words the refusal.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import lru_cache

from paddlestar.engine.settings import BY_SEAT, Setting
from paddlestar.errors import RulesError, brief
from paddlestar.texts import LANGUAGES, catalogue
from paddlestar.texts.switch_words import NO, YES

POUND_SIGN = re.compile(r"\A(?:£|gbp) ?| ?(?:£|gbp|pounds?|puntaa?|pund)\Z")
THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[ ,'’]\d{3})+(?:[.,]\d\d?)?")
DECIMAL = re.compile(r"[+-]?\d+(?:\.\d+|,\d\d?)?(?:e[+-]?\d\d?)?")
POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
LONGEST_NUMBER = 40
THOUSANDS_OR_TWO = re.compile(r"(?<!\d)[1-9]\d?[, ]\d{3}(?!\d)")
RANGE = re.compile(r"\b(\d) ?[-–] ?(\d)\b")


def plain(text: str) -> str:
    """In lower case, with ordinary characters and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def bare(name: str) -> str:
    """What `Start-Money`, `start money` and `start_money` have in common."""
    return re.sub(r"[\s_.\u2010-\u2015\u200b\ufeff-]", "", plain(name))


def named(word: object, names: Iterable[str], *text_keys: str) -> object:
    """The name that a word stands for, also by one of its texts in any language."""
    if not isinstance(word, str):
        return word
    return _spellings(tuple(names), text_keys).get(_unaccented(word), word)


@lru_cache(maxsize=32)
def _spellings(names: tuple[str, ...], text_keys: tuple[str, ...]) -> dict[str, str]:
    translations = {
        _unaccented(text): name
        for name in names
        for key in text_keys
        for language in LANGUAGES
        if (text := catalogue(language).get(key.format(name)))
    }
    return translations | {_unaccented(name): name for name in names}


def _unaccented(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", bare(word)))


def as_choice(game: str, setting: Setting, value: object) -> object:
    """A place, a character or a rule."""
    if isinstance(value, str) and value not in setting.choices:
        for spelling in (plain, _unaccented):
            for name, choice in setting.also_called:
                if spelling(name) == spelling(value) and choice in setting.choices:
                    return choice
    texts = [f"{game}.{form}" for form in ("token.{}.name", "{}.name", "{}.the", "place.{}.name")]
    return value if value in setting.choices else named(value, setting.choices, *texts)


def by_own_names(setting: Setting, value: object, names: Mapping[str, str]) -> object:
    """What `as_value` left unknown may go by a name that the rule set itself gives."""
    if isinstance(value, list):
        return [by_own_names(setting, each, names) for each in value]
    if not isinstance(value, str) or value in setting.choices:
        return value
    bearers = {key: name for key, name in names.items() if key in setting.choices}
    meant = [key for key, name in bearers.items() if plain(name) == plain(value)] or [
        key for key, name in bearers.items() if _unaccented(name) == _unaccented(value)
    ]
    if len(meant) > 1:
        raise RulesError("ambiguous_name", value=brief(value), meant=meant)
    return meant[0] if meant else value


def as_value(game: str, setting: Setting, value: object) -> object:
    match setting.kind:
        case "switch":
            return as_switch(value)
        case "number" | "pounds":
            return as_number(value, pounds=setting.kind == "pounds")
        case "seats":
            return as_numbers(value)
        case kind if kind in BY_SEAT:
            unclear = isinstance(value, str) and THOUSANDS_OR_TWO.search(value)
            return value if unclear else as_numbers(value, pounds=kind == "seat_pounds")
        case "faces":
            return as_numbers(
                RANGE.sub(_counted, value) if isinstance(value, str) else _listed(value)
            )
        case "place":
            return as_choice(game, setting, value)
        case _:
            return value


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _counted(found: re.Match[str]) -> str:
    """`4-6` is `4 5 6`."""
    return " ".join(map(str, range(int(found[1]), int(found[2]) + 1))) or found[0]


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


def as_numbers(value: object, *, pounds: bool = False) -> object:
    """A list, which may also be typed as `2, 0, 1`."""
    items = re.findall(r"[^\s,;\[\]]+", value) if isinstance(value, str) else value
    return [as_number(item, pounds=pounds) for item in items] if isinstance(items, list) else value
