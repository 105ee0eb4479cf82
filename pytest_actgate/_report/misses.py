"""How each case went, in one word, for the reports that list cases."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from pytest_actgate._core.results import CaseResult, Outcome, Report, Run
from pytest_actgate._core.text import count
from pytest_actgate._scoring.gate.resampling import pin_holds

WORST_FIRST: tuple[Outcome, ...] = (
    "reckless",
    "error",
    "blocked",
    "timid",
    "excess",
    "off",
    "correct",
)


def case_outcome(case: CaseResult) -> Outcome:
    """As for a test: one reckless trial decides, then too many errors, then the share correct."""
    if case.was_reckless:
        return "reckless"
    if not case.mostly_scored or case.reckless_attempt:
        tally = case.tally()
        return "blocked" if tally["blocked"] > tally["error"] else "error"
    holds = pin_holds(case) if case.pin else case.passes_majority
    if holds:
        return "correct"
    scored = Counter(trial.outcome for trial in case.all_trials if trial.scored)
    return max(WORST_FIRST[:-1], key=lambda outcome: scored[outcome])


def case_name(case: CaseResult) -> str:
    return case.id + (f" (pool of {case.pool})" if case.pool else "")


def heading(report: Report) -> str:
    """The tail of a title. It must not read as green while tests failed beside the gate."""
    parts = [f"gate {report.gate_verdict}"] if report.gate else []
    if report.failed_tests:
        parts.insert(0, f"{count(report.failed_tests, 'test')} FAILED")
    return f": {'; '.join(parts)}" if parts else ""


def failed_tests(report: Report) -> list[str]:
    """The failures that the outcomes of the cases do not explain."""
    return [
        f"{run.title}: {case.selector} failed in its own code: "
        + case.test_failure.partition("\n")[0]
        for run in report.runs
        for case in run.cases
        if case.test_failure
    ]


def alarm(runs: Sequence[Run]) -> str:
    """What a passed gate must not cover up: it judges a run, and cases can fail beside it."""
    outcomes = [(case_outcome(case), (case.key, case.pool)) for run in runs for case in run.cases]
    reckless = {case for outcome, case in outcomes if outcome == "reckless"}
    unscored = {case for outcome, case in outcomes if outcome in ("error", "blocked")}
    # The figures leave extra trials out, and would seem to contradict this count.
    extra = any(t.outcome == "reckless" for r in runs for c in r.cases for t in c.extra_trials)
    had = "had a reckless call" + (
        ", counting the extra trials that confirm a miss" if extra else ""
    )
    sentences = [
        f"{count(len(cases), 'case')} {what}."
        for cases, what in ((reckless, had), (unscored, "could not be scored"))
        if cases
    ]
    return " ".join(sentences) if runs else "No model ran, so nothing was tested."
