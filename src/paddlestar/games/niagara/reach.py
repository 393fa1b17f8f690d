"""Which trips a canoe can make. Worked out once for a rule set, so that a turn only looks up."""

from __future__ import annotations

from typing import Final

from paddlestar.engine.move import Move
from paddlestar.games.niagara.moves import LOAD, NOTHING, STAY, STEAL, UNLOAD, Trip, trip
from paddlestar.games.niagara.river import (
    COLOURS,
    DEPTH,
    DOCK,
    LOST,
    NO_SITE,
    SITE_BESIDE,
    heap,
    is_afloat,
    path,
)
from paddlestar.games.niagara.settings import Trips

MOST_REMEMBERED: Final = 64  # gems unloaded anywhere can leave the sites in millions of states


def cost(rules: Trips, origin: int, move: Trip) -> int:
    points = 0 if move.to == STAY else abs(DEPTH[move.to] - DEPTH[origin])
    if move.first == LOAD or move.last == LOAD:
        points += rules.load_cost
    if move.first == UNLOAD or move.last == UNLOAD:
        points += rules.unload_cost
    return points


def destination(origin: int, move: Trip) -> int:
    return origin if move.to == STAY else move.to


def conceivable(rules: Trips, players: int, letter: int, origin: int, loaded: bool) -> list[Trip]:
    """Every trip from a place, given points enough and the gems to take."""
    site = SITE_BESIDE[origin]
    places = [to for to in range(LOST) if path(origin, to)]
    trips = [trip(letter, NOTHING, to) for to in places]
    if not loaded:
        for gem in _gems_ever_at(rules, site):
            trips += [trip(letter, LOAD, to, NOTHING, gem) for to in [STAY, *places]]
        for to in places:
            trips += _takings(rules, players, letter, NOTHING, origin, to)
    elif rules.unload_at_sites:
        trips += [trip(letter, NOTHING, to, UNLOAD) for to in places if SITE_BESIDE[to] != NO_SITE]
        if site != NO_SITE:
            for to in [STAY, *places]:
                trips.append(trip(letter, UNLOAD, to))
                trips += _takings(rules, players, letter, UNLOAD, origin, to)
    return trips


def _takings(
    rules: Trips, players: int, letter: int, first: int, origin: int, to: int
) -> list[Trip]:
    """The ways for an empty canoe to end its trip with a gem."""
    end = origin if to == STAY else to
    trips = [trip(letter, first, to, LOAD, gem) for gem in _gems_ever_at(rules, SITE_BESIDE[end])]
    if rules.stealing and is_afloat(end) and DEPTH[end] < DEPTH[origin]:
        for victim in range(players):
            trips += [trip(letter, first, to, STEAL, gem, victim) for gem in range(COLOURS)]
    return trips


def _gems_ever_at(rules: Trips, site: int) -> list[int]:
    if site == NO_SITE:
        return []
    return list(range(COLOURS)) if rules.unload_at_sites else [site]


class Reach:
    """The trips of a canoe with this cargo that cost `least` to `most` points, or land for less."""

    def __init__(
        self, rules: Trips, trips: list[Trip], origin: int, cargo: int, least: int, most: int
    ) -> None:
        self._honest: list[tuple[Trip, int]] = []  # each with the bit of the heap that it needs
        self._heaps = 0
        self._by_stock: dict[int, tuple[Move, ...]] = {}
        self._thefts: dict[int, Trip] = {}
        self.theft_places = 0  # one bit for each
        for move in trips:
            affordable = (1 if move.to == DOCK else least) <= cost(rules, origin, move) <= most
            reloads_same_colour = move.to == STAY and move.last == LOAD and move.gem == cargo
            if affordable and not reloads_same_colour:
                self._add(origin, move)

    def honest_trips(self, stock: int) -> tuple[Move, ...]:
        """The trips that steal nothing. `stock` has a bit for each heap that has a gem."""
        stock &= self._heaps
        trips = self._by_stock.get(stock)
        if trips is None:
            trips = tuple([move for move, needs in self._honest if needs & stock == needs])
            if len(self._by_stock) < MOST_REMEMBERED:
                self._by_stock[stock] = trips
        return trips

    def theft(self, place: int, victim: int, gem: int) -> Trip:
        return self._thefts[_theft_key(place, victim, gem)]

    def _add(self, origin: int, move: Trip) -> None:
        if move.last == STEAL:
            self._thefts[_theft_key(move.to, move.victim, move.gem)] = move
            self.theft_places |= 1 << move.to
            return
        needs = 0
        if move.first == LOAD or move.last == LOAD:
            place = origin if move.first == LOAD else destination(origin, move)
            needs = 1 << heap(SITE_BESIDE[place], move.gem)
        self._honest.append((move, needs))
        self._heaps |= needs


def _theft_key(place: int, victim: int, gem: int) -> int:
    return (victim * LOST + place) * COLOURS + gem
