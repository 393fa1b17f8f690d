"""How likely each flow is, if unknown cards are picked mostly at random."""

from typing import Final

from paddlestar.games.niagara.cards import CARDS_IN, CLOUD, HIGHEST_POSSIBLE, lower
from paddlestar.games.niagara.flow import pushes_for

LONGEST_FLOW: Final = 10  # pushes; it takes every canoe that is afloat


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
