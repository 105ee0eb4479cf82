"""How far judges agree beyond chance."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from statistics import variance
from typing import TypeVar

from pytest_actgate._core.results import Metric

Vote = TypeVar("Vote", bound=Hashable)


def nominal(votes: Counter[Vote]) -> float:
    """Ordered pairs of differing votes, weighted so that each vote counts once."""
    size = votes.total()
    return (size * size - sum(times * times for times in votes.values())) / (size - 1)


def interval(votes: Counter[float]) -> float:
    """As `nominal`, with each pair weighted by the square of its gap."""
    return 2 * votes.total() * variance(votes.elements())


def alpha(
    items: Iterable[Iterable[Vote | None]],
    disagreement: Callable[[Counter[Vote]], float] = nominal,
) -> Metric:
    """Krippendorff's alpha, from each item's votes. None is no vote.

    It is undefined where no item has two votes, or where only one label was ever used.
    """
    totals: Counter[Vote] = Counter()
    observed, paired = 0.0, 0
    for votes in items:
        cast = Counter(vote for vote in votes if vote is not None)
        if cast.total() > 1:
            observed += disagreement(cast)
            totals += cast
            paired += 1
    if len(totals) < 2:
        return Metric(None, n=paired)
    return Metric(1 - observed / disagreement(totals), n=paired)
