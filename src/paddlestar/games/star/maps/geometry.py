"""Points and lines on the board. A point is a complex number: x across and y down."""

from __future__ import annotations

import cmath
import math
from itertools import pairwise

Line = list[complex]


def length(line: Line) -> float:
    return sum([abs(end - start) for start, end in pairwise(line)], 0.0)


def along(line: Line, distance: float) -> complex:
    for start, end in pairwise(line):
        step = abs(end - start)
        if 0 < step >= distance:
            return start + (end - start) * distance / step
        distance -= step
    return line[-1]


def bowed(start: complex, end: complex, bow: float, wave: float = 0.0) -> Line:
    """It swings aside by `bow` times its length, and by `wave` in the shape of an S."""
    parts = [step / 12 for step in range(13)]
    return [
        start + (end - start) * complex(t, 4 * t * (1 - t) * bow + wave * math.sin(2 * math.pi * t))
        for t in parts
    ]


def smoothed(line: Line, times: int) -> Line:
    for _ in range(times):
        inner = [(line[n - 1] + 2 * line[n] + line[n + 1]) / 4 for n in range(1, len(line) - 1)]
        line = [line[0], *inner, line[-1]]
    return line


def to_segment(point: complex, start: complex, end: complex) -> float:
    part = 0.0 if start == end else min(1.0, max(0.0, ((point - start) / (end - start)).real))
    return abs(point - start - part * (end - start))


def cross(one: complex, other: complex) -> float:
    return one.real * other.imag - one.imag * other.real


def crosses(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether a to b crosses c to d, elsewhere than at an end."""
    return (
        cross(b - a, c - a) * cross(b - a, d - a) < 0
        and cross(d - c, a - c) * cross(d - c, b - c) < 0
    )


def area(ring: Line) -> float:
    """Above 0 for a ring that runs clockwise on the board."""
    return sum([cross(ring[n - 1], ring[n]) for n in range(len(ring))], 0.0) / 2


def islet(middle: complex, radius: float) -> Line:
    angles = [step * math.pi / 9 for step in range(18)]
    return [
        middle + cmath.rect(radius + radius * ripple(middle + cmath.rect(90, angle)) / 4, angle)
        for angle in angles
    ]


def ripple(point: complex) -> float:
    """Smooth noise from -1 to 1, so that nothing looks drawn with a ruler."""
    x, y = point.real, point.imag
    broad = math.sin(x / 83 + 2 * math.sin(y / 117)) + math.sin(y / 71 + 2 * math.sin(x / 131))
    return (broad + math.sin(x / 23 + y / 41) * math.sin(y / 19 - x / 37) * 1.2) / 3.2


def whole(point: complex) -> list[int]:
    return [round(point.real), round(point.imag)]
