"""Inventions that are legal, but can never matter."""

from paddlestar.engine.inventions.lexicon import Lexicon
from paddlestar.engine.inventions.sentences import Invention


def why_idle(lexicon: Lexicon, invention: Invention, inventions: list[Invention]) -> str:
    """The end of a text's key `word.idle.*`, or empty."""
    clauses = [clause for each in inventions for clause in each.all_conditions + each.effects]
    if invention.kind == "card" and not any(each.word.key == "draw" for each in clauses):
        return "card"
    asked = {key for each in clauses if each.word.key == "holds" for key in each.keys}
    given = {key for each in invention.effects_of("gain") for key in each.keys}
    return "thing" if any(thing.key in given - asked for thing in lexicon.things) else ""
