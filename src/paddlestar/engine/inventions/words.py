"""What an invention can say: moments, words, and the parts that they take."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from paddlestar.engine.settings import LONGEST_NAME, Setting
from paddlestar.errors import RulesError, brief

KEY: Final = "custom"
LONGEST_TEXT: Final = 200
MOST_CHOSEN: Final = 60

# Whom a clause is about.
SELF: Final = "self"
OTHER: Final = "other"
WHO: Final = (SELF, OTHER, "others", "everyone", "richest", "poorest", "next")

# What a moment gives, and a word may need. Any moment with another player in it gives `OTHER`.
INSTANT: Final = "instant"  # something happens, once
LASTING: Final = "lasting"  # something holds
OWN_TURN: Final = "own_turn"
CHOICE: Final = "choice"

ALWAYS: Final = "always"
CHOOSES: Final = "chooses"
CHANGES: Final = ("becomes", "more", "less", "at_most", "at_least", "percent")


@dataclass(frozen=True)
class Part(Setting):
    """A value in an invention. Besides a setting's kinds there are `text`, `flag` (only true),
    and `one` and `some`, whose values come from the list `among` of the rule set's `Lexicon`.
    Their `choices` are those that every rule set has.
    """

    among: str = ""

    def checked(self, value: object) -> Any:
        if self.kind == "flag" and value is not True:
            raise RulesError("only_true", setting=self.key, value=brief(value))
        if self.kind == "some":
            listed = list(value) if isinstance(value, list | tuple) else [value]
            if not 0 < len(listed) <= MOST_CHOSEN:
                raise RulesError("not_a_list", setting=self.key, value=brief(value))
            return list(dict.fromkeys([self._line(each) for each in listed]))
        if self.kind in ("one", "text"):
            return self._line(value)
        return True if self.kind == "flag" else super().checked(value)

    def _line(self, value: object) -> str:
        line = " ".join(value[: 5 * LONGEST_TEXT].split()) if isinstance(value, str) else ""
        if not line.replace("\u200d", "").isprintable() or not 0 < len(line) <= LONGEST_TEXT:
            raise RulesError("not_a_name", setting=self.key, value=brief(value), most=LONGEST_TEXT)
        return line


def part(key: str, kind: str, default: Any = None, low: int = 0, high: int = 0) -> Part:
    return Part(key, KEY, key, kind, default, low, high, (), KEY)


def one(key: str, among: str, choices: Sequence[str] = (), default: Any = None) -> Part:
    return Part(key, KEY, key, "one", default, 0, 0, tuple(choices), KEY, among=among)


def some(key: str, among: str, choices: Sequence[str] = ()) -> Part:
    return Part(key, KEY, key, "some", None, 0, 0, tuple(choices), KEY, among=among)


def number(key: str, example: int, low: int, high: int) -> Part:
    return part(key, "number", example, low, high)


def flag(key: str) -> Part:
    return part(key, "flag", True)


NAME: Final = part("name", "name", None, 1, LONGEST_NAME)
NOT: Final = part("not", "switch", False)
ON_WHOM: Final = one("who", "who", WHO, SELF)
OF_WHOM: Final = one("who", "who", (SELF, OTHER), SELF)
FROM: Final = one("from", "from", WHO, OTHER)
COUNT: Final = number("count", 1, 1, 20)


def how(*ways: str) -> Part:
    return one("how", "how", ways or CHANGES, (ways or CHANGES)[0])


class Moment:
    """What a rule's `when` can be."""

    def __init__(self, key: str, *gives: str) -> None:
        self.key = key
        self.gives = frozenset([*gives, LASTING if key == ALWAYS else INSTANT])
        self.gives |= {CHOICE} if key == CHOOSES else set()


class Word:
    """One condition or effect. `value` is what its own key takes, and `more` may stand beside it.

    `run` is given the game, a seat, the `Scene` and the `Clause`. A condition's says if it holds.
    `tells` are the kinds of event that an effect may give. One that `sets_off` others is rationed.
    """

    def __init__(
        self,
        role: str,
        value: Part,
        run: Callable[[Any, int, Any, Any], Any] | None,
        more: Sequence[Part] = (),
        needs: Sequence[str] = (),
        tells: Sequence[str] = (),
        sets_off: bool = False,
    ) -> None:
        self.role = role  # "if" or "then"
        self.key = value.key
        self.value = value
        self.run = run
        self.more = {each.key: each for each in more}
        self.needs = frozenset(needs)
        self.tells = tuple(tells)
        self.sets_off = sets_off


Run = Callable[[Any, int, Any, Any], Any]


def condition(value: Part, run: Run | None, *more: Part, needs: Sequence[str] = ()) -> Word:
    return Word("if", value, run, [*more, NOT], needs)


def effect(
    value: Part,
    run: Run | None,
    *more: Part,
    tells: Sequence[str] = (),
    needs: Sequence[str] = (),
    sets_off: bool = False,
) -> Word:
    return Word("then", value, run, more, [INSTANT, *needs], tells, sets_off)


def change(value: Part, *more: Part, tells: Sequence[str] = ()) -> Word:
    """It has no `run`: the game's rule for lasting changes answers a question with it."""
    return Word("then", value, None, more, [LASTING], tells)


class Vocabulary:
    """A game's. `kinds` has, for a `rule` and each other kind of invention, the parts it takes."""

    def __init__(
        self, game: str, kinds: dict[str, list[Part]], moments: list[Moment], words: list[Word]
    ) -> None:
        self.game = game
        self.kinds = {kind: {each.key: each for each in parts} for kind, parts in kinds.items()}
        self.moments = {each.key: each for each in moments}
        self.words = {each.key: each for each in words}

    def gives(self, invention: dict[str, Any]) -> frozenset[str]:
        """Whoever draws a card or turns a token does so at a moment of their own."""
        if "when" in invention:
            return self.moments[invention["when"]].gives
        return frozenset([INSTANT, OWN_TURN])


def rule_key(place: int) -> str:
    """What events, moves and texts call an invention. The first has place 1."""
    return f"{KEY}_{place}"


def fault(code: str, number: int, **details: Any) -> RulesError:
    """`path` may lead from the invention to the value that is at fault."""
    return RulesError(code, **(details | {"setting": KEY, "number": number}))
