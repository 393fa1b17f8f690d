"""How each player stands as a round begins, for the networks."""

from math import log
from typing import Final

from paddlestar.games.niagara.cards import CARDS_IN, CLOUD, holds
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.judge.voyages import VoyageTables
from paddlestar.games.niagara.judge.weights import Weights
from paddlestar.games.niagara.river import (
    COLOURS,
    DEPTH,
    DOCK,
    LOST,
    NO_GEM,
    heap,
    path,
)
from paddlestar.games.niagara.winning import gems_to_go

SLOWEST_TRIP: Final = 12.0  # rounds
FAR_OFF: Final = 40.0  # rounds
UPSTREAM: Final[list[list[int]]] = [  # the spaces that a canoe can paddle up to, from each place
    [to for to in range(1, LOST) if DEPTH[to] < DEPTH[at] and path(at, to)] for at in range(LOST)
] + [[]]


class Position:
    """What the players' features have in common."""

    def __init__(self, game: Niagara, weights: Weights, voyage_tables: VoyageTables) -> None:
        self.game = game
        self.voyages = voyage_tables.voyages(game.weather)
        self.queue = [(seat - game.lifebuoy()) % game.players for seat in range(game.players)]
        # The rounds that a trip for each colour takes, in the weather that the game began with.
        usual = voyage_tables.voyages(game.book.weather.start_weather)
        self.trips = [
            min(SLOWEST_TRIP, log(max(0.01, chart[0][DOCK])) / log(weights.patience))
            for chart in usual.fetching
        ]
        self.supply = [game.heaps[heap(gem, gem)] for gem in range(COLOURS)]
        self.exposure = [0.0] * len(game.at)  # by canoe: to being robbed
        self.prey = [0.0] * len(game.at)  # and its chance to rob
        if game.book.trips.stealing:
            self._find_thefts()

    def ways_to_win(self, collection: list[int]) -> tuple[float, float]:
        """The rounds of lone trips that the two quickest winning collections would take."""
        rules = self.game.book.winning
        first, second, total, colours = FAR_OFF, FAR_OFF, 0, 0
        missing = []
        quickest = SLOWEST_TRIP
        for gem, count in enumerate(collection):
            trip = self.trips[gem] if self.supply[gem] else SLOWEST_TRIP
            total, quickest = total + count, min(quickest, trip)
            if count:
                colours += 1
            else:
                missing.append(trip)
            if count + self.supply[gem] >= rules.win_same:
                rounds = max(0, rules.win_same - count) * trip
                first, second = min(first, rounds), min(second, max(first, rounds))
        missing.sort()
        rainbow = 0.0
        for trip in missing[: max(0, rules.win_different - colours)]:
            rainbow += trip
        for rounds in (rainbow, max(0, rules.win_any - total) * quickest):
            first, second = min(first, rounds), min(second, max(first, rounds))
        return first, second

    def _find_thefts(self) -> None:
        game = self.game
        for victim, place in enumerate(game.at):
            if game.cargo[victim] == NO_GEM:
                continue
            for thief, origin in enumerate(game.at):
                is_free = thief // 2 != victim // 2 and game.cargo[thief] == NO_GEM
                if not is_free or place not in UPSTREAM[origin]:
                    continue
                if holds(game.hands[thief // 2], DEPTH[origin] - DEPTH[place]):
                    chance = 1.0 if self.queue[thief // 2] < self.queue[victim // 2] else 0.2
                    self.exposure[victim] = max(self.exposure[victim], chance)
                    self.prey[thief] = max(self.prey[thief], chance)


def features(game: Niagara, weights: Weights, voyage_tables: VoyageTables) -> list[list[float]]:
    position = Position(game, weights, voyage_tables)
    rows = [_own(position, seat) for seat in range(game.players)]
    hands = [_hand(hand) for hand in game.hands]
    for seat in range(game.players):
        nearest_win, cards, clouds = FAR_OFF, 0.0, 0.0
        for other in range(game.players):
            if other != seat:
                nearest_win = min(nearest_win, rows[other][0])
                cards += hands[other][0] / (game.players - 1)
                clouds += hands[other][1]
        row = rows[seat]
        row += hands[seat]
        row += [nearest_win, cards, clouds, len(CARDS_IN[game.hands[seat]]) / 7]
        row += [float(game.weather), position.queue[seat] / game.players, 1 / game.players]
        row += [float(game.book.winning.finish_round), float(game.book.trips.unload_at_sites)]
    return rows


def _own(position: Position, seat: int) -> list[float]:
    """The collection, as it is and with what is aboard, and then the busier canoe first."""
    game = position.game
    collection = game.collection(seat)
    now, _ = position.ways_to_win(collection)
    to_go, gems = gems_to_go(game.book.winning, collection), sum(collection)
    first, second = 2 * seat, 2 * seat + 1
    if _busyness(game, second) > _busyness(game, first):
        first, second = second, first
    leader, follower = _canoe(position, first, collection), _canoe(position, second, collection)
    soon, otherwise = position.ways_to_win(collection)
    to_go_soon = gems_to_go(game.book.winning, collection)
    return [
        soon,
        otherwise,
        now,
        1 / (1 + to_go),
        1 / (1 + to_go_soon),
        float(min(8, to_go_soon)),
        gems / game.book.winning.win_any,
        *leader,
        *follower,
    ]


def _busyness(game: Niagara, canoe: int) -> int:
    place = game.at[canoe]
    if place == LOST:
        return -1
    return DEPTH[place] if game.cargo[canoe] == NO_GEM else 2 * LOST - DEPTH[place]


def _canoe(position: Position, canoe: int, collection: list[int]) -> list[float]:
    """Adds its cargo to the collection."""
    game = position.game
    place, cargo, hand = game.at[canoe], game.cargo[canoe], game.hands[canoe // 2]
    if place == LOST:
        return [1.0] + [0.0] * 13
    depth = DEPTH[place]
    before, _ = position.ways_to_win(collection)
    row = [0.0, float(place == DOCK), float(max(0, depth + game.weather - 3))]
    if cargo == NO_GEM:
        any_gem = needed_gem = 0.0
        for site, chart in enumerate(position.voyages.fetching):
            if position.supply[site]:
                collection[site] += 1
                gain = before - position.ways_to_win(collection)[0]
                collection[site] -= 1
                any_gem = max(any_gem, chart[hand][depth])
                needed_gem = max(
                    needed_gem, chart[hand][depth] * min(1.0, gain / position.trips[site])
                )
        return [*row, depth / 7, any_gem, needed_gem, position.prey[canoe]] + [0.0] * 7
    collection[cargo] += 1
    after, _ = position.ways_to_win(collection)
    homeward = position.voyages.homeward[hand][depth]
    lands = float(hand >> depth != 0)
    wins = float(after == 0.0)
    loaded = [1.0, depth / 7, homeward, homeward * (before - after), lands, lands * wins]
    return [*row, 0.0, 0.0, 0.0, 0.0, *loaded, position.exposure[canoe]]


def _hand(hand: int) -> list[float]:
    """Its average number, whether it has the cloud, and its lowest and highest numbers."""
    numbers = [card for card in CARDS_IN[hand] if card != CLOUD] or [CLOUD]
    return [
        sum(numbers) / len(numbers),
        float(holds(hand, CLOUD)),
        float(numbers[0]),
        float(numbers[-1]),
    ]
