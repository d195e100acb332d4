"""Strength from results, with 95% intervals."""

import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

MIDDLE = 1500
"""The mean rating."""

_ELO = 400 / math.log(10)
_Z = 1.96
_PRIOR_SPREAD = 600 / _ELO
"""Before any game, ratings are taken to scatter this widely. It keeps a perfect score finite."""


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float | None = None
    high: float | None = None


def bradley_terry(
    count: int, games: Iterable[tuple[int, int, float]], seats: int = 2
) -> list[Estimate]:
    """Elo ratings from `(player, opponent, the player's points)`; a draw is half a win each.

    A game with more seats gives such a result for each two of its players.
    """
    points = np.zeros((count, count))
    for one, two, share in games:
        points[one, two] += share
        points[two, one] += 1 - share
    strength, covariance = _fit(points * _weight(seats))
    # Results tell only differences, so each interval is for the distance from the mean.
    centring = np.eye(count) - 1 / count
    errors = np.sqrt(np.diag(centring @ covariance @ centring))
    return [_rating(*each) for each in zip(centring @ strength, errors, strict=True)]


def performance(shares: Sequence[float], seats: int = 2) -> Estimate:
    """The same model for one player against a field, which counts as one opponent at `MIDDLE`."""
    won, worth = sum(shares), (seats - 1) * _weight(seats)
    strength, covariance = _fit(np.array([[0, won], [len(shares) - won, 0]]) * worth)
    apart = np.array([1, -1])
    return _rating(apart @ strength, math.sqrt(apart @ covariance @ apart))


def mean_score(scores: Sequence[float]) -> Estimate:
    """Student's interval. One game gives none."""
    mean = statistics.fmean(scores)
    if len(scores) < 2:
        return Estimate(mean)
    half = _student(len(scores) - 1) * statistics.stdev(scores) / math.sqrt(len(scores))
    return Estimate(mean, mean - half, mean + half)


def mean_share(shares: Sequence[float]) -> Estimate:
    """Wilson's interval, which stays wide for a perfect score. Draws make it a little too wide."""
    share, spread = statistics.fmean(shares), _Z * _Z / len(shares)
    half = math.sqrt(spread * share * (1 - share) + spread * spread / 4)
    low, high = ((share + spread / 2 + side * half) / (1 + spread) for side in (-1, 1))
    return Estimate(share, max(0.0, low), min(1.0, high))


def _weight(seats: int) -> float:
    """What one result of two players is worth. Within a game they are not independent: between
    equals, any two of a player's have a correlation of 1/3.
    """
    return 3 / (seats + 1)


def _fit(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The most probable strengths by Newton's method, and their covariance there."""
    played, prior = points + points.T, np.eye(len(points)) / _PRIOR_SPREAD**2
    strength = np.zeros(len(points))
    for _ in range(200):
        expected = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        slope = (points - played * expected).sum(axis=1) - prior @ strength
        weights = played * expected * (1 - expected)
        curvature = np.diag(weights.sum(axis=1)) - weights + prior
        step = np.linalg.solve(curvature, slope)
        longest = np.abs(step).max()
        strength += step / max(1.0, longest)  # a long step may overshoot
        if longest < 1e-9:
            break
    return strength, np.linalg.inv(curvature)


def _rating(strength: float, error: float) -> Estimate:
    value, half = float(MIDDLE + _ELO * strength), float(_Z * _ELO * error)
    return Estimate(value, value - half, value + half)


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: exact for the first few, then a series good to 0.01."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    return _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
