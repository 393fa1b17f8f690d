"""Figures with their 95% intervals, and tests of whether two differ.

It is all in closed form, so that a plain study needs no library. The game is the independent
unit: whatever happens within one game, such as a shared win, is a single observation.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, exp, hypot, inf, isfinite, log, log1p, sqrt
from statistics import NormalDist

from paddlestar.engine.data import Json
from paddlestar.lab.tally import Sums

ALPHA = 0.05
Z = NormalDist().inv_cdf(1 - ALPHA / 2)
TIGHTEST_NEAR = 100  # games: intervals that may be watched are narrowest some ten times past this
DOUBT = 4  # so many games are taken to have kept their luck, lest a few calm ones mislead


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def to_json(self, name: str) -> Json:
        """A bound that too few games cannot give is null."""
        figures = {name: self.value, "low": self.low, "high": self.high}
        return {key: value if isfinite(value) else None for key, value in figures.items()}


@dataclass(frozen=True)
class Share(Estimate):
    tosses: float  # of a coin that would tell as much as the games did


@dataclass(frozen=True)
class Mean(Estimate):
    games: int
    variance: float


@dataclass(frozen=True)
class Difference(Estimate):
    p: float
    effect: float  # in standard deviations of one game, so that unlike figures can be ranked


def share(sums: Sums, z: float = Z) -> Share:
    """Wilson's interval, for as many tosses as give the spread that was seen between games."""
    return _wilson(sums.x / sums.y, _tosses(sums), z) if sums.y else Share(0.0, 0.0, 1.0, 0.0)


def luckless_share(counted: Sums, luckless: Sums, z: float = Z) -> Share:
    """From the wins less their luck, unless the plain count tells as much."""
    plain = share(counted, z)
    if not 0 < luckless.x < luckless.y:
        return plain
    tosses = 1 / (1 / _tosses(luckless) + DOUBT / plain.tosses / luckless.games)
    return _wilson(luckless.x / luckless.y, tosses, z) if tosses > plain.tosses else plain


def watched_z(games: int) -> float:
    """In place of Z, for an interval that holds however often it is looked at as games come in.

    It is the bound of Robbins's normal mixture.
    """
    size = max(games, 1) / TIGHTEST_NEAR
    return sqrt((1 + 1 / size) * (log1p(size) - 2 * log(ALPHA)))


def _tosses(sums: Sums) -> float:
    misfit = sums.xx * sums.y**2 - 2 * sums.xy * sums.x * sums.y + sums.yy * sums.x**2
    return sums.x * (sums.y - sums.x) * sums.y**2 / misfit if misfit else sums.games


def _wilson(value: float, tosses: float, z: float) -> Share:
    pull = z**2 / tosses
    middle = (value + pull / 2) / (1 + pull)
    reach = z * sqrt((value * (1 - value) + pull / 4) / tosses) / (1 + pull)
    low, high = min(value, middle - reach), max(value, middle + reach)
    return Share(value, max(0.0, low), min(1.0, high), tosses)


def mean(sums: Sums) -> Mean:
    """Student's interval, for an amount that cannot be negative."""
    games = sums.games
    if games < 2:
        return Mean(float(sums.x), -inf, inf, games, inf)
    value = sums.x / games
    variance = (games * sums.xx - sums.x**2) / (games * (games - 1))
    reach = t_bound(games - 1) * sqrt(variance / games)
    return Mean(value, max(0.0, value - reach), value + reach, games, variance)


def chance_of_share(seen: Share, expected: float) -> float:
    """The p-value of a share so far from what was expected."""
    return _two_sided(_distance(seen, expected))


def watched_chance_of_share(seen: Share, expected: float, games: int) -> float:
    """The same, for a share that is looked at as games come in."""
    size = games / TIGHTEST_NEAR
    return min(1.0, sqrt(1 + size) * exp(-(_distance(seen, expected) ** 2) * size / (1 + size) / 2))


def _distance(seen: Share, expected: float) -> float:
    """In standard errors."""
    if not 0 < expected < 1:
        return 0.0
    return (seen.value - expected) * sqrt(seen.tosses / (expected * (1 - expected)))


def share_difference(a: Share, b: Share) -> Difference:
    """`b` less `a`, with Newcombe's interval and the pooled score test."""
    change = b.value - a.value
    low = change - hypot(b.value - b.low, a.high - a.value)
    high = change + hypot(b.high - b.value, a.value - a.low)
    if not (change and a.tosses and b.tosses):
        return Difference(change, low, high, 1.0, 0.0)
    pooled = (a.value * a.tosses + b.value * b.tosses) / (a.tosses + b.tosses)
    effect = change / sqrt(pooled * (1 - pooled))
    p = _two_sided(effect / sqrt(1 / a.tosses + 1 / b.tosses))
    return Difference(change, low, high, p, abs(effect))


def mean_difference(a: Mean, b: Mean) -> Difference:
    """`b` less `a`, by Welch's test."""
    change = b.value - a.value
    if min(a.games, b.games) < 2:
        return Difference(change, -inf, inf, 1.0, 0.0)
    if not a.variance and not b.variance:
        return Difference(change, change, change, float(not change), abs(change))
    in_a, in_b = a.variance / a.games, b.variance / b.games
    error = sqrt(in_a + in_b)
    freedom = error**4 / (in_a**2 / (a.games - 1) + in_b**2 / (b.games - 1))
    reach = t_bound(freedom) * error
    p = _two_sided(_scale(freedom) * sqrt(freedom * log1p((change / error) ** 2 / freedom)))
    effect = abs(change) / sqrt((a.variance + b.variance) / 2)
    return Difference(change, change - reach, change + reach, p, effect)


def holm(ps: Sequence[float]) -> list[float]:
    """Corrects for asking many questions: if nothing is there, all stay above ALPHA but for
    that share of the time, however the questions hang together.
    """
    corrected = [1.0] * len(ps)
    highest = 0.0
    for rank, index in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        highest = max(highest, min(1.0, ps[index] * (len(ps) - rank)))
        corrected[index] = highest
    return corrected


def t_bound(freedom: float) -> float:
    """Student's t at 95%, by Wallace's formula: within 1% from five games on, and wide before."""
    return sqrt(freedom * (exp((Z / _scale(freedom)) ** 2 / freedom) - 1))


def _scale(freedom: float) -> float:
    return (8 * freedom + 1) / (8 * freedom + 3)


def _two_sided(z: float) -> float:
    return erfc(abs(z) / sqrt(2))
