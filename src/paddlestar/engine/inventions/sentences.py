"""An invention as the game uses it: with numbers in place of names."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

from paddlestar.engine.data import Json
from paddlestar.engine.inventions.grammar import RULE, mentions_other, words_in
from paddlestar.engine.inventions.lexicon import Lexicon, Name
from paddlestar.engine.inventions.words import OTHER, SELF, Word, rule_key
from paddlestar.engine.settings import MOST_SEATS

if TYPE_CHECKING:
    from paddlestar.engine.inventions.agenda import Agenda

NOBODY: Final = -1
FACES: Final = frozenset(range(1, 7))


@mypyc_attr(acyclic=True)
class Scene:
    """One moment, for one player. `spot` is a space or a canoe, and `detail` a face or a token."""

    def __init__(
        self, seat: int, other: int = NOBODY, spot: int = -1, detail: int = -1, in_turn: bool = True
    ) -> None:
        self.seat = seat
        self.other = other
        self.spot = spot
        self.detail = detail
        self.in_turn = in_turn  # and not between two turns
        self.only = -1  # the one effect that the player has picked

    def __reduce__(self) -> tuple[Any, ...]:
        return (
            Scene,
            (self.seat, self.other, self.spot, self.detail, self.in_turn),
            {"only": self.only},
        )


PLAIN_SCENES: Final[list[Scene]] = [Scene(seat) for seat in range(MOST_SEATS)]


class Way:
    """One move by which a rule is chosen: aimed at an `other` player, or for one of its effects."""

    def __init__(self, verb: str, word: str, other: int = NOBODY, effect: int = -1) -> None:
        self.verb = verb
        self.word = word
        self.other = other
        self.effect = effect


class Clause:
    """One word with its values. A single name gives `number`, and several give `chosen`."""

    agenda: Agenda
    invention: Invention

    def __init__(self, lexicon: Lexicon, word: Word, given: Json, path: list[Any]) -> None:
        place, value, part = path[0], given[word.key], word.value
        self.word = word
        self.rule = rule_key(place)
        self.names: list[Name] = []
        if part.among:
            spellings = value if isinstance(value, list) else [value]
            where = [*path[1:], word.key]
            self.names = [lexicon.find(part, each, place, where) for each in spellings]
        numbers = [name.number for name in self.names] or (
            value if part.kind == "faces" else [value]
        )
        self.number: int = int(numbers[0])
        self.chosen: frozenset[int] = frozenset(numbers)
        self.keys = frozenset([name.key for name in self.names])
        self.beside: dict[str, Name] = {
            key: lexicon.find(each, given.get(key, each.default), place, [*path[1:], key])
            for key, each in word.more.items()
            if each.among
        }
        keys = {key: name.key for key, name in self.beside.items()}
        self.who = keys.get("who", SELF)
        self.second = keys.get("to") or keys.get("from", "")  # who is paid, or taken from
        self.how = keys.get("how", "")
        self.count: int = given.get("count", 1)
        self.is_negated: bool = given.get("not", False)
        self.is_of_other = self.who == OTHER

    def holds(self, game: Any, scene: Scene) -> bool:
        test = self.word.run
        assert test is not None
        seat = scene.other if self.is_of_other else scene.seat
        is_so: bool = test(game, seat, scene, self)
        return is_so != self.is_negated

    def changed(self, amount: int) -> int:
        how, number = self.how, self.number
        if how == "becomes":
            return number
        if how == "more":
            return amount + number
        if how == "less":
            return max(0, amount - number)
        if how == "percent":
            return amount * number // 100
        return min(amount, number) if how == "at_most" else max(amount, number)

    def signed(self) -> int:
        return -self.number if self.how == "less" else self.number


class Invention:
    """A rule, a token or a card. A token's and a card's `when` is their kind."""

    def __init__(self, lexicon: Lexicon, place: int, given: Json) -> None:
        vocabulary = lexicon.vocabulary
        self.place = place
        self.key = rule_key(place)
        self.given = given
        self.name: str = given["name"]
        self.kind: str = given.get("kind", RULE)
        self.when: str = given.get("when") or self.kind
        self.count: int = given.get("count", 1)
        self.price: int = given.get("price", 0)
        self.wait: int = given.get("wait", 1)
        self.uses: int = given.get("uses", 0)
        self.is_special: bool = given.get("special", False)
        self.named = {
            key: lexicon.find(part, given[key], place, [key])
            for key, part in vocabulary.kinds[self.kind].items()
            if key in given and part.among and key != "when"
        }
        self.owner = self.named["of"].key if "of" in self.named else ""
        self.all_conditions = _clauses(lexicon, place, given, "if")
        self.effects = _clauses(lexicon, place, given, "then")
        self.conditions = [each for each in self.all_conditions if each.word.key != "roll"]
        self.faces: frozenset[int] | None = None  # on which it happens, if it takes a roll
        for each in self.all_conditions:
            if each.word.key == "roll":
                self.faces = FACES - each.chosen if each.is_negated else each.chosen
        clauses = words_in(vocabulary, given, "if") + words_in(vocabulary, given, "then")
        self.has_other = any(mentions_other(word, clause) for word, clause in clauses)

    def holds(self, game: Any, scene: Scene) -> bool:
        """But for its roll, and for whose it is."""
        for clause in self.conditions:  # noqa: SIM110 (compiled, a loop is quicker)
            if not clause.holds(game, scene):
                return False
        return True

    def where(self) -> Clause | None:
        """The condition that ties it to some places."""
        for each in self.conditions:
            if each.word.key == "at" and not each.is_negated and not each.is_of_other:
                return each
        return None

    def ways(self, players: int) -> list[Way]:
        if self.has_other:
            return [Way("use_on", f"{self.key} {seat}", seat) for seat in range(players)]
        if self.given.get("either"):
            effects = range(len(self.effects))
            return [Way("use_for", f"{self.key} {n + 1}", NOBODY, n) for n in effects]
        return [Way("use", self.key)]

    def effects_of(self, word: str) -> list[Clause]:
        return [each for each in self.effects if each.word.key == word]


def inventions_in(lexicon: Lexicon) -> list[Invention]:
    kinds, listed = lexicon.vocabulary.kinds, enumerate(lexicon.inventions, 1)
    return [Invention(lexicon, n, each) for n, each in listed if each.get("kind", RULE) in kinds]


def at_place(place: int, inventions: list[Invention]) -> list[Invention]:
    """Those that are not tied to other places."""
    return [it for it in inventions if (where := it.where()) is None or place in where.chosen]


def _clauses(lexicon: Lexicon, place: int, given: Json, role: str) -> list[Clause]:
    words = words_in(lexicon.vocabulary, given, role)
    return [Clause(lexicon, word, each, [place, role, at]) for at, (word, each) in enumerate(words)]
