"""The ways in which rules' answers combine. A game declares each question as one of these.

A question is a method of the game's rule class, and a rule answers it by overriding the method.
`ask` costs about 60 ns more than a loop over `rules`, so a question that is asked at every move
is looped over where it is asked.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar, TypeVarTuple

R = TypeVar("R")  # the game's rule class
V = TypeVar("V")
Given = TypeVarTuple("Given")


class Question(Generic[R]):
    """`rules` are those that answer it, in their order. So a rule that is off costs nothing."""

    def __init__(self, rules: Sequence[R], method: Any) -> None:
        name: str = method.__name__
        self.name = name
        self.rules = [rule for rule in rules if _answers(rule, name, method)]


class Told(Question[R], Generic[R, *Given]):
    """All are told."""

    def __init__(self, rules: Sequence[R], method: Callable[[R, *Given], None]) -> None:
        super().__init__(rules, method)

    def tell(self, *given: *Given) -> None:
        for rule in self.rules:
            getattr(rule, self.name)(*given)


class Summed(Question[R], Generic[R, V, *Given]):
    """The answers are added up."""

    def __init__(self, rules: Sequence[R], method: Callable[[R, *Given], V]) -> None:
        super().__init__(rules, method)

    def ask(self, *given: *Given) -> V:
        total: Any = 0
        for rule in self.rules:
            total += getattr(rule, self.name)(*given)
        answer: V = total
        return answer


class Chained(Question[R], Generic[R, V, *Given]):
    """A value is passed along, and each may change it."""

    def __init__(self, rules: Sequence[R], method: Callable[[R, *Given, V], V]) -> None:
        super().__init__(rules, method)

    def ask(self, *given: *Given, start: V) -> V:
        value = start
        for rule in self.rules:
            value = getattr(rule, self.name)(*given, value)
        return value


class First(Question[R], Generic[R, V, *Given]):
    """The first answer wins, unless it is false, empty or nothing."""

    def __init__(self, rules: Sequence[R], method: Callable[[R, *Given], V]) -> None:
        super().__init__(rules, method)

    def ask(self, *given: *Given) -> V | None:
        for rule in self.rules:
            answer: V = getattr(rule, self.name)(*given)
            if answer:
                return answer
        return None

    def who(self, *given: *Given) -> R | None:
        """The rule whose answer wins."""
        for rule in self.rules:
            if getattr(rule, self.name)(*given):
                return rule
        return None


class Gathered(Question[R], Generic[R, V, *Given]):
    """The answers are lists, which are joined."""

    def __init__(self, rules: Sequence[R], method: Callable[[R, *Given], Iterable[V]]) -> None:
        super().__init__(rules, method)

    def ask(self, *given: *Given) -> list[V]:
        return [each for rule in self.rules for each in getattr(rule, self.name)(*given)]


def _answers(rule: Any, name: str, method: object) -> bool:
    found = getattr(type(rule), name)
    overrides = found is not method and callable(found)  # a plug-in's setting may have the name
    return overrides and bool(rule.has_answer(name))
