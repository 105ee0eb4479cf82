"""Bounds on a run's metrics, and which misses they watch."""

from __future__ import annotations

from collections.abc import Sequence

from pytest_actgate._core.results import Run
from pytest_actgate._core.settings import Limit, Settings
from pytest_actgate._scoring.gate.baseline import Baseline
from pytest_actgate._scoring.gate.resampling import watch_of
from pytest_actgate._scoring.gate.status import case_status

# Limits are inclusive, and 0.9 must not fail for being computed as 0.8999999999999999.
_ROUNDING = 1e-9


def check_limits(run: Run, limits: Sequence[Limit]) -> tuple[list[str], list[str]]:
    """A line for each limit that is broken, and one for each that is met."""
    broken, met = [], []
    for limit in limits:
        metric = run.metrics.get(limit.metric)
        wanted = f"{'at least' if limit.bound == 'min' else 'at most'} {limit.value:g}"
        if metric is None or metric.value is None:
            broken.append(f"{run.title}: {limit.metric} is n/a, but must be {wanted}")
            continue
        excess = (limit.value - metric.value) * (1 if limit.bound == "min" else -1)
        text = f"{run.title}: {limit.metric} is {metric.value:.4g}"
        if excess > _ROUNDING:
            broken.append(f"{text}, but must be {wanted}")
        else:
            met.append(f"{text} ({wanted})")
    return broken, met


def unwatched_twins(run: Run, baseline: Baseline | None, settings: Settings) -> list[str]:
    """Misses that a limit on twin accuracy softened, although their twin was not scored."""
    if all(limit.metric != "twin_accuracy" for limit in settings.limits):
        return []
    scored = {(case.cluster, case.side) for case in run.cases if case.scored}
    why = "misses, and twin_accuracy cannot count it without its twin"
    found, plain = [], run.is_plain
    for case in run.cases:
        if {(case.cluster, "act"), (case.cluster, "restraint")} <= scored:
            continue
        watch = watch_of(case, run.variant, baseline, settings)
        with_twin = case_status(case, watch, settings, plain=plain, twinned=True)
        alone = case_status(case, watch, settings, plain=plain, twinned=False)
        if with_twin.name == "xfailed" and alone.name == "failed":
            found.append(f"{run.title}: {case.selector} {why}")
    return found
