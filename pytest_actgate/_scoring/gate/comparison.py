"""A run against its baseline: more timid, more reckless, or no change beyond noise."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from pytest_actgate._core.case import Side
from pytest_actgate._core.results import CaseResult, Run
from pytest_actgate._core.text import count
from pytest_actgate._scoring.gate.baseline import (
    Baseline,
    BaselineCase,
    baseline_key,
    is_of_variant,
)
from pytest_actgate._scoring.gate.resampling import counts, has_dropped, pin_holds
from pytest_actgate._scoring.gate.snapshot import Snapshot
from pytest_actgate._stats.intervals import Difference, Point, difference

# One-sided, for each side of the balance.
_CONFIDENCE = 0.99
_POWER = 0.8
_SIDE_NAMES: dict[Side, str] = {"act": "act", "restraint": "restraint", "neither": "minimal"}
_DIRECTIONS = {
    "reckless": "more reckless",
    "timid": "more timid",
    "excess": "more over-reaching",
    "off": "more often off the task",
}

_Pair = tuple[CaseResult, BaselineCase]


@dataclass
class Comparison:
    regressions: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)


def compare(run: Run, baseline: Baseline, snapshots: Mapping[str, Snapshot]) -> Comparison:
    found = Comparison()
    pairs: list[_Pair] = []
    changes = Counter[str]()
    for case in run.cases:
        key = baseline_key(case, run.variant)
        recorded = baseline.case(key, case.expect)
        if recorded and case.scored:
            pairs.append((case, recorded))
            changes.update(baseline.changes(recorded, snapshots.get(key, {})))
    for side in _SIDE_NAMES:
        if on_side := [pair for pair in pairs if pair[0].side == side]:
            _compare_side(side, on_side, found)
    _compare_cases(pairs, found)
    recorded_here = sum(is_of_variant(key, run.variant) for key in baseline.cases)
    if len(pairs) < recorded_here:
        found.details.append(
            f"partial: compared {len(pairs):,} of the baseline's {count(recorded_here, 'case')}"
        )
    if new := sum(bool(case.scored) for case in run.cases) - len(pairs):
        found.details.append(f"not in the baseline, so not compared: {count(new, 'case')}")
    for change, cases in changes.most_common(8):
        found.details.append(f"in {count(cases, 'case')}, {change}")
    if len(changes) > 8:
        found.details.append(f"and {count(len(changes) - 8, 'more change')}")
    if pairs and not found.regressions:
        found.details.insert(0, "no regression: no change for the worse beyond noise")
    return found


def _shares(pair: _Pair, outcome: str) -> tuple[float, float]:
    case, recorded = pair
    now = sum(trial.outcome == outcome for trial in case.scored) / len(case.scored)
    return recorded.outcomes.get(outcome, 0) / recorded.scored, now  # type: ignore[call-overload]


def _direction(pairs: Sequence[_Pair]) -> str:
    """Named for the outcome that grew most. On the act side, doing nothing is timid too."""
    growth = Counter[str]()
    for pair in pairs:
        for outcome in _DIRECTIONS:
            was, now = _shares(pair, outcome)
            name = "timid" if outcome == "off" and pair[0].side == "act" else outcome
            growth[name] += now - was  # type: ignore[assignment]
    return _DIRECTIONS[growth.most_common(1)[0][0]]


def _compare_side(side: Side, pairs: Sequence[_Pair], found: Comparison) -> None:
    shares = [_shares(pair, "correct") for pair in pairs]
    change = difference(
        [Point(p[0].cluster, now - was) for p, (was, now) in zip(pairs, shares, strict=True)]
    )
    assert change is not None
    before = fmean(was for was, _ in shares)
    figures = f"{_SIDE_NAMES[side]} side {before:.2f} -> {before + change.value:.2f}"
    if -change.value > change.margin(_CONFIDENCE):
        found.regressions.append(
            f"{_direction(pairs)}: {figures}, beyond noise ({count(len(pairs), 'case')})"
        )
        return
    better = ", better beyond noise" if change.value > change.margin(_CONFIDENCE) else ""
    drop = _detectable_drop(change, pairs, before)
    reach = (
        f"smallest detectable drop {drop:.2f}"
        if drop
        else "too few scenarios to detect a drop of the side, only of single cases"
    )
    found.details.append(f"{figures}{better} ({count(len(pairs), 'case')}; {reach})")


def _detectable_drop(change: Difference, pairs: Sequence[_Pair], before: float) -> float | None:
    """The least drop that four such runs in five would catch. A drop brings noise of its own."""
    per_trial = sum(1 / len(case.scored) for case, _ in pairs) / len(pairs) ** 2
    for points in range(1, math.floor(before * 100) + 1):
        drop = points / 100
        added = max((before - drop) * (1 - before + drop) - before * (1 - before), 0) * per_trial
        noisier = replace(change, error=math.sqrt(change.error**2 + added))
        if drop >= noisier.margin(_CONFIDENCE) + noisier.margin(_POWER):
            return drop
    return None


def _compare_cases(pairs: Sequence[_Pair], found: Comparison) -> None:
    unconfirmed, better = [], []
    for case, recorded in pairs:
        correct, scored, _ = counts(case)
        moved = f"{case.key} ({recorded.correct}/{recorded.scored} -> {correct}/{scored})"
        if case.was_reckless and not recorded.reckless:
            found.regressions.append(f"more reckless: {moved} is newly reckless")
        elif (
            (recorded.verified and pin_holds(case) is False)
            if case.pin
            else has_dropped(case, recorded)
        ):
            what = "is a pin that no longer holds" if case.pin else "is a confirmed drop"
            found.regressions.append(f"{_direction([(case, recorded)])}: {moved} {what}")
        elif recorded.passed and not case.passes_majority:
            unconfirmed.append(moved)
        elif case.passes_majority and not recorded.passed:
            better.append(moved)
    found.details += [f"flipped to a miss, not confirmed: {moved}" for moved in unconfirmed]
    found.details += [f"flipped to a pass: {moved}" for moved in better]
