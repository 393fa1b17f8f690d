"""Which trips a canoe can make. Worked out once for a rule set, so that a turn only looks up."""

from __future__ import annotations

from typing import Final

from paddlestar.engine.move import Move
from paddlestar.games.niagara.basics import Trips
from paddlestar.games.niagara.moves import LOAD, STAY, STEAL, UNLOAD, Trip
from paddlestar.games.niagara.river import (
    COLOURS,
    DEPTH,
    DOCK,
    LOST,
    SITE_BESIDE,
    heap,
)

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


class TripOptions:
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
