"""Star's moves. Each is made once, by the rule that needs it."""

from sys import getrefcount
from threading import Lock
from typing import Any, Final

from mypy_extensions import mypyc_attr

from paddlestar.engine.move import Move


@mypyc_attr(acyclic=True)
class StarMove(Move):
    """A verb and perhaps one word, such as `fly darfur`. `target` is that word as a number."""

    def __init__(self, verb: str, word: str, target: int, aside: bool) -> None:
        super().__init__(f"{verb} {word}" if word else verb)
        self.verb = verb
        self.word = word
        self.target = target
        self.aside = aside  # it does not use up the turn's main move

    def __reduce__(self) -> tuple[Any, ...]:
        return move, (self.verb, self.word, self.target, self.aside)


Moves = tuple[StarMove, ...]

NONE: Final[Moves] = ()
_MADE: Final[dict[tuple[str, str, int], StarMove]] = {}
_MAKING: Final = Lock()
SWEPT_EVERY: Final = 20_000  # new moves, which are some 8 MB: each map brings its own
_made_in_all = 0


def move(verb: str, word: str = "", target: int = 0, aside: bool = False) -> StarMove:
    key = (verb, word, target)  # a place has another number on another map
    return _MADE.get(key) or _make(StarMove(verb, word, target, aside))


def _make(new: StarMove) -> StarMove:
    global _made_in_all  # noqa: PLW0603
    with _MAKING:
        _made_in_all += 1
        if _made_in_all % SWEPT_EVERY == 0:
            _forget_unused()
        return _MADE.setdefault((new.verb, new.word, new.target), new)


def _forget_unused() -> None:
    """As weak references would, which a compiled class cannot have. Each move is taken out before
    it is counted, so that no other thread can come by it meanwhile.
    """
    unused = _references([StarMove("", "", 0, False)])
    for key in list(_MADE):
        held = [_MADE.pop(key)]
        if _references(held) > unused:
            _MADE[key] = held[0]


def _references(held: list[StarMove]) -> int:
    return getrefcount(held[0])


STAY: Final = move("stay")
END: Final = move("end")
