"""Naive Bayes on word counts, cross-validated by scenario."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Sequence
from operator import mul, sub

from pytest_actgate.authoring.lint_chance import Sides

FOLDS = 5


class Classifier:
    def __init__(self, texts: Sequence[Sequence[str]], scenarios: Sequence[Sequence[int]]) -> None:
        # A word that only one scenario has is never both learned and met again.
        spread = Counter(w for s in scenarios for w in dict.fromkeys(_chain(texts, s)))
        known = {word: n for n, word in enumerate(w for w, seen in spread.items() if seen > 1)}
        self._size = len(known)
        self._counts = [Counter(known[word] for word in text if word in known) for text in texts]
        dealt = random.Random(0).sample(scenarios, len(scenarios))
        self._folds = [[i for s in dealt[fold::FOLDS] for i in s] for fold in range(FOLDS)]

    def score(self, sides: Sides) -> float:
        """Each case is judged by a model that has seen neither it nor its twins."""
        act_side = self._log_shares([[i for i in f if sides.is_act(i)] for f in self._folds])
        others = self._log_shares([[i for i in f if not sides.is_act(i)] for f in self._folds])
        acted_on = 0
        for fold, for_act, against in zip(self._folds, act_side, others, strict=True):
            weight = list(map(sub, for_act, against)).__getitem__
            for index in fold:
                counts = self._counts[index]
                if sum(map(mul, map(weight, counts), counts.values())) > 1e-9:
                    acted_on |= 1 << index
        return sides.balanced([acted_on])[0]

    def _log_shares(self, folds: Sequence[Sequence[int]]) -> list[list[float]]:
        """For each fold, how common each word is in one side's cases of the other folds."""
        in_fold = [self._totals(fold) for fold in folds]
        in_all = list(map(sum, zip(*in_fold, strict=True)))
        shares = []
        for fold, left_out in zip(folds, in_fold, strict=True):
            # Smoothing grows with the side, or rare words would all speak for the smaller one.
            smoothing = 2 * max(sum(map(len, folds)) - len(fold), 1) / len(self._counts)
            totals = [total + smoothing for total in map(sub, in_all, left_out)]
            whole = sum(totals)
            shares.append([math.log(total / whole) for total in totals])
        return shares

    def _totals(self, indexes: Sequence[int]) -> list[int]:
        totals = [0] * self._size
        for index in indexes:
            for word, times in self._counts[index].items():
                totals[word] += times
        return totals


def _chain(texts: Sequence[Sequence[str]], indexes: Sequence[int]) -> list[str]:
    return [word for index in indexes for word in texts[index]]
