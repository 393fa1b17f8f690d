"""Names that can be told apart."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from paddlestar.tables import limits

UNSEEN_CATEGORIES = ("Cc", "Cf", "Me", "Mn")  # controls, and marks that have no letter to join
BLANK_LETTERS = "\u115f\u1160\u2800"  # Hangul's fillers and Braille's space


def look_of(name: str) -> str:
    """What a reader sees of a name, whatever its case and spacing."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    seen = (
        each
        for each in letters
        if unicodedata.category(each) not in UNSEEN_CATEGORIES and each not in BLANK_LETTERS
    )
    return " ".join("".join(seen).split())


def distinct(name: str, others: Iterable[str | None]) -> str:
    """The name, with a number if it looks like another's. One that shows nothing is replaced."""
    taken = {look_of(other) for other in others if other}
    stem = name if look_of(name) else "Player"
    if look_of(stem) not in taken:
        return stem
    numbered = (f"{stem[: limits.NAME_LENGTH - 2]} {number}" for number in count(2))
    return next(each for each in numbered if look_of(each) not in taken)
