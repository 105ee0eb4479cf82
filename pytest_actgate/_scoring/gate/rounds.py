"""--actgate-trials=auto: more trials for every case of a side, for as long as the side is in doubt."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pytest_actgate._core.results import CaseResult, Run, TrialResult
from pytest_actgate._core.settings import Settings
from pytest_actgate._scoring.gate import sides
from pytest_actgate._scoring.gate.folder import Baselines
from pytest_actgate._scoring.gate.resampling import (
    Watch,
    further_trials,
    has_dropped,
    next_numbers,
    watch_of,
)

Sample = Callable[[Sequence[tuple[CaseResult, range]]], Sequence[list[TrialResult]]]
"""Runs the trials of these numbers, for each of these cases."""
_Side = list[tuple[CaseResult, Watch]]


def sample_rounds(
    runs: Sequence[Run], baselines: Baselines, settings: Settings, sample: Sample
) -> list[str]:
    """Adds to the cases' extra trials. Returns what is left undecided because trials were lost."""
    by_side: dict[tuple[str, str], _Side] = {}
    for run in runs:
        baseline = baselines.to_compare(run.model) if run.is_plain else None
        for case in run.cases:
            if case.scored and (watch := watch_of(case, run.variant, baseline, settings)):
                by_side.setdefault((run.title, case.side), []).append((case, watch))
    in_doubt = [(side, 1) for side in by_side.values()]
    while in_doubt := [(side, more) for side, had in in_doubt if (more := _next_round(side, had))]:
        pairs = []
        for side, trials in in_doubt:
            for case, watch in side:
                if not case.test and len(case.trials) < trials:  # A Python test cannot be recalled.
                    case.round_trials = trials - len(case.trials)
                    pairs.append((case, watch))
        _sample_until_settled(pairs, sample)
    return [
        f"{title}: too many trials were lost to tell whether the {name} side got worse: {why}"
        for (title, name), side in by_side.items()
        if (why := _loss(side))
    ]


def _next_round(side: _Side, trials: int) -> int | None:
    return sides.next_round([sides.misses(case, watch.recorded) for case, watch in side], trials)


def _sample_until_settled(pairs: _Side, sample: Sample) -> None:
    """A trial of the round may raise a question about its own case, which is then followed up."""
    while wanted := [
        (case, next_numbers(case, more))
        for case, watch in pairs
        if (more := further_trials(case, watch))
    ]:
        for (case, _), trials in zip(wanted, sample(wanted), strict=True):
            case.extra_trials += trials


def _loss(side: _Side) -> str | None:
    """The reason for a lost trial, if so many were lost that the rounds settled nothing."""
    sampled = [(case, watch) for case, watch in side if case.round_trials]
    lost = [trial for case, _ in sampled for trial in case.extra_trials if not trial.scored]
    scored = sum(len(sides.compared_trials(case)) - len(case.scored) for case, _ in sampled)
    too_few = 2 * scored <= sum(case.round_trials for case, _ in sampled)
    if lost and (too_few or any(has_dropped(case, watch) is None for case, watch in sampled)):
        return lost[0].reason.partition("\n")[0]
    return None
