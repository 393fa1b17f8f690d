"""Guesses what settings would do, from all that have been tried.

One trial is noisy, and a sampler sees only its loss. This model sees every figure, so it can
learn that a cheaper flight helps the flier, and pool what nearby trials say.
"""

import numpy as np

from paddlestar.lab.tuning.goal import Floats

Point = tuple[int, ...]  # steps from the original, on each dial

# Variances, in squared tolerances.
LEVEL = 100.0  # of a miss at the original settings
POWERS = (1.0, 0.001, 0.03, 0.2, 5.0, 25.0)  # of what a step does: each dial gets the likeliest
BEND = 0.2  # of how one step differs from the next, as a part of the dial's power
INTERPLAY = 0.1  # of what settings do together
INTERPLAY_STEPS = 4.0  # how far that reaches


class Model:
    """A Gaussian process for each miss, all with one kernel."""

    def __init__(self, points: list[Point], misses: list[Floats], noises: list[float]) -> None:
        self.points = np.array(points, dtype=float)
        self.seen = np.array(misses)
        common, by_dial = _kernels(self.points, self.points)
        common = common + np.diag(noises)
        self.powers = np.full(len(points[0]), POWERS[0])
        for dial in [*range(len(self.powers))] * 2:
            self.powers[dial] = 0
            others = common + by_dial @ self.powers
            surprises = [self._surprise(others + power * by_dial[..., dial]) for power in POWERS]
            self.powers[dial] = POWERS[np.round(surprises, 6).argmin()]
        self.weights = np.linalg.solve(common + by_dial @ self.powers, self.seen)

    def misses(self, points: list[Point]) -> Floats:
        common, by_dial = _kernels(np.array(points, dtype=float), self.points)
        misses: Floats = (common + by_dial @ self.powers) @ self.weights
        return misses

    def _surprise(self, covariance: Floats) -> float:
        """Twice the negative log-likelihood of what was seen."""
        misfit = (self.seen * np.linalg.solve(covariance, self.seen)).sum()
        return float(misfit + self.seen.shape[1] * np.linalg.slogdet(covariance)[1])


def _kernels(these: Floats, those: Floats) -> tuple[Floats, Floats]:
    """How alike each pair of points is: whatever the dials' powers, and for each dial."""
    a, b = these[:, None, :], those[None, :, :]
    steps_in_common = np.where(a * b > 0, np.minimum(abs(a), abs(b)), 0)
    nearness = np.exp(-abs(a - b).sum(axis=2) / INTERPLAY_STEPS)
    return LEVEL + INTERPLAY * nearness, a * b + BEND * steps_in_common
