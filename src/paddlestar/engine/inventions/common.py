"""The words and parts that mean the same in every game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from paddlestar.engine.game import Game
from paddlestar.engine.inventions.agenda import ranked
from paddlestar.engine.inventions.events import Gained, Lost, Took
from paddlestar.engine.inventions.lexicon import RANKS, THINGS
from paddlestar.engine.inventions.sentences import Clause, Scene
from paddlestar.engine.inventions.words import (
    COUNT,
    FROM,
    INSTANT,
    NAME,
    OF_WHOM,
    ON_WHOM,
    Moment,
    Part,
    Word,
    condition,
    effect,
    flag,
    number,
    one,
    part,
)

MOST_ROUNDS: Final = 1000
WAIT: Final[Part] = number("wait", 1, 1, 20)
EITHER: Final[Part] = part("either", "switch", False)
USES: Final[Part] = number("uses", 0, 0, 20)
CARD: Final[list[Part]] = [NAME, part("text", "text"), COUNT]


def when(moments: list[Moment]) -> Part:
    return one("when", "when", [each.key for each in moments])


def conditions(things: Sequence[str]) -> list[Word]:
    """`things` are those that the game itself has."""
    return [
        condition(one("holds", THINGS, things), _holds, COUNT, OF_WHOM),
        condition(one("rank", "ranks", RANKS), _has_rank, OF_WHOM),
        condition(part("roll", "faces", [5, 6], 1, 6), None, needs=[INSTANT]),
        condition(number("round_at_least", 5, 1, MOST_ROUNDS), _round_at_least),
        condition(number("round_at_most", 3, 1, MOST_ROUNDS), _round_at_most),
        condition(number("every_rounds", 3, 2, MOST_ROUNDS), _every_rounds),
    ]


def effects(things: Sequence[str]) -> list[Word]:
    return [
        effect(one("gain", THINGS, things), _gain, COUNT, ON_WHOM, tells=["gained"]),
        effect(one("lose", THINGS, things), _lose, COUNT, ON_WHOM, tells=["lost"]),
        effect(one("take_thing", THINGS, things), _take, COUNT, FROM, ON_WHOM, tells=["took"]),
        effect(flag("draw"), None, ON_WHOM, sets_off=True),
    ]


def _holds(game: Game, seat: int, scene: Scene, clause: Clause) -> bool:
    return clause.agenda.count(game, seat, clause.number) >= clause.count


def _has_rank(game: Game, seat: int, scene: Scene, clause: Clause) -> bool:
    return seat in ranked(game, RANKS[clause.number])


def _round_at_least(game: Game, seat: int, scene: Scene, clause: Clause) -> bool:
    return game.round >= clause.number


def _round_at_most(game: Game, seat: int, scene: Scene, clause: Clause) -> bool:
    return game.round <= clause.number


def _every_rounds(game: Game, seat: int, scene: Scene, clause: Clause) -> bool:
    return game.round % clause.number == 0


def _gain(game: Game, seat: int, scene: Scene, clause: Clause) -> None:
    if count := clause.agenda.add(game, seat, clause.number, clause.count):
        game.tell(Gained(clause.rule, seat, clause.names[0].counted(count), count))


def _lose(game: Game, seat: int, scene: Scene, clause: Clause) -> None:
    if count := -clause.agenda.add(game, seat, clause.number, -clause.count):
        game.tell(Lost(clause.rule, seat, clause.names[0].counted(count), count))


def _take(game: Game, seat: int, scene: Scene, clause: Clause) -> None:
    agenda = clause.agenda
    for victim in agenda.seats(game, clause.second, scene):
        if victim != seat and (count := agenda.pass_on(game, victim, seat, clause)):
            game.tell(Took(clause.rule, seat, victim, clause.names[0].counted(count), count))
