"""How likely each flow is, if unknown cards are picked mostly at random."""

from typing import Final

from mypy_extensions import mypyc_attr

from paddlestar.games.niagara.cards import CARDS_IN, CLOUD, HIGHEST_POSSIBLE, lower
from paddlestar.games.niagara.flow import pushes_for

LONGEST_FLOW: Final = 10  # pushes; it takes every canoe that is afloat
MOST_KEPT: Final = 1000
CURRENTS_BYTES: Final = 600 * MOST_KEPT


def lowest_odds(hands: list[int], think_alike: float) -> list[float]:
    """By card, its chance of being the lowest number that is played from these hands."""
    odds = [0.0] * (HIGHEST_POSSIBLE + 1)
    odds[CLOUD] = 1.0
    lowest_known = CLOUD
    for hand in hands:
        cards = CARDS_IN[hand]
        if len(cards) == 1:
            lowest_known = lower(lowest_known, cards[0])
        before, odds = odds, [0.0] * len(odds)
        for lowest, chance in enumerate(before):
            if chance > 0.0:
                for card in cards:
                    odds[lower(lowest, card)] += chance / len(cards)
    odds = [chance * (1.0 - think_alike) for chance in odds]
    odds[lowest_known] += think_alike
    return odds


def flow_odds(others: list[float], card: int, weather: int) -> dict[int, float]:
    """The chance of each number of pushes, if one plays `card` and the weather stays."""
    odds: dict[int, float] = {}
    for lowest, chance in enumerate(others):
        if chance > 0.0:
            pushes = min(LONGEST_FLOW, pushes_for(lower(lowest, card), weather))
            odds[pushes] = odds.get(pushes, 0.0) + chance
    return odds


@mypyc_attr(acyclic=True)
class Flow:
    def __init__(self, pushes: int, chance: float) -> None:
        self.pushes = pushes
        self.chance = chance


class Currents:
    """The flows' odds, kept for a while: a search asks for the same ones again and again."""

    def __init__(self, think_alike: float) -> None:
        self._think_alike = think_alike
        self._known: dict[int, list[Flow]] = {}

    def flows(self, hands: list[int], card: int, weather: int) -> list[Flow]:
        key = (max(-LONGEST_FLOW, min(LONGEST_FLOW, weather)) + LONGEST_FLOW) << 3 | card
        for hand in hands:
            key = key << 8 | hand
        flows = self._known.get(key)
        if flows is None:
            if len(self._known) == MOST_KEPT:
                self._known.clear()
            odds = flow_odds(lowest_odds(hands, self._think_alike), card, weather)
            flows = self._known[key] = [Flow(pushes, chance) for pushes, chance in odds.items()]
        return flows
