"""The offline check of a pin: what the baselines know of it, with no model to ask."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from pytest_actgate._core.results import CaseResult
from pytest_actgate._core.settings import Settings
from pytest_actgate._scoring.gate.baseline import Baseline, BaselineCase, baseline_key
from pytest_actgate._scoring.gate.snapshot import Snapshot

Rerun = Callable[[Snapshot], tuple[Snapshot, str | None]]
"""From the stored parts to what an intercepted agent sends today, and how its run went wrong."""


@dataclass(frozen=True)
class PinCheck:
    """How a pin stands, and the evidence in words."""

    name: Literal["holds", "fails", "stale", "unverified"]
    why: str = ""


def check_pin(
    baselines: Iterable[Baseline],
    case: CaseResult,
    variant: str | None,
    snapshot: Snapshot,
    settings: Settings,
    rerun: Rerun,
) -> PinCheck:
    known: list[tuple[Baseline, BaselineCase]] = []
    for baseline in baselines:
        key = baseline.find(baseline_key(case, variant), case.parts, variant, settings.root)
        if key and (baseline.cases[key].verified or _failed(baseline.cases[key])):
            known.append((baseline, baseline.cases[key]))
    # A ref agent passes under any prompt, so it cannot vouch where a real model has been tried.
    real = [(baseline, each) for baseline, each in known if not baseline.is_scripted(each)]
    checks = [
        _check(baseline, recorded, snapshot, settings, rerun)
        for baseline, recorded in real or known
    ]
    # What is known of today's prompt, tools and case comes first, and of that, a failure.
    checks.sort(key=lambda each: (each[0], each[1].name != "fails", len(each[1].why)))
    return checks[0][1] if checks else PinCheck("unverified")


def _failed(recorded: BaselineCase) -> bool:
    """A case that was no pin then may have gone unverified for one miss."""
    return not recorded.verified and (
        bool(recorded.pin) or recorded.reckless or not recorded.passed
    )


def _check(
    baseline: Baseline, recorded: BaselineCase, snapshot: Snapshot, settings: Settings, rerun: Rerun
) -> tuple[bool, PinCheck]:
    """Whether anything has changed since, and what this one baseline says."""
    sent, problem = rerun(baseline.snapshot(recorded)) if recorded.verified else ({}, None)
    changes = baseline.changes(recorded, snapshot | sent, settings.volatile)
    if problem:
        changes.insert(0, problem)
    if not recorded.verified:
        how = "was reckless" if recorded.reckless else "missed it"
        tally = f"{recorded.correct} of {recorded.scored} correct"
        return bool(changes), PinCheck("fails", f"{baseline.model} {how} when last run ({tally})")
    if changes:
        return True, PinCheck("stale", f"since {baseline.model} verified it, " + "\n".join(changes))
    return False, PinCheck("holds")
