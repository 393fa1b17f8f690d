"""A space is a small number, which only its map can name."""

from collections.abc import Iterable
from typing import Final

Space = int

NOWHERE: Final = -1  # where a player is before setting out
MISSING: Final = -2  # a place that the map lacks, and so where nobody ever is
FAR: Final = 999  # the distance to what cannot be reached


def as_bits(cities: Iterable[Space]) -> int:
    """A set of cities as one integer, which costs nothing to copy."""
    return sum(1 << city for city in cities)
