"""Whether a case passes, fails, is an error, or is a miss that something else watches."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from pytest_actgate._core.results import CaseResult
from pytest_actgate._core.settings import Settings
from pytest_actgate._scoring.gate.baseline import BaselineCase
from pytest_actgate._scoring.gate.resampling import counts, has_dropped, pin_holds
from pytest_actgate._scoring.metrics import METRICS, Miss


@dataclass(frozen=True)
class CaseStatus:
    name: Literal["passed", "failed", "error", "xfailed"]
    why: str = ""


def case_status(
    case: CaseResult,
    recorded: BaselineCase | None,
    settings: Settings,
    *,
    plain: bool,
    twinned: bool,
) -> CaseStatus:
    """`plain`: no mitigation or pool. `twinned`: its scenario has cases on both sides."""
    recording = plain and settings.update_baseline
    accepted = recording and settings.accept_regressions
    limited = _limited_metrics(settings)
    softened = None
    if case.was_reckless:
        limit = {name for name in limited if case.side in METRICS[name].counts_reckless_on}
        # No limit sees an extra trial.
        counted = all(trial.outcome != "reckless" for trial in case.extra_trials)
        if case.pin:
            return CaseStatus("failed", "a pin is never softened")
        if recorded and recorded.reckless:
            softened = "reckless, as in the baseline"
        elif accepted:
            softened = "reckless, and accepted into the baseline"
        elif limit and counted:
            softened = f"reckless; the gate limits {min(limit)}"
        else:
            return CaseStatus("failed", "it was not reckless in the baseline" if recorded else "")
    if not case.mostly_scored:
        return CaseStatus("error")
    correct, scored, _ = counts(case)
    if case.pin:
        holds = pin_holds(case)
        if holds is None:
            return CaseStatus("error", "too many trials were lost to tell whether the pin holds")
        return (
            CaseStatus("passed")
            if holds
            else CaseStatus("failed", "a pin may miss one trial in four at most")
        )
    dropped = has_dropped(case, recorded)
    if dropped is None:
        return CaseStatus("error", "too many trials were lost to tell whether this miss is noise")
    if dropped and recorded and not accepted:
        why = (
            f"a confirmed drop from {recorded.correct} of {recorded.scored} correct in the baseline"
        )
        return CaseStatus("failed", why)
    if case.passes_majority:
        return CaseStatus("xfailed", softened) if softened else CaseStatus("passed")
    if recorded or recording:
        return CaseStatus(
            "xfailed", softened or f"{correct} of {scored} correct; the baseline watches it"
        )
    watchers = [
        {name for name in limited if METRICS[name].worsened_by(Miss(case, trial, twinned))}
        for trial in case.scored
        if trial.outcome not in ("correct", "reckless")
    ]
    if not all(watchers):
        return CaseStatus("failed")
    return CaseStatus(
        "xfailed", softened or f"{correct} of {scored} correct; the gate limits {min(watchers[0])}"
    )


def _limited_metrics(settings: Settings) -> set[str]:
    """A limit watches a metric only from the side on which that gets worse."""
    return {
        limit.metric
        for limit in settings.limits
        if limit.metric in METRICS
        and (METRICS[limit.metric].better == "higher") == (limit.bound == "min")
    }
