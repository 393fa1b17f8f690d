"""How soon one canoe, alone on the river, can bring a gem home with the cards in hand."""

from typing import Final

from paddlestar.engine.budget import JUDGES, Cache
from paddlestar.engine.rulebook import RULEBOOK_BYTES
from paddlestar.games.niagara.cards import CARDS_IN, CLOUD
from paddlestar.games.niagara.judge.odds import CURRENTS_BYTES, Currents, flow_odds, lowest_odds
from paddlestar.games.niagara.judge.weights import Weights
from paddlestar.games.niagara.moves import UNLOAD, Trip
from paddlestar.games.niagara.river import COLOURS, COURSES, DEPTH, DOCK, LOST, NO_GEM, drift, heap
from paddlestar.games.niagara.rulebook import NiagaraRulebook
from paddlestar.games.niagara.trip_options import destination

DEPTHS: Final = len(COURSES[0])
LAPS: Final = 2  # times through the whole hand; what lies further off hardly counts
HAND_BYTES: Final = 10 * (64 + 32 * DEPTHS)  # the rows that one weather has for a hand

Chart = list[list[float]]  # by hand, then depth


class Voyages:
    """Charts for one weather. A 1 is a gem at home now, and each round of waiting shrinks it."""

    def __init__(self, book: NiagaraRulebook, weights: Weights, weather: int) -> None:
        self._book = book
        self._weights = weights
        others = lowest_odds([book.full_hand] * (book.players - 1), weights.think_alike)
        self._drifts = [
            [_drift_odds(depth, flow_odds(others, card, weather)) for depth in range(DEPTHS)]
            for card in range(book.round.highest_card + 1)
        ]
        self._homeward_after: dict[int, list[float]] = {}
        self.homeward = self._chart(NO_GEM)
        self.fetching = [self._chart(site) for site in range(COLOURS)]

    def _chart(self, site: int) -> Chart:
        """For an empty canoe that is bound for a site or, with none, for a loaded one."""
        full_hand = self._book.full_hand
        ends = [
            [self._trip_ends(site, depth, card) for depth in range(DEPTHS)]
            for card in range(len(self._drifts))
        ]
        chart = [[0.0] * DEPTHS for _ in range(full_hand + 1)]
        for _ in range(LAPS):
            for hand in range(1, full_hand + 1):  # every smaller hand comes earlier
                best = [-self._weights.wreck] * DEPTHS
                for card in CARDS_IN[hand]:
                    same = self._after_flow(chart[hand ^ (1 << card)], card)
                    if site == NO_GEM:
                        self._homeward_after[hand * DEPTHS + card] = same
                    loaded = self._homeward_after[hand * DEPTHS + card]
                    for depth in range(DEPTHS):
                        for end, has_gem in ends[card][depth]:
                            best[depth] = max(best[depth], loaded[end] if has_gem else same[end])
                chart[hand] = [self._weights.patience * worth for worth in best]
                if site == NO_GEM:
                    chart[hand][DOCK] = 1.0
            chart[0] = chart[full_hand]
        return chart

    def _after_flow(self, next_round: list[float], card: int) -> list[float]:
        worths = []
        for odds in self._drifts[card]:
            worth = 0.0
            for depth, chance in odds:
                worth += chance * (next_round[depth] if depth < DEPTHS else -self._weights.wreck)
            worths.append(worth)
        return worths

    def _trip_ends(self, site: int, depth: int, card: int) -> list[tuple[int, bool]]:
        """Each depth that a card can take the canoe to, and whether it then has a gem."""
        origin, loaded = COURSES[0][depth], site == NO_GEM
        if card == CLOUD or (loaded and origin == DOCK):
            return [(depth, loaded)]
        options = self._book.trip_options(0, origin, 0 if loaded else NO_GEM, card, card)
        return [
            (DEPTH[destination(origin, move)], loaded or move.gem != NO_GEM)
            for move in options.honest_trips(0 if loaded else 1 << heap(site, site))
            if isinstance(move, Trip) and UNLOAD not in (move.first, move.last)
        ]


def _drift_odds(depth: int, flows: dict[int, float]) -> list[tuple[int, float]]:
    """Each (depth, chance) after the flow. The depth past the last is over the fall."""
    odds: dict[int, float] = {}
    for pushes, chance in flows.items():
        for arm in (0, 1):
            place = drift(COURSES[0][depth], arm, pushes)
            end = DEPTHS if place == LOST else DEPTH[place]
            odds[end] = odds.get(end, 0.0) + chance / 2
    return list(odds.items())


class VoyageTables(Cache):
    """The voyages of each weather, worked out when that weather is first asked about."""

    def __init__(self, book: NiagaraRulebook, weights: Weights) -> None:
        self._book = book
        self._weights = weights
        self._voyages: dict[int, Voyages] = {}
        self.currents = Currents(weights.think_alike)

    def voyages(self, weather: int) -> Voyages:
        voyages = self._voyages.get(weather)
        if voyages is None:
            JUDGES.charge(self, HAND_BYTES * (self._book.full_hand + 1))
            if not self._voyages:  # from now on the budget holds it, and with it the rulebook
                JUDGES.charge(self, RULEBOOK_BYTES + CURRENTS_BYTES)
            voyages = self._voyages[weather] = Voyages(self._book, self._weights, weather)
        return voyages

    def forget(self) -> None:
        self._voyages = {}
        self.currents = Currents(self._weights.think_alike)
