"""What a rule is in every game. A game's subclass adds the questions that the game asks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from paddlestar.engine.move import Move

if TYPE_CHECKING:
    from paddlestar.engine.rulebook import Rulebook

B = TypeVar("B", bound="Rulebook")
G = TypeVar("G")  # the game
P = TypeVar("P")  # a player: the game's own class, or a seat's number
M = TypeVar("M", bound=Move)

Earlier = tuple[Any, ...]  # classes of rules, and names of groups

NEVER_PLAYED: Final = -1000.0


@mypyc_attr(allow_interpreted_subclasses=True)
class Chooser(Generic[G, P, M]):
    """What puts moves before a player: a rule, or a step that is half done.

    It lists the moves that a person would expect, and `obstacle` says which are legal. So one
    piece of code both bars a move and tells the player why.
    """

    key: str  # the rule's name in settings, events and texts

    def obstacle(self, game: G, player: P, move: M) -> str:
        """Why the move cannot be made: the end of a text's key `<game>.why.*`, or empty."""
        return ""

    def cost(self, game: G, player: P, move: M) -> int:
        """In a game with money, what the player must pay. The game takes it before `play`."""
        return 0

    def describe(self, game: G, player: P, move: M, offer: Any) -> None:
        """Adds to the offer what else is shown of the move."""

    def play(self, game: G, player: P, move: M) -> None:
        raise NotImplementedError

    def move_worth(self, appraisal: Any, move: M) -> float:
        """How good the move is for a bot, in the unit of the game's `Appraisal`."""
        return NEVER_PLAYED


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule(Chooser[G, P, M], Generic[B, G, P, M]):
    """One paragraph of a rulebook: a dataclass whose fields are its settings.

    One instance serves every game with those settings, so what it remembers lies in a `Note`.
    """

    book: B
    listed_under: str  # its group

    def __reduce__(self) -> tuple[Any, ...]:
        return self.book.rule, (self.key,)

    def comes_after(self) -> Earlier:
        """Who must answer before it, wherever both answer a question."""
        return ()

    def needs(self) -> list[str]:
        """The switches without which this one is refused."""
        return []

    def prepare(self, book: B) -> None:
        """Finds places, builds tables and makes notes. Raises `RulesError` if it cannot."""

    def all_moves(self) -> Sequence[M]:
        """Every move that this rule, or a step of it, can ever offer."""
        return ()

    def pictures(self) -> list[str]:
        """The names of the drawings beside its heading."""
        return []


AnyRule = Rule[Any, Any, Any, Any]


def in_order(rules: list[AnyRule]) -> list[AnyRule]:
    """As they are listed, except that each waits for those that it comes after."""
    earlier = {rule.key: _earlier(rule, rules) for rule in rules}
    ordered: dict[str, AnyRule] = {}
    waiting = rules
    while waiting:
        ready = next((rule for rule in waiting if earlier[rule.key].issubset(ordered)), None)
        if ready is None:
            raise ValueError(f"These rules wait for each other: {[rule.key for rule in waiting]}")
        ordered[ready.key] = ready
        waiting = [rule for rule in waiting if rule is not ready]
    return list(ordered.values())


def _earlier(rule: AnyRule, rules: list[AnyRule]) -> set[str]:
    return {
        other.key
        for named in rule.comes_after()
        for other in rules
        if other is not rule
        and (other.listed_under == named if isinstance(named, str) else isinstance(other, named))
    }
