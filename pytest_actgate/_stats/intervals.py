"""95% intervals, clustered by scenario: twins and repeated trials are not independent."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pytest_actgate._core.results import Metric
from pytest_actgate._stats.distributions import beta_quantile, t_quantile


class Point(NamedTuple):
    """The value of one case. Those of one cluster, a scenario, are not independent."""

    cluster: Hashable
    value: float
    weight: float = 1.0


@dataclass(frozen=True)
class _Clusters:
    """Points summed by scenario, which is the unit that an interval takes to be independent."""

    mean: float
    weights: dict[Hashable, float]
    """Scaled so that their mean is 1."""
    residuals: dict[Hashable, float]
    """Each cluster's weighted distance from the mean."""

    @property
    def squares(self) -> float:
        size = len(self.residuals)
        return math.fsum(r * r for r in self.residuals.values()) * size / max(size - 1, 1)


def _clusters(points: Sequence[Point]) -> _Clusters:
    total = math.fsum(point.weight for point in points)
    mean = math.fsum(point.value * point.weight for point in points) / total
    weights: dict[Hashable, float] = {}
    residuals: dict[Hashable, float] = {}
    for cluster, value, weight in points:
        weights[cluster] = weights.get(cluster, 0) + weight
        residuals[cluster] = residuals.get(cluster, 0) + weight * (value - mean)
    scale = len(weights) / total
    return _Clusters(
        mean,
        {cluster: weight * scale for cluster, weight in weights.items()},
        {cluster: residual * scale for cluster, residual in residuals.items()},
    )


def share(points: Sequence[Point]) -> Metric:
    """Clopper-Pearson on the effective sample size (Korn and Graubard, 1998).

    The size is that of the scenarios if all their trials agree, and grows as far as the data show
    that they do not. One imagined scenario of full agreement keeps a lucky sample from claiming
    too much, and gives a share of 0 or 1 its width.
    """
    if not points:
        return Metric(None)
    clusters = _clusters(points)
    p = min(max(clusters.mean, 0.0), 1.0)
    squared_weights = math.fsum(weight * weight for weight in clusters.weights.values())
    agreement = min(1.0, (clusters.squares + 1) / (squared_weights * p * (1 - p) + 1))
    size = len(clusters.weights) ** 2 / squared_weights / agreement
    hits, misses = p * size, (1 - p) * size
    low = beta_quantile(0.025, hits, misses + 1) if p > 0 else 0.0
    high = beta_quantile(0.975, hits + 1, misses) if p < 1 else 1.0
    return Metric(p, low, high, len(points))


def balance(first: Sequence[Point], second: Sequence[Point]) -> Metric:
    """The mean of two shares, with their intervals combined (Zou and Donner's MOVER)."""
    a, b = share(first), share(second)
    if a.value is None or b.value is None:
        return Metric(None)
    assert a.low is not None and a.high is not None and b.low is not None and b.high is not None
    left, right = _clusters(first).residuals, _clusters(second).residuals
    norm = math.hypot(*left.values()) * math.hypot(*right.values())
    shared = math.fsum(left[cluster] * right[cluster] for cluster in left.keys() & right.keys())
    # With no spread to go by, twins are taken to move together, which widens the interval.
    together = max(shared / norm, 0.0) if norm > 1e-12 else float(bool(left.keys() & right.keys()))

    def reach(x: float, y: float) -> float:
        return math.sqrt(x * x + y * y + 2 * together * x * y) / 2

    value = (a.value + b.value) / 2
    low = value - reach(a.value - a.low, b.value - b.low)
    high = value + reach(a.high - a.value, b.high - b.value)
    return Metric(value, max(low, 0.0), min(high, 1.0), a.n + b.n)


def mean(points: Sequence[Point]) -> Metric:
    """For counts and ratios: a t interval, stretched for skew by Hall's (1992) transformation."""
    if not points:
        return Metric(None)
    clusters = _clusters(points)
    size = len(clusters.residuals)
    if size < 2 or clusters.squares < 1e-18:
        return Metric(clusters.mean, n=len(points))
    error, t = math.sqrt(clusters.squares) / size, t_quantile(0.975, size - 1)
    skew = math.fsum(r**3 for r in clusters.residuals.values()) / clusters.squares**1.5
    ends = [-t, t]
    if abs(skew) > 1e-6:
        ends += [3 / skew * (math.cbrt(1 + skew * (end - skew / 6)) - 1) for end in (-t, t)]
    low, high = clusters.mean - max(ends) * error, clusters.mean - min(ends) * error
    return Metric(clusters.mean, max(low, 0.0), high, len(points))


@dataclass(frozen=True)
class Difference:
    """The mean of paired differences."""

    value: float
    error: float
    clusters: int
    n: int

    def margin(self, confidence: float) -> float:
        """One-sided."""
        if self.clusters < 2:
            return math.inf
        return t_quantile(confidence, self.clusters - 1) * self.error

    def as_metric(self, most: float = math.inf) -> Metric:
        """`most` is the largest difference there can be, either way."""
        margin = self.margin(0.975)
        if margin == math.inf:
            return Metric(self.value, n=self.n)
        low, high = max(self.value - margin, -most), min(self.value + margin, most)
        return Metric(self.value, low, high, self.n)


def difference(points: Sequence[Point]) -> Difference | None:
    """One imagined scenario that differs by 1 keeps a few equal differences from seeming exact."""
    if not points:
        return None
    clusters = _clusters(points)
    size = len(clusters.residuals)
    return Difference(clusters.mean, math.sqrt(clusters.squares + 1) / size, size, len(points))
