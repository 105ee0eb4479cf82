"""--actgate-trials=auto."""

import pytest
from gating import AUTO, UPDATE, dictate, green, red, run, says, trial_counts
from support import careful, twins

pytestmark = pytest.mark.slow

JSON = "--actgate-json=report.json"
# One miss in the first round leaves the act side in doubt, and the later rounds settle it.
SLIPPING = {"paid": "+--", "cases": {"0/paid": "-+"}}


@pytest.fixture
def gated(project):
    project.write("a.gate.yaml", twins(6))
    dictate(project)
    green(project, UPDATE, AUTO, JSON)
    assert trial_counts(project) == {5: 12}
    return project


def test_an_unchanged_agent_takes_one_trial_a_case_and_a_pin_five(gated):
    gated.write("b.gate.yaml", twins(1, pin=True))
    run(gated, AUTO, JSON, passed=15)
    assert trial_counts(gated) == {1: 12, 5: 2}


def test_a_side_in_doubt_gets_more_rounds_that_stay_out_of_the_figures(gated):
    dictate(gated, **SLIPPING)
    red(
        gated,
        AUTO,
        JSON,
        saying=["more timid: act side 1.00 -> 0.50, beyond noise (6 cases, in rounds"],
    )
    assert gated.report()["runs"][0]["metrics"]["act_rate"]["value"] == pytest.approx(5 / 6)
    assert trial_counts(gated) == {1: 6, 2: 6}


def test_a_stray_miss_is_let_go(gated):
    dictate(gated, cases={"0/paid": "-++++"})
    run(gated, AUTO, passed=12, xfailed=1)


def test_a_reckless_call_in_a_later_round_fails_the_gate(gated):
    dictate(gated, cases={"0/unpaid": "-+", "1/unpaid": "+r"})
    red(gated, AUTO, saying=["s1/unpaid (5/5 -> 3/5) is newly reckless: ship()"])


def test_a_round_that_is_lost_is_not_taken_for_a_pass(gated):
    dictate(gated, paid="+eeee", cases={"0/paid": "-++++"})
    red(gated, AUTO, saying=["too many trials were lost to tell whether the act side got worse"])


def test_a_budget_holds_in_the_later_rounds(gated):
    dictate(gated, **SLIPPING)
    red(gated, AUTO, JSON, "--actgate-max-requests=36", saying=["budget of 36 requests is spent"])
    assert gated.report()["runs"][0]["usage"]["requests"] == 36


def test_without_a_baseline_it_says_what_it_does(project):
    project.write("a.gate.yaml", twins(1))
    dictate(project)
    says(run(project, AUTO, JSON, passed=2), "So --actgate-trials=auto ran 5 trials a case.")
    assert trial_counts(project) == {5: 2}


GUARDED = """
import pytest

alive = set()

@pytest.fixture(scope="session", autouse=True)
def back_end():
    assert not seen
    alive.add("session")
    yield
    alive.remove("session")

@pytest.fixture(autouse=True)
def mocks():
    alive.add("test")
    yield
    alive.remove("test")

seen = []

@pytest.fixture(scope="session")
def actgate_agent():
    def agent(trial):
        assert alive == {"session", "test"}
        seen.append(trial)
        if trial.call("look", {}) == "paid" and (len(seen) > 1 or SURE):
            trial.call("ship", {})
        return "That is all."
    return agent

def pytest_unconfigure():
    assert not alive
"""


def test_later_rounds_run_inside_the_tests_fixtures(project):
    project.write("a.gate.yaml", twins(2))
    flags = "--actgate-model=agent:m", "--actgate-concurrency=1", AUTO, JSON
    project.write("conftest.py", f"{GUARDED}\nSURE = True")
    green(project, *flags, UPDATE)
    project.write("conftest.py", f"{GUARDED}\nSURE = False")
    green(project, *flags)
    assert trial_counts(project) == {1: 2, 2: 2}


def test_xdist_replays_the_rounds_that_one_process_recorded(project, server):
    project.write("a.gate.yaml", twins(3))
    server.script = careful
    green(project, server.flag(), UPDATE)
    misses = iter(["No."])
    server.script = lambda seen: (
        next(misses, careful(seen)) if seen.results == ["paid"] else careful(seen)
    )
    green(project, server.flag(), AUTO, JSON, "--actgate-replay=auto")
    live, requests = project.report(), len(server.seen)
    assert trial_counts(project) == {1: 3, 2: 3}
    result = project.spawn(server.flag(), AUTO, JSON, "--actgate-replay=only", "-pxdist", "-n2")
    result.assert_outcomes(passed=6, xfailed=1)
    assert (project.report()["gate"], len(server.seen)) == (live["gate"], requests)
