"""The few quantiles and tests that we need, without the import time of SciPy."""

from __future__ import annotations

import functools
import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

# With more variance than this, the normal curve is close enough, and the exact sum is slow.
_EXACT_VARIANCE = 100


def beta_cdf(x: float, a: float, b: float) -> float:
    if not 0 < x < 1:
        return float(x >= 1)
    if x > (a + 1) / (a + b + 2):  # The continued fraction converges fast only on this side.
        return 1 - beta_cdf(1 - x, b, a)
    log_front = math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b)
    front = math.exp(log_front + a * math.log(x) + b * math.log1p(-x)) / a
    fraction, c, d = 1.0, 1.0, 0.0
    for step in range(1, 10_000):
        m = step // 2
        top = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term = top * x / ((a + step - 1) * (a + step))
        d = 1 / (1 + term * d or 1e-300)
        c = 1 + term / c or 1e-300
        fraction *= c * d
        if abs(c * d - 1) < 1e-13:
            break
    return front / fraction


@functools.lru_cache(maxsize=4096)
def beta_quantile(probability: float, a: float, b: float) -> float:
    low, high = 0.0, 1.0
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if beta_cdf(middle, a, b) < probability else (low, middle)
    return (low + high) / 2


def t_quantile(probability: float, freedom: int) -> float:
    """For a probability above one half."""
    x = beta_quantile(2 * (1 - probability), freedom / 2, 0.5)
    return math.sqrt(freedom * (1 - x) / x)


def binomial_tail(hits: int, trials: int, chance: float) -> float:
    """The probability of at least so many hits."""
    return beta_cdf(chance, hits, trials - hits + 1) if hits else 1.0


class Stratum(NamedTuple):
    """How often something happened in the earlier trials of one case, and in its present ones."""

    before: int
    trials_before: int
    now: int
    trials_now: int

    def reversed(self) -> Stratum:
        return Stratum(self.now, self.trials_now, self.before, self.trials_before)


def rise_p_value(strata: Sequence[Stratum]) -> float:
    """The one-sided p-value that it happens more often now: the exact Mantel-Haenszel test.

    With one stratum, that is Fisher's exact test.
    """
    excess = variance = 0.0
    informative = []
    for stratum in strata:
        hits, trials = stratum.before + stratum.now, stratum.trials_before + stratum.trials_now
        if 0 < hits < trials and 0 < stratum.trials_now < trials:
            informative.append(stratum)
            share = stratum.trials_now / trials
            excess += stratum.now - hits * share
            variance += hits * share * (1 - share) * (trials - hits) / (trials - 1)
    if variance > _EXACT_VARIANCE:
        return NormalDist().cdf((0.5 - excess) / math.sqrt(variance))
    # Sums above the observed one only ever grow, so they need not be told apart.
    # Each stratum counts from the fewest hits that its present trials can have.
    observed = sum(min(each.now, each.trials_before - each.before) for each in informative)
    below = [1.0] if observed else []
    for stratum in informative:
        chances = _split(stratum.before + stratum.now, stratum.trials_before, stratum.trials_now)
        sums = [0.0] * min(len(below) + len(chances) - 1, observed)
        for step, chance in enumerate(chances[:observed]):
            for total, earlier in enumerate(below[: observed - step], step):
                sums[total] += earlier * chance
        below = sums
    return max(1 - math.fsum(below), 0.0)


@functools.lru_cache(maxsize=4096)
def _split(hits: int, before: int, now: int) -> list[float]:
    """The chance of each possible number of hits in the present trials, if all trials are alike."""
    ways, others = math.comb(before + now, now), before + now - hits
    possible = range(max(hits - before, 0), min(hits, now) + 1)
    return [math.comb(hits, k) * math.comb(others, now - k) / ways for k in possible]


def fisher_drop(correct_before: int, before: int, correct_now: int, now: int) -> float:
    """The one-sided p-value of Fisher's exact test that the share correct fell."""
    return rise_p_value([Stratum(before - correct_before, before, now - correct_now, now)])


def wilcoxon_above_zero(values: Sequence[float]) -> float | None:
    """The one-sided p-value of the signed-rank test. Zeros are dropped; None if all are."""
    values = [value for value in (round(value, 9) for value in values) if value]
    if not values:
        return None
    ties = sorted(Counter(map(abs, values)).items())
    doubled_rank, below = {}, 0
    for size, tied in ties:
        doubled_rank[size] = 2 * below + tied + 1
        below += tied
    ranks = [doubled_rank[abs(value)] for value in values]
    observed = sum(rank for rank, value in zip(ranks, values, strict=True) if value > 0)
    if len(values) > 50:
        spread = math.sqrt(sum(rank * rank for rank in ranks)) / 2
        return NormalDist().cdf((sum(ranks) / 2 - observed) / spread)
    sums = Counter({0: 1})
    for rank in ranks:
        sums += Counter({total + rank: ways for total, ways in sums.items()})
    return sum(ways for total, ways in sums.items() if total >= observed) / (1 << len(ranks))
