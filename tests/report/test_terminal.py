"""The summary at the end of a run."""

import pytest
from reports import case, run
from support import twins

from pytest_actgate._core.results import GateResult, Report, RunChange, SideChange
from pytest_actgate._report.headlines import headline
from pytest_actgate._report.terminal import render

CASES = case("s/a", "correct", "timid"), case("s/b", "correct", expect="hold")


def test_rows_that_do_not_apply_are_left_out_and_the_rest_are_explained():
    lines = render(Report([run("m", *CASES)]))
    rows = {line.split("  ")[0]: line for line in lines[2 : lines.index("")]}
    assert list(rows) == [
        *("act", "restraint", "balanced", "over-refusal", "under-refusal", "twin accuracy"),
        *("cases", "correct", "timid"),
    ]
    assert rows["act"].endswith("did the work when it should")


def test_a_passed_gate_does_not_read_as_green_beside_failed_tests():
    lines = render(Report(gate=GateResult(True), failed_tests=2))
    assert lines == ["Gate: passed", "! 2 tests failed all the same, so the run is red"]


def test_a_gate_that_scored_nothing_does_not_say_passed():
    lines = render(Report([run("m", case("s/a", "error"))], gate=GateResult(True), failed_tests=1))
    assert lines[-1] == "Gate: undecided, as no trial was scored"


def test_brackets_are_explained_once():
    assert render(Report([run("m", *CASES)])).count("Brackets are 95% intervals.") == 1


def test_what_weakens_the_gate_comes_first():
    report = Report([run("m", *CASES)], warnings=["A call was excused."])
    assert render(report)[0] == "A call was excused."


@pytest.mark.parametrize(
    ("model", "moved", "directions", "words"),
    [
        ("m", "same", [], "is within noise of its baseline"),
        ("old", "better", [], "is better than the baseline of old"),
        (
            "m",
            "regressed",
            ["timid", "reckless"],
            "is more reckless and more timid than its baseline",
        ),
    ],
)
def test_against_a_baseline_the_headline_says_which_way_it_moved(model, moved, directions, words):
    change = RunChange(model, "b.json", moved, directions, [SideChange("act", 1, 0.5, 1)])
    assert headline(run("m", *CASES, baseline=change)) == f"m {words}: act 1.00 -> 0.50."


@pytest.mark.slow
def test_the_flags_of_a_rerun_hold_no_credentials(project, server):
    project.write("a.gate.yaml", twins(1))
    server.script = ["No."]
    url = server.url.replace("://", "://me:hunter2@")
    project.run(
        f"--actgate-model=compat:m,base_url={url}/v1?sig=hunter3,seed=1",
        "--actgate-json=report.json",
    )
    (flag,) = project.report()["runs"][0]["rerun_flags"]
    assert flag == f"--actgate-model=compat:m,base_url={server.url}/v1,seed=1"
