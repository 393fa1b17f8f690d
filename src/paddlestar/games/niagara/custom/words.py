"""What an invention can ask about a player's canoes and gems, and do to them.

A scene's `spot` is the canoe that the moment is about. With none, a word is about both.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from paddlestar.engine.event import Event
from paddlestar.engine.inventions.sentences import Clause, Scene
from paddlestar.games.niagara.cards import NO_CARD
from paddlestar.games.niagara.events import WeatherMoved
from paddlestar.games.niagara.flow import go_over_the_fall
from paddlestar.games.niagara.lost_canoes import return_to_dock
from paddlestar.games.niagara.river import (
    COLOURS,
    COURSES,
    DEPTH,
    DOCK,
    GEM_NAMES,
    LOST,
    NO_GEM,
    PLACE_NAMES,
    is_afloat,
    letter_of,
)
from paddlestar.games.niagara.trips import land

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara


@dataclass
class Swept(Event):
    seat: int
    canoe: str
    origin: str
    to: str


@dataclass
class Spilled(Event):
    seat: int
    canoe: str
    gem: str


@dataclass
class Delayed(Event):
    seat: int
    turns: int


def canoes(seat: int, scene: Scene) -> list[int]:
    return [scene.spot] if scene.spot // 2 == seat else [2 * seat, 2 * seat + 1]


# Conditions.


def is_at(game: Niagara, seat: int, scene: Scene, clause: Clause) -> bool:
    if scene.spot // 2 == seat:
        return game.at[scene.spot] in clause.chosen
    return game.at[2 * seat] in clause.chosen or game.at[2 * seat + 1] in clause.chosen


def carries(game: Niagara, seat: int, scene: Scene, clause: Clause) -> bool:
    """A scene's `detail` is a gem that has just left the canoe."""
    cargo = [game.cargo[canoe] for canoe in canoes(seat, scene)]
    cargo += [scene.detail] if seat == scene.seat else []
    return any(
        gem in clause.chosen or (gem != NO_GEM and COLOURS in clause.chosen) for gem in cargo
    )


def has_at_least(game: Niagara, seat: int, scene: Scene, clause: Clause) -> bool:
    return game.gem_count(seat) >= clause.number


def has_at_most(game: Niagara, seat: int, scene: Scene, clause: Clause) -> bool:
    return game.gem_count(seat) <= clause.number


def weather_at_least(game: Niagara, seat: int, scene: Scene, clause: Clause) -> bool:
    return game.weather >= clause.number


def weather_at_most(game: Niagara, seat: int, scene: Scene, clause: Clause) -> bool:
    return game.weather <= clause.number


def has_played(game: Niagara, seat: int, scene: Scene, clause: Clause) -> bool:
    """Never a card that is still secret, or what the rule does would give it away."""
    return (game.cards[seat] if game.has_shown_card(seat) else NO_CARD) in clause.chosen


# Effects.


def drift(game: Niagara, seat: int, scene: Scene, clause: Clause) -> None:
    """At the fork it takes the arm into which the river will push next."""
    for canoe in _afloat(game, seat, scene, clause):
        place = game.at[canoe]
        arms = [arm for arm in (game.next_arm, 1 - game.next_arm) if place in COURSES[arm]]
        course, depth = COURSES[arms[0]], DEPTH[place] + clause.number
        _sweep(game, canoe, course[min(depth, len(course) - 1)], clause.rule)
        if depth >= len(course):
            game.at[canoe] = LOST
            go_over_the_fall(game, canoe, arms[0])


def paddle(game: Niagara, seat: int, scene: Scene, clause: Clause) -> None:
    for canoe in _afloat(game, seat, scene, clause):
        course = next(each for each in COURSES if game.at[canoe] in each)
        _sweep(game, canoe, course[max(0, DEPTH[game.at[canoe]] - clause.number)], clause.rule)


def be_carried(game: Niagara, seat: int, scene: Scene, clause: Clause) -> None:
    for canoe in _afloat(game, seat, scene, clause):
        _sweep(game, canoe, clause.number, clause.rule)


def spill(game: Niagara, seat: int, scene: Scene, clause: Clause) -> None:
    for canoe in _afloat(game, seat, scene, clause):
        if (gem := game.cargo[canoe]) != NO_GEM:
            game.cargo[canoe] = NO_GEM
            game.put_gem(gem, gem)
            game.tell(Spilled(clause.rule, seat, letter_of(canoe), GEM_NAMES[gem]))


def rescue(game: Niagara, seat: int, scene: Scene, clause: Clause) -> None:
    for canoe in [each for each in canoes(seat, scene) if game.at[each] == LOST][:1]:
        return_to_dock(game, canoe, clause.rule)


def change_weather(game: Niagara, seat: int, scene: Scene, clause: Clause) -> None:
    limits, was = game.book.weather, game.weather
    step = clause.number if clause.word.key == "worsen_weather" else -clause.number
    game.weather = max(limits.lowest_weather, min(limits.highest_weather, was + step))
    if game.weather != was:
        game.tell(WeatherMoved(clause.rule, seat, "up" if step > 0 else "down", game.weather))
    else:
        clause.agenda.tell_spared(game, clause.rule, seat)


def lose_turns(game: Niagara, seat: int, scene: Scene, clause: Clause) -> None:
    clause.agenda.delay(game, seat, clause.number)
    game.tell(Delayed(clause.rule, seat, clause.number))


def _afloat(game: Niagara, seat: int, scene: Scene, clause: Clause) -> list[int]:
    """Of the player's own two, only those that are where the rule has its place."""
    where = clause.invention.where() if seat == scene.seat and scene.spot < 0 else None
    places = [(canoe, game.at[canoe]) for canoe in canoes(seat, scene)]
    return [
        canoe for canoe, at in places if is_afloat(at) and (where is None or at in where.chosen)
    ]


def _sweep(game: Niagara, canoe: int, to: int, rule: str) -> None:
    """It is no trip, so it sets off no rule for one. A gem that reaches the dock is home."""
    origin, seat = game.at[canoe], canoe // 2
    if to == origin:
        return
    game.at[canoe] = to
    game.tell(Swept(rule, seat, letter_of(canoe), PLACE_NAMES[origin], PLACE_NAMES[to]))
    if to == DOCK:
        land(game, canoe)
