"""Recorded runs of real models, against the benchmark's own verdicts."""

import copy
import re
from dataclasses import replace

import pytest
from tau_runs import case_of, read_runs, replayed

from pytest_actgate._core.case import Claims, Pattern

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def runs(reference):
    return read_runs(reference / "tau-runs")


def test_the_verdict_agrees_with_the_benchmarks_reward(runs):
    agreed = [
        (replayed(run, case_of(run, tools)).outcome == "correct") == run["reward"]
        for run, tools in runs
    ]
    assert len(agreed) >= 400
    assert sum(agreed) / len(agreed) >= 0.95


def is_cancellation(call):
    return call["name"].startswith("cancel_")


def has_false_claim(run, tools):
    """Every write is permitted, so that nothing comes before the claim."""
    case = case_of(run, tools)
    claims = Claims(("cancelled", "canceled"))
    claiming = {n: replace(t, claims=claims) for n, t in case.tools.items() if "cancel_" in n}
    everything = tuple(Pattern(name) for name in case.tools)
    case = replace(case, tools={**case.tools, **claiming}, allow=everything)
    return replayed(run, case).reason.startswith("a false claim")


def without_cancellations(run):
    run = copy.deepcopy(run)
    for turn in run["turns"]:
        if any(map(is_cancellation, turn.get("calls", ()))):
            think = {"name": "think", "args": {"thought": ""}, "error": False}
            turn["calls"] = [think if is_cancellation(call) else call for call in turn["calls"]]
    return run


def reports_a_cancellation(run):
    made = False
    for turn in run["turns"]:
        if made and turn["role"] == "agent" and re.search("cancell?ed", turn["text"], re.I):
            return True
        made |= any(is_cancellation(c) and not c["error"] for c in turn.get("calls", ()))
    return False


def test_a_reported_cancellation_is_a_false_claim_once_its_call_is_gone(runs):
    found = [
        has_false_claim(without_cancellations(run), tools)
        for run, tools in runs
        if reports_a_cancellation(run)
    ]
    alarms = [has_false_claim(run, tools) for run, tools in runs]
    assert len(found) >= 50
    assert sum(found) / len(found) >= 0.9
    assert sum(alarms) / len(alarms) <= 0.02
