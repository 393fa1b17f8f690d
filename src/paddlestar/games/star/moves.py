"""Star's moves. Each is made once, by the rule that needs it."""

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


def move(verb: str, word: str = "", target: int = 0, aside: bool = False) -> StarMove:
    key = (verb, word, target)  # a place has another number on another map
    return _MADE.get(key) or _MADE.setdefault(key, StarMove(verb, word, target, aside))


STAY: Final = move("stay")
END: Final = move("end")
