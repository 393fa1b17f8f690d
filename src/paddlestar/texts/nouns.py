"""Puts a rule set's own word for a common noun, such as a kind of token, into the texts.

The text `<game>.noun.<key>` lists the usual word's forms, each as `form=word`. The new word's are
made by the common rules of the language, so an irregular one may come out a little wrong.
"""

import re

from paddlestar.texts.finnish import cases

VOWEL = re.compile("[aeiou]", re.IGNORECASE)


def as_object(language: str, noun: str) -> str:
    """One of it, as in "gets a map"."""
    if language == "fi":
        return cases(noun)["genitive"]
    if language == "en" and not re.match("(a|an|the) ", noun, re.IGNORECASE):
        return f"{'an' if VOWEL.match(noun) else 'a'} {noun}"
    return noun


def rewordings(language: str, usual_forms: str, new: str) -> dict[str, str]:
    """Each way of writing the usual word, with the same for the new one."""
    forms = _forms(language, new[0].lower() + new[1:] if new[1:].islower() else new)
    wordings = {}
    for form, _, old in (each.partition("=") for each in usual_forms.split(", ")):
        wordings[old] = forms[form]
        if form == "one" and language == "fi":
            wordings |= {word: forms[case] for case, word in cases(old).items()}
    return wordings | {_capital(old): _capital(word) for old, word in wordings.items()}


def _forms(language: str, noun: str) -> dict[str, str]:
    if language == "fi":
        forms = cases(noun)
        many = forms["genitive"][:-1] + "t"
        return forms | {"one": noun, "many": many}
    if language == "sv":
        stem, ends = (noun[:-1], ("or", "an")) if noun.endswith("a") else (noun, ("", "en"))
        the = noun + "n" if noun.endswith("e") else stem + ends[1]
        return {
            "one": noun,
            "many": stem + ends[0],
            "the": the,
            "give": f"ge {noun}",
            "gives": f"ger {noun}",
            "given": f"gett {noun}",
        }
    many = re.sub("(?<=[^aeiou])y$", "ie", noun) + (
        "es" if re.search("([sxo]|[cs]h)$", noun) else "s"
    )
    return {"one": noun, "a": as_object(language, noun), "many": many}


def _capital(word: str) -> str:
    return word[0].upper() + word[1:]
