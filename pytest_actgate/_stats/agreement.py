"""How far judges agree beyond chance."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable

from pytest_actgate._core.results import Metric


def alpha(items: Iterable[Iterable[Hashable | None]]) -> Metric:
    """Krippendorff's alpha for nominal labels, from each item's votes. None is no vote.

    It is undefined where no item has two votes, or where only one label was ever used.
    """
    totals = Counter[Hashable]()
    observed, paired = 0.0, 0
    for votes in items:
        cast = Counter(vote for vote in votes if vote is not None)
        if cast.total() > 1:
            observed += _unlike_pairs(cast)
            totals += cast
            paired += 1
    if len(totals) < 2:
        return Metric(None, n=paired)
    return Metric(1 - observed / _unlike_pairs(totals), n=paired)


def _unlike_pairs(votes: Counter[Hashable]) -> float:
    """Ordered pairs of differing votes, weighted so that each vote counts once."""
    size = votes.total()
    return (size * size - sum(times * times for times in votes.values())) / (size - 1)
