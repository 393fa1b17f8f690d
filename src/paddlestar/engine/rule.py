"""What a rule is in every game. A game's subclass adds the questions that the game asks.

Each game has its own classes for the game, a player and a move. They are `Any` here, because mypyc
cannot compile a dataclass that derives from a generic class.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

if TYPE_CHECKING:
    from paddlestar.engine.rulebook import Rulebook

Earlier = tuple[Any, ...]  # classes of rules, and names of groups

NEVER_PLAYED: Final = -1000.0


@mypyc_attr(allow_interpreted_subclasses=True)
class Chooser:
    """What puts moves before a player: a rule, or a step that is half done.

    It lists the moves that a person would expect, and `obstacle` says which are legal. So one
    piece of code both bars a move and tells the player why.
    """

    key: str  # the rule's name in settings, events and texts

    def obstacle(self, game: Any, player: Any, move: Any) -> str:
        """Why the move cannot be made: the end of a text's key `<game>.why.*`, or empty."""
        return ""

    def cost(self, game: Any, player: Any, move: Any) -> int:
        """In a game with money, what the player must pay. The game takes it before `play`."""
        return 0

    def describe(self, game: Any, player: Any, move: Any, offer: Any) -> None:
        """Adds to the offer what else is shown of the move."""

    def play(self, game: Any, player: Any, move: Any) -> None:
        raise NotImplementedError

    def move_worth(self, appraisal: Any, move: Any) -> float:
        """How good the move is for a bot, in the unit of the game's `Appraisal`."""
        return NEVER_PLAYED


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule(Chooser):
    """One paragraph of a rulebook: a dataclass whose fields are its settings.

    One instance serves every game with those settings, so what it remembers lies in a `Note`.
    """

    part_of: Rulebook  # a game's subclass has it as `book` too, with the game's own type
    listed_under: str  # its group

    def __reduce__(self) -> tuple[Any, ...]:
        return self.part_of.rule, (self.key,)

    def has_answer(self, question: str) -> bool:
        """Of a method that its class overrides. A home-made rule needs only some of them."""
        return True

    def comes_after(self) -> Earlier:
        """Who must answer before it, wherever both answer a question."""
        return ()

    def needs(self) -> list[str]:
        """The switches without which this one is refused."""
        return []

    def prepare(self, book: Any) -> None:
        """Finds places, builds tables and makes notes. Raises `RulesError` if it cannot."""

    def all_moves(self) -> Sequence[Any]:
        """Every move that this rule, or a step of it, can ever offer."""
        return ()

    def pictures(self) -> list[str]:
        """The names of the drawings beside its heading."""
        return []

    def is_silent(self) -> bool:
        """Whether it works without events of its own. The lab then never calls it rare."""
        return False


def in_order(rules: list[Rule]) -> list[Rule]:
    """As they are listed, except that each waits for those that it comes after."""
    earlier = {rule.key: _earlier(rule, rules) for rule in rules}
    ordered: dict[str, Rule] = {}
    waiting = rules
    while waiting:
        ready = next((rule for rule in waiting if earlier[rule.key].issubset(ordered)), None)
        if ready is None:
            raise ValueError(f"These rules wait for each other: {[rule.key for rule in waiting]}")
        ordered[ready.key] = ready
        waiting = [rule for rule in waiting if rule is not ready]
    return list(ordered.values())


def _earlier(rule: Rule, rules: list[Rule]) -> set[str]:
    return {
        other.key
        for named in rule.comes_after()
        for other in rules
        if other is not rule
        and (other.listed_under == named if isinstance(named, str) else isinstance(other, named))
    }
