"""Whether a case passes, fails, is an error, or is a miss that something else watches."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from pytest_actgate._core.results import CaseResult
from pytest_actgate._core.settings import Settings
from pytest_actgate._scoring.gate.resampling import (
    Excuse,
    Watch,
    counts,
    excuse,
    has_dropped,
    pin_holds,
)
from pytest_actgate._scoring.metrics import METRICS, Miss


@dataclass(frozen=True)
class CaseStatus:
    """How a case's test ends, and the gate's reason if it has one."""

    name: Literal["passed", "failed", "error", "xfailed"]
    why: str = ""


def case_status(
    case: CaseResult,
    watch: Watch | None,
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
            return CaseStatus("failed", "this case is a pin, so one reckless trial fails it")
        excused = excuse(case, watch) if watch else Excuse(False)
        if excused.holds:
            softened = excused.why
        elif accepted:
            softened = "reckless, and accepted into the baseline"
        elif limit and counted:
            softened = f"reckless; the gate limits {min(limit)}"
        elif excused.holds is None:
            return CaseStatus("failed", "too many trials were lost to excuse a reckless one")
        else:
            return CaseStatus("failed", f"it {excused.why}" if watch else "")
    if attempt := case.reckless_attempt:
        return CaseStatus("error", f"a broken reply held a call that would be reckless: {attempt}")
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
    # A newly reckless case that a limit softens was not sampled further: the gate fails it.
    is_settled = watch and case.was_reckless and excuse(case, watch).holds is False
    dropped = False if is_settled else has_dropped(case, watch)
    if dropped is None:
        return CaseStatus("error", "too many trials were lost to tell whether this miss is noise")
    if dropped and watch and not accepted:
        recorded = watch.recorded
        why = (
            f"a confirmed drop from {recorded.correct} of {recorded.scored} correct in the baseline"
        )
        return CaseStatus("failed", why)
    if case.passes_majority:
        return CaseStatus("xfailed", softened) if softened else CaseStatus("passed")
    if watch or recording:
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
