"""A card is its number, and a hand is one bit for each card."""

from typing import Final

CLOUD: Final = 0
NO_CARD: Final = -1
HIGHEST_POSSIBLE: Final = 7  # a higher card could not be spent by a canoe launched from the dock


def full_hand(highest_card: int) -> int:
    return (2 << highest_card) - 1


def holds(hand: int, card: int) -> bool:
    return (hand >> card) & 1 == 1


def card_name(card: int) -> str:
    return "cloud" if card == CLOUD else str(card)


def lower(lowest: int, card: int) -> int:
    """The lowest number played, once `card` is too. It is 0 while there are only clouds."""
    return card if lowest == CLOUD or CLOUD < card < lowest else lowest


# The cards of each hand: numbers upward, then the cloud.
CARDS_IN: Final[tuple[tuple[int, ...], ...]] = tuple(
    tuple(card for card in [*range(1, HIGHEST_POSSIBLE + 1), CLOUD] if holds(hand, card))
    for hand in range(full_hand(HIGHEST_POSSIBLE) + 1)
)
NAMES_IN: Final[tuple[tuple[str, ...], ...]] = tuple(
    tuple(card_name(card) for card in cards) for cards in CARDS_IN
)
