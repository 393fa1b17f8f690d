"""A map may be typed in any unit, and its short form has whole numbers."""

from typing import Final

from paddlestar.games.star.maps.form import FURTHEST
from paddlestar.games.star.maps.geometry import Line

COARSE: Final = 200  # a map that is fewer units across would be bent by rounding
SPREAD: Final = 1000


def rescaling(places: Line, shores: list[Line], size: complex | None) -> tuple[complex, float]:
    """The point that becomes 0, 0, and the factor by which all is then enlarged."""
    xs, ys = [at.real for at in places] or [0.0], [at.imag for at in places] or [0.0]
    origin = complex(min(xs), min(ys)) if size is None else 0j
    across = complex(max(xs), max(ys)) - origin if size is None else size
    extent = max(across.real, across.imag)
    if not 0 < extent < COARSE:
        return 0j, 1.0
    points = [at - origin for line in [places, *shores] for at in line]
    furthest = max([extent] + [max(abs(at.real), abs(at.imag)) for at in points])
    return origin, min(SPREAD / extent, FURTHEST / furthest)
