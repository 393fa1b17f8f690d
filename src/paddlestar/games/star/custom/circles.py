"""Rules that could carry a player round and round, whatever has happened in the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddlestar.engine.inventions.sentences import Invention
from paddlestar.engine.inventions.words import SELF, fault
from paddlestar.games.star.rule import StarRule
from paddlestar.games.star.space import NOWHERE, Space

if TYPE_CHECKING:
    from paddlestar.games.star.rulebook import StarRulebook

Trail = list[tuple[Space, Invention]]


def ride(invention: Invention) -> Space:
    """Where a rule carries whoever meets it, if it asks only where they are and who."""
    is_fixed = not invention.uses and not invention.is_special and invention.when == "arrives"
    for each in invention.conditions:
        is_fixed = is_fixed and (each is invention.where() or each.word.key == "character")
    ends = [each.number for each in invention.effects_of("carry_to") if each.who == SELF]
    return ends[0] if is_fixed and len(ends) == 1 else NOWHERE


def rides(inventions: list[Invention], character: str) -> list[Invention]:
    """Of one space's rules, up to the first that is sure to carry that character away."""
    found = []
    for each in inventions:
        asked = [it for it in each.conditions if it.word.key == "character"]
        concerns = all((character in it.keys) != it.is_negated for it in asked)
        if ride(each) != NOWHERE and concerns and each.owner in ("", character):
            found.append(each)
            if each.faces is None or len(each.faces) == 6:
                break
    return found


def refuse_circles(book: StarRulebook, arriving: list[list[Invention]]) -> None:
    for character in [rule.key for rule in book.characters] or [""]:
        carrying, safe = [rides(each, character) for each in arriving], set[Space]()
        for space in range(len(arriving)):
            _follow(book, carrying, space, [], safe)


def _follow(
    book: StarRulebook,
    carrying: list[list[Invention]],
    space: Space,
    trail: Trail,
    safe: set[Space],
) -> None:
    """Every way of being carried on from the space, to which `trail` has led."""
    passed = [at for at, _ in trail]
    if space in passed:
        circle = [each for _, each in trail[passed.index(space) :]]
        raise fault("circle", circle[-1].place, names=[each.name for each in circle])
    if space not in safe:
        for each in carrying[space]:
            _follow(book, carrying, _landing(book, ride(each)), [*trail, (space, each)], safe)
        safe.add(space)


def _landing(book: StarRulebook, space: Space) -> Space:
    rules: list[StarRule] = book.rules
    for rule in rules:
        if rule.diversion(space) != space:
            return rule.diversion(space)
    return space
