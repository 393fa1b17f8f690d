"""What a seat's canoes and trips are worth in this round."""

from typing import Final

from paddlestar.games.niagara.cards import CARDS_IN
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.judge.odds import flow_odds, lowest_of_others
from paddlestar.games.niagara.judge.weights import Weights
from paddlestar.games.niagara.judge.wishes import gem_worths, prospects
from paddlestar.games.niagara.moves import STEAL, UNLOAD, Trip
from paddlestar.games.niagara.reach import destination
from paddlestar.games.niagara.river import DEPTH, DOCK, LOST, NO_GEM, drift, is_afloat

BRINK: Final = max(DEPTH)
LONGEST_FLOW: Final = 2 * BRINK  # enough to empty the river
DRIFTS: Final[list[list[list[int]]]] = [
    [[drift(place, arm, pushes) for pushes in range(LONGEST_FLOW + 1)] for place in range(LOST + 1)]
    for arm in (0, 1)
]


class Appraisal:
    """Made for one decision. Call `suppose` with a card before asking for any worth."""

    def __init__(self, game: Niagara, weights: Weights, seat: int) -> None:
        self.game = game
        self.weights = weights
        self.seat = seat
        self.gems = gem_worths(game.rules.winning, weights, game.collection(seat))
        self._prospects = prospects(game, weights, self.gems)
        self._others = lowest_of_others(game, seat)
        self._flows: list[tuple[int, float]] = []
        self._next_card = 0  # the best one left for the next round
        self._next_flow = 0.0

    def suppose(self, card: int, weather: int) -> None:
        left = self.game.hands[self.seat] & ~(1 << card)
        self._next_card = max(CARDS_IN[left or self.game.rules.full_hand])
        self._next_flow = self.weights.usual_flow + weather
        self._flows = flow_odds(self._others, card, weather)

    def trip(self, move: Trip) -> float:
        """The canoe's worth after the trip and the flow, with any gem that it brings home."""
        canoe = 2 * self.seat + move.letter
        origin, cargo = self.game.at[canoe], self.game.cargo[canoe]
        if move.gem != NO_GEM:
            cargo = move.gem
        elif move.first == UNLOAD or move.last == UNLOAD:
            cargo = NO_GEM
        if move.to == DOCK:
            return self._prospects[0] + (0.0 if cargo == NO_GEM else self.gems[cargo])
        worth = self._after_flow(canoe, destination(origin, move), cargo)
        if move.last == STEAL:
            worth += self.weights.spite
        if origin == DOCK and self._shares_points() and is_afloat(self.game.at[canoe ^ 1]):
            worth -= self.weights.crowding
        return worth

    def staying(self, letter: int) -> float:
        """The canoe's worth after the flow, if it makes no trip."""
        canoe = 2 * self.seat + letter
        return self._after_flow(canoe, self.game.at[canoe], self.game.cargo[canoe])

    def rivals_losses(self) -> float:
        """How many of the others' canoes the flow would take, from where they are now."""
        losses = 0.0
        for canoe, place in enumerate(self.game.at):
            if canoe // 2 != self.seat and is_afloat(place):
                for pushes, chance in self._flows:
                    if DRIFTS[self.game.next_arm][place][pushes] == LOST:
                        losses += chance
        return losses

    def canoe_worth(self, has_another: bool) -> float:
        spare = has_another and self._shares_points()
        return self.weights.lost_spare_canoe if spare else self.weights.lost_canoe

    def _after_flow(self, canoe: int, place: int, cargo: int) -> float:
        ends = DRIFTS[self.game.next_arm][place]
        lost = -self.canoe_worth(self.game.at[canoe ^ 1] != LOST)
        worth = 0.0
        for pushes, chance in self._flows:
            end = ends[pushes]
            worth += chance * (lost if end == LOST else self._next_round(DEPTH[end], cargo, lost))
        return worth

    def _next_round(self, depth: int, cargo: int, lost: float) -> float:
        """The worth of a canoe that starts the next round at this depth."""
        weights = self.weights
        if cargo == NO_GEM:
            worth = self._prospects[depth]
        else:
            worth = (self.gems[cargo] + self._prospects[0]) * weights.per_round
            worth *= weights.per_depth**depth
            if depth > self._next_card:
                worth *= weights.per_round
        if depth > self._next_card and depth - self._next_card + self._next_flow > BRINK:
            worth += weights.peril * (lost - worth)
        return worth

    def _shares_points(self) -> bool:
        return self.game.rules.trips.split_points
