"""What a seat's canoes and trips are worth in this round."""

from typing import Final

from mypy_extensions import mypyc_attr

from paddlestar.games.niagara import trips
from paddlestar.games.niagara.cards import NO_CARD
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.judge.odds import LONGEST_FLOW, Flow
from paddlestar.games.niagara.judge.voyages import DEPTHS, VoyageTables
from paddlestar.games.niagara.judge.weights import Weights
from paddlestar.games.niagara.judge.wishes import best_at_sites, gem_worths
from paddlestar.games.niagara.moves import STEAL, UNLOAD, Trip
from paddlestar.games.niagara.river import DEPTH, DOCK, LOST, NO_GEM, drift, is_afloat
from paddlestar.games.niagara.secrets import card_seen
from paddlestar.games.niagara.trip_options import destination

IMPOSSIBLE: Final = -1000.0
UNKNOWN: Final = -2000.0
DRIFTS: Final[list[list[list[int]]]] = [
    [[drift(place, arm, pushes) for pushes in range(LONGEST_FLOW + 1)] for place in range(LOST + 1)]
    for arm in (0, 1)
]


@mypyc_attr(acyclic=True)
class Appraisal:
    """Made for one decision. Call `suppose` with a card before asking for any worth."""

    def __init__(
        self, game: Niagara, seat: int, weights: Weights, voyage_tables: VoyageTables
    ) -> None:
        self.game = game
        self.seat = seat
        self.weights = weights
        self.shares_points = game.book.trips.split_points
        self.voyage_tables = voyage_tables
        self._gems = gem_worths(game, weights, game.collection(seat))
        self._sites = best_at_sites(game, self._gems)
        self._others = _others_options(game, seat)
        self._flows: list[Flow] = []
        self._best_trips: list[float] = []  # by points, then letter
        # By depth, as the next round begins.
        self._homeward: list[float] = []
        self._empty: list[float] = []
        self.foreseen: dict[Trip, list[tuple[float, Niagara]]] = {}  # by home-made rules

    def suppose(self, card: int, weather: int) -> None:
        current = weather + self.game.book.extra_pushes(self.game)
        self._flows = self.voyage_tables.currents.flows(self._others, card, current)
        self._best_trips = [UNKNOWN] * (2 * max(card, self.game.points) + 2)
        hand = self.game.hands[self.seat] & ~(1 << card)
        voyages = self.voyage_tables.voyages(weather)
        self._homeward = voyages.homeward[hand]
        self._empty = [-self.weights.wreck] * DEPTHS
        for site, gem in enumerate(self._sites):
            if gem > 0.0:
                prize = gem + self.weights.later_gems
                for depth, share in enumerate(voyages.fetching[site][hand]):
                    if prize * share > self._empty[depth]:
                        self._empty[depth] = prize * share

    def trip(self, move: Trip) -> float:
        """The canoe's worth after the trip and the flow, with any gem that it brings home."""
        worth = self._plain_trip(move)
        for rule in self.game.book.questions.trip_worth.rules:
            worth = rule.trip_worth(self, move, worth)
        return worth

    def holdings(self, game: Niagara) -> float:
        """What the seat's canoes and gems would be worth, if they were as in that game."""
        worth = 0.0
        for canoe in (2 * self.seat, 2 * self.seat + 1):
            worth += self._after_flow(canoe, game.at[canoe], game.cargo[canoe])
        return worth + self.collection(game)

    def collection(self, game: Niagara) -> float:
        return sum([self._gems[gem] * n for gem, n in enumerate(game.collection(self.seat))])

    def _plain_trip(self, move: Trip) -> float:
        canoe = 2 * self.seat + move.letter
        origin, cargo = self.game.at[canoe], self.game.cargo[canoe]
        if move.gem != NO_GEM:
            cargo = move.gem
        elif move.first == UNLOAD or move.last == UNLOAD:
            cargo = NO_GEM
        if move.to == DOCK:
            ready = self._empty[DOCK]
            return ready if cargo == NO_GEM else self._gems[cargo] + self._afterwards()
        worth = self._after_flow(canoe, destination(origin, move), cargo)
        if move.last == STEAL:
            worth += self.weights.spite
        if origin == DOCK and self.shares_points and is_afloat(self.game.at[canoe ^ 1]):
            worth -= self.weights.crowding * self._empty[DOCK]
        return worth

    def best_trip(self, letter: int, points: int) -> float:
        best, canoe = self._best_trips[2 * points + letter], 2 * self.seat + letter
        if best == UNKNOWN:
            best = IMPOSSIBLE
            if self.game.at[canoe] != LOST:
                for move in trips.within(self.game, canoe, points, points):
                    assert isinstance(move, Trip)
                    best = max(best, self.trip(move))
            self._best_trips[2 * points + letter] = best
        return best

    def staying(self, letter: int) -> float:
        """The canoe's worth after the flow, if only the other makes a trip."""
        canoe = 2 * self.seat + letter
        place = self.game.at[canoe]
        if place == DOCK and self.shares_points and self.game.at[canoe ^ 1] != LOST:
            return 0.0  # a spare
        return self._after_flow(canoe, place, self.game.cargo[canoe])

    def both_staying(self) -> float:
        both_docked = self.game.at[2 * self.seat] == DOCK == self.game.at[2 * self.seat + 1]
        if both_docked and self.shares_points:
            return self._empty[DOCK]
        return self.staying(0) + self.staying(1)

    def harm_to_rivals(self) -> float:
        """For the others' canoes that the flow would take, from where they are now."""
        losses = 0.0
        for canoe, place in enumerate(self.game.at):
            if canoe // 2 != self.seat and is_afloat(place):
                for flow in self._flows:
                    if DRIFTS[self.game.next_arm][place][flow.pushes] == LOST:
                        losses += flow.chance
        return self.weights.spite * losses

    def canoe_worth(self, has_another: bool) -> float:
        spare = has_another and self.shares_points
        return self.weights.lost_spare_canoe if spare else self.weights.lost_canoe

    def _afterwards(self) -> float:
        """What a canoe that lands will earn: never less than it was promised on the way."""
        return max(self._empty[DOCK], self.weights.later_gems)

    def _after_flow(self, canoe: int, place: int, cargo: int) -> float:
        ends = DRIFTS[self.game.next_arm][place]
        worth = 0.0
        for flow in self._flows:
            end, chance = ends[flow.pushes], flow.chance
            if end == LOST:
                worth -= chance * self.canoe_worth(self.game.at[canoe ^ 1] != LOST)
            elif cargo == NO_GEM:
                worth += chance * self._empty[DEPTH[end]]
            else:
                prize = self._gems[cargo] + self.weights.later_gems
                worth += chance * prize * self._homeward[DEPTH[end]]
        return worth


def _others_options(game: Niagara, viewer: int) -> list[int]:
    """For each other seat, as a hand, the cards that it may be playing."""
    options = []
    for seat in range(game.book.players):
        if seat != viewer:
            known = card_seen(game, viewer, seat)
            options.append(game.hands[seat] if known == NO_CARD else 1 << known)
    return options
