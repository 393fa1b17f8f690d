"""Each trip taken apart for the page, which reads no notation and knows no rule."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from paddlestar.engine.data import EventJson
from paddlestar.engine.event import Event
from paddlestar.engine.inventions.words import KEY as CUSTOM
from paddlestar.games.niagara import trips, turn, winning
from paddlestar.games.niagara.events import Collected, Landed, Loaded, Paddled, Stole, Unloaded
from paddlestar.games.niagara.forecast import outlook, possible_flows
from paddlestar.games.niagara.moves import LOAD, NOTHING, STAY, Trip, trip
from paddlestar.games.niagara.river import (
    CANOE_LETTERS,
    DOCK,
    LOST,
    NO_GEM,
    NO_SITE,
    PLACE_NAMES,
    SITE_BESIDE,
    gem_name,
    heap,
    path,
)
from paddlestar.games.niagara.trip_options import cost, destination
from paddlestar.games.niagara.wire import NiagaraOffer

if TYPE_CHECKING:
    from paddlestar.games.niagara.game import Niagara

# A trip's verb is these, joined: `unload_paddle_steal`.
STEP_WORDS: Final[dict[type[Event], str]] = {
    Loaded: "load",
    Unloaded: "unload",
    Paddled: "paddle",
    Stole: "steal",
    Landed: "land",
    Collected: "collect",
}


def trip_offers(game: Niagara) -> list[NiagaraOffer]:
    flows = possible_flows(game, game.turn)
    legal = [move for move in game.turn_moves if isinstance(move, Trip)]
    barred = [move for letter in (0, 1) for move in _expected(game, letter) if move not in legal]
    return [_legal(game, move, flows) for move in legal] + [_barred(game, move) for move in barred]


def _legal(game: Niagara, move: Trip, flows: list[int]) -> NiagaraOffer:
    """Tries the trip on a copy: its steps are the events that it would cause."""
    canoe = 2 * game.turn + move.letter
    events: list[Event] = []
    after = game.copy()
    after.events = events
    trips.make(after, canoe, move)
    steps = [event for event in events if type(event) in STEP_WORDS]  # a plug-in may tell more
    offer = _outline(game, move, "_".join([STEP_WORDS[type(step)] for step in steps]))
    offer["steps"] = [step.to_json() for step in steps]
    offer["path"] = [PLACE_NAMES[place] for place in path(game.at[canoe], after.at[canoe])]
    offer["cargo"] = gem_name(after.cargo[canoe])
    offer["wins"] = winning.has_won(after, game.turn) and not winning.has_won(game, game.turn)
    for step in steps:
        if isinstance(step, Stole):
            offer["victim"] = step.victim
    if game.book.agenda is not None:
        after, offer["preview"] = _played_out(game, move)
    fate = outlook(game, after.at[canoe], flows)
    if after.at[canoe] == LOST:
        fate["danger"] = "certain"
    return offer | {"drift": fate["drift"], "danger": fate["danger"]}


def _played_out(game: Niagara, move: Trip) -> tuple[Niagara, list[EventJson]]:
    """The game after the trip, and what home-made rules have done by then."""
    after, events = game.copy(), list[Event]()
    after.play(game.turn, move, events)
    return after, [event.to_json() for event in events if event.rule.startswith(CUSTOM)]


def _outline(game: Niagara, move: Trip, verb: str) -> NiagaraOffer:
    canoe = 2 * game.turn + move.letter
    origin = game.at[canoe]
    return {
        "move": move.text,
        "verb": verb,
        "rule": "trips",
        "canoe": CANOE_LETTERS[move.letter],
        "origin": PLACE_NAMES[origin],
        "to": PLACE_NAMES[destination(origin, move)],
        "cost": None if origin == LOST else cost(game.book.trips, origin, move),
        "gem": gem_name(game.cargo[canoe] if move.gem == NO_GEM else move.gem),
    }


def _expected(game: Niagara, letter: int) -> list[Trip]:
    """What a person may point at: any place, and any site's own gem."""
    origin = game.at[2 * game.turn + letter]
    moves = []
    for to in range(LOST):
        site = SITE_BESIDE[to]
        if to != origin:
            moves.append(trip(letter, NOTHING, to))
        if site != NO_SITE and turn.may_paddle(game, letter):
            first, end, last = (LOAD, STAY, NOTHING) if to == origin else (NOTHING, to, LOAD)
            moves.append(trip(letter, first, end, last, site))
    return moves


def _barred(game: Niagara, move: Trip) -> NiagaraOffer:
    verb = "paddle" if move.gem == NO_GEM else "load" if move.to == STAY else "paddle_load"
    why = f"niagara.why.{_obstacle(game, move)}"
    return _outline(game, move, verb) | {"why": why, "points": game.points}


def _obstacle(game: Niagara, move: Trip) -> str:
    canoe = 2 * game.turn + move.letter
    origin = game.at[canoe]
    if origin == LOST:
        return "canoe_lost"
    if not turn.may_paddle(game, move.letter):
        if game.points == 0:
            return "no_points"
        return "no_launch" if origin == DOCK else "trip_made"
    if move.to != STAY and not path(origin, move.to):
        return "other_arm"
    if move.gem != NO_GEM and game.cargo[canoe] != NO_GEM:
        return "canoe_full"
    if move.gem != NO_GEM and game.heaps[heap(move.gem, move.gem)] == 0:
        return "site_empty"
    points = cost(game.book.trips, origin, move)
    if points > game.points:
        return "too_far"
    if points > turn.most_to_spend(game, move.letter):
        return "leave_a_point"
    return "spend_all" if points else "costs_nothing"
