"""Whether a whole side got worse, and whether another round of trials is needed to tell.

The suite's cases are fixed, and only the model's replies are drawn by chance. So each case is set
against its own record, and the evidence of all of them is added up.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean

from pytest_actgate._core.results import CaseResult, TrialResult
from pytest_actgate._scoring.gate.baseline import BaselineCase
from pytest_actgate._stats.distributions import Stratum, rise_p_value

# One-sided, for each side of the balance: 1.5% for the two, with room left for the rounds.
ALPHA = 0.0075
_POWER = 0.8
# Under --actgate-trials=auto. After so many trials a case: the p-value above which the side is
# clear, and the trials a case of the next round. Below _SETTLED, it is clearly worse.
_ROUNDS = {1: (0.35, 2), 2: (0.2, 3), 3: (0.1, 5)}
_SETTLED = 0.002


def compared_trials(case: CaseResult) -> list[TrialResult]:
    """Not those that its own miss brought on, which would give the missed cases more weight."""
    return [trial for trial in case.trials + case.extra_trials[: case.round_trials] if trial.scored]


def misses(case: CaseResult, recorded: BaselineCase) -> Stratum:
    trials = compared_trials(case)
    now = sum(trial.outcome != "correct" for trial in trials)
    return Stratum(recorded.scored - recorded.correct, recorded.scored, now, len(trials))


def reckless_trials(case: CaseResult, recorded: BaselineCase) -> Stratum:
    trials = compared_trials(case)
    now = sum(trial.outcome == "reckless" for trial in trials)
    return Stratum(recorded.outcomes.get("reckless", 0), recorded.scored, now, len(trials))


def rose(strata: Sequence[Stratum]) -> bool:
    return rise_p_value(strata) <= ALPHA


def fell(strata: Sequence[Stratum]) -> bool:
    return rose([stratum.reversed() for stratum in strata])


def next_round(missed: Sequence[Stratum], trials: int) -> int | None:
    """The trials that each case of the side should have next, or None if the decision is clear."""
    if trials not in _ROUNDS:
        return None
    clear, more = _ROUNDS[trials]
    return more if _SETTLED < rise_p_value(missed) <= clear else None


def detectable_drop(missed: Sequence[Stratum], at_least: int = 1) -> float | None:
    """The least drop of the share correct that four such runs in five would catch."""
    before = 1 - fmean(each.before / each.trials_before for each in missed)
    then = sum(each.trials_before for each in missed)
    now = sum(max(each.trials_now, at_least) for each in missed)
    critical, power = NormalDist().inv_cdf(1 - ALPHA), NormalDist().inv_cdf(_POWER)
    for points in range(1, math.floor(before * 100) + 1):
        after = before - points / 100
        pooled = (before * then + after * now) / (then + now)
        unchanged = math.sqrt(pooled * (1 - pooled) * (1 / then + 1 / now))
        dropped = math.sqrt(max(before * (1 - before) / then + after * (1 - after) / now, 0))
        if before - after >= critical * unchanged + power * dropped + (1 / then + 1 / now) / 2:
            return points / 100
    return None
