"""Elo ratings from the scores of pairs, by the Bradley–Terry model."""

from math import exp, log, sqrt
from typing import NamedTuple

from paddlestar.lab.estimates import Estimate, Share, Z

ELO = 400 / log(10)  # a lead of 400 is odds of ten to one
MOST_STEPS = 100


class Pairing(NamedTuple):
    one: int
    other: int
    score: Share  # of `one`


def ratings(count: int, pairings: list[Pairing]) -> list[Estimate]:
    """Each one's lead over the last, who is 0.

    Every pair is given one drawn game more, or a clean sweep would have no finite rating.
    """
    strengths = [0.0] * count
    for _ in range(MOST_STEPS):  # Newton's method, in steps too short to overshoot far
        slopes, covariance = _slopes_and_covariance(strengths, pairings)
        steps = [sum(a * b for a, b in zip(row, slopes, strict=True)) for row in covariance]
        longest = max(1.0, *map(abs, steps))
        for index, step in enumerate(steps):
            strengths[index] += step / longest
    errors = [sqrt(row[index]) for index, row in enumerate(covariance)] + [0.0]
    return [
        Estimate(ELO * strength, ELO * (strength - Z * error), ELO * (strength + Z * error))
        for strength, error in zip(strengths, errors, strict=True)
    ]


def _slopes_and_covariance(
    strengths: list[float], pairings: list[Pairing]
) -> tuple[list[float], list[list[float]]]:
    """Of the likelihood, for all but the last strength."""
    slopes = [0.0] * len(strengths)
    information = [[0.0] * len(strengths) for _ in strengths]
    for one, other, score in pairings:
        games, points = score.tosses + 1, score.value * score.tosses + 0.5
        expected = 1 / (1 + exp(strengths[other] - strengths[one]))
        weight = games * expected * (1 - expected)
        for this, that, sign in (one, other, 1), (other, one, -1):
            slopes[this] += sign * (points - games * expected)
            information[this][this] += weight
            information[this][that] -= weight
    return slopes[:-1], _inverse([row[:-1] for row in information[:-1]])


def _inverse(matrix: list[list[float]]) -> list[list[float]]:
    """Gauss–Jordan, which needs no pivoting here: the diagonal dominates."""
    size = len(matrix)
    rows = [row + [float(i == j) for j in range(size)] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = rows[i] = [value / rows[i][i] for value in rows[i]]
        for j in set(range(size)) - {i}:
            rows[j] = [a - rows[j][i] * b for a, b in zip(rows[j], pivot, strict=True)]
    return [row[size:] for row in rows]
