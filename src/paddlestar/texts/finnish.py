"""Inflects a Finnish name that nobody has seen before, by the rules that most names follow."""

import re

VOWELS = "aeiouyäöå"
WEAKENS = {"kk": "k", "pp": "p", "tt": "t", "nk": "ng"}  # Pekka, Pekan
WEAK_ENDINGS = {
    "genitive": "n",
    "inessive": "ssa",
    "elative": "sta",
    "adessive": "lla",
    "ablative": "lta",
    "allative": "lle",
    "translative": "ksi",
}


def cases(name: str) -> dict[str, str]:
    """The name in each case that the texts use, but for the nominative."""
    stem = _stem(name)
    weak = re.sub(rf"(kk|pp|tt|nk)(?=[{VOWELS}]$)", lambda pair: WEAKENS[pair[0]], stem)
    forms = {case: (weak, ending) for case, ending in WEAK_ENDINGS.items()}
    forms["illative"] = (stem, _illative_ending(stem))
    if name.endswith(("nen", "mies")):
        forms["partitive"] = (re.sub("nen$", "s", name), "ta")
    else:
        forms["partitive"] = (stem, "ta" if _ends_long(stem) else "a")
    a = "a" if _has_back_vowels(name) else "ä"
    return {
        case: start + (ending if case == "illative" else ending.replace("a", a))
        for case, (start, ending) in forms.items()
    }


def _stem(name: str) -> str:
    if name.endswith("nen"):
        return name[:-3] + "se"
    if name.endswith("mies"):
        return name[:-1] + "he"
    if name[-1] in VOWELS:
        return name
    return name + ("i" if name[-1].islower() else ":")


def _ends_long(stem: str) -> bool:
    return re.search(f"(?:([{VOWELS}])\\1|[{VOWELS}]i|uo|yö)$", stem) is not None


def _illative_ending(stem: str) -> str:
    if stem.endswith(":"):
        return "een"
    if stem[-2:] == stem[-1] * 2 and len(re.findall(f"[{VOWELS}]+", stem.lower())) > 1:
        return "seen"
    return f"h{stem[-1]}n" if _ends_long(stem) else f"{stem[-1]}n"


def _has_back_vowels(name: str) -> bool:
    """Endings agree with the last vowel of the last word that is not an e or an i."""
    telling = re.findall("[aouäöy]", re.split("[ -]", name.lower())[-1])
    return bool(telling) and telling[-1] in "aou"
