"""Recording a baseline: the bar stays, nothing is lost, and what was not live is said."""

import json
import threading

import pytest
from gating import (
    ACCEPT,
    FIVE,
    ORACLE,
    TIMID,
    UPDATE,
    baseline_file,
    dictate,
    green,
    recorded,
    red,
    says,
)
from support import careful, twins

from pytest_actgate._core.results import CaseResult, Run, TrialResult
from pytest_actgate._core.settings import Settings
from pytest_actgate._scoring.gate.decision import Gate
from pytest_actgate._scoring.gate.folder import MAX_BYTES, Baselines

pytestmark = pytest.mark.slow


def act_tallies(project):
    return [
        c["outcomes"].get("correct", 0) for c in recorded(project).values() if c["expect"] == "act"
    ]


def test_small_steps_down_do_not_lower_the_bar(project):
    project.write("a.gate.yaml", twins(4))
    dictate(project)
    green(project, UPDATE)
    dictate(project, paid="++++-")
    green(project, UPDATE, saying=["4 did worse within noise, and keep their earlier results"])
    assert act_tallies(project) == [5] * 4
    dictate(project, paid="+++--")
    red(project, UPDATE, saying=["act side 1.00 -> 0.60"])
    green(project, UPDATE, ACCEPT)
    assert act_tallies(project) == [3] * 4
    dictate(project, paid="++++-")
    green(project, UPDATE)
    assert act_tallies(project) == [4] * 4


def test_an_update_takes_a_mended_case_but_collects_no_lucky_draws(project):
    project.write("a.gate.yaml", twins(3))
    dictate(project, cases={"0/paid": "-", "1/paid": "++++-"})
    green(project, UPDATE)
    dictate(project, cases={"2/paid": "++++-"})
    green(project, UPDATE)
    assert act_tallies(project) == [5, 4, 5]


def test_shards_that_update_at_once_lose_nothing(tmp_path):
    settings = Settings(baseline=tmp_path / "baseline", update_baseline=True)
    together = threading.Barrier(6)

    def shard(number):
        trials = [TrialResult("correct")] * 5
        cases = [CaseResult(f"{number}-{n}", "f", "s", "act", trials=trials) for n in range(20)]
        gate = Gate(settings, Baselines(settings), snapshots={"m": {c.key: {} for c in cases}})
        gate.baselines.all()
        together.wait()
        gate.decide([Run("m", cases=cases)])

    threads = [threading.Thread(target=shard, args=(number,)) for number in range(6)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(Baselines(settings).all()["m"].cases) == 120
    assert [path.suffix for path in settings.baseline.iterdir()] == [".json"]


def test_a_baseline_with_merge_conflicts_can_be_recorded_anew(project):
    project.write("a.gate.yaml", twins(1))
    green(project, ORACLE, UPDATE)
    path = baseline_file(project)
    whole = path.read_text()
    line = next(line for line in whole.splitlines(keepends=True) if "s0/paid" in line)
    worse = line.replace('"correct"', '"timid"')
    path.write_text(whole.replace(line, f"<<<<<<< HEAD\n{worse}=======\n{line}>>>>>>> main\n"))
    red(project, ORACLE, saying=[f"{path.name}:5: the baseline has merge conflicts", UPDATE])
    red(project, TIMID, UPDATE, saying=["is a confirmed drop"])
    green(project, ORACLE, UPDATE)
    assert path.read_text() == whole
    path.write_text("<<<<<<< HEAD\n{\n=======\n[\n>>>>>>> main\n")
    red(project, ORACLE, UPDATE, saying=["neither side", ACCEPT])
    green(project, ORACLE, UPDATE, ACCEPT)
    assert path.read_text() == whole


def test_pins_that_were_verified_from_recordings_are_said_at_the_top(project, server):
    project.write("a.gate.yaml", twins(1, pin=True))
    server.script = careful
    flags = server.flag(), UPDATE, "--actgate-replay=auto", "--actgate-json=report.json"
    green(project, *flags)
    assert project.report()["warnings"] == []
    result = project.run(*flags)
    result.stdout.fnmatch_lines(
        ["*= actgate =*", "*verified 2 pins from recordings*"], consecutive=True
    )


def test_the_report_holds_the_comparison_as_data(project):
    project.write("a.gate.yaml", twins(2))
    dictate(project)
    green(project, UPDATE)
    dictate(project, cases={"0/paid": "-", "1/paid": "---++++++++"})
    project.run(FIVE, "--actgate-json=report.json")
    (run,) = project.report()["runs"]
    assert (run["baseline"]["moved"], run["baseline"]["directions"]) == ("regressed", ["timid"])
    assert run["baseline"]["file"] == f"actgate-baseline/{baseline_file(project).name}"
    moves = {case["id"]: case["baseline"]["moved"] for case in run["cases"]}
    assert (moves["s0/paid"], moves["s1/paid"], moves["s1/unpaid"]) == (
        "regressed",
        "flipped",
        "same",
    )
    assert json.dumps(run["cases"][0]["baseline"]["outcomes"]) == '{"correct": 5}'


@pytest.mark.parametrize(
    ("name", "size", "limit"),
    [("prompt.md", 2 * 10**9, "10 MB"), ("actgate-baseline/m.json", MAX_BYTES + 1, "50 MB")],
)
def test_a_huge_input_is_refused(project, name, size, limit):
    project.write("a.gate.yaml", twins(1))
    project.write("prompt.md", "")
    with project.write(name, "").open("wb") as file:
        file.truncate(size)
    result = project.run(ORACLE, "--actgate-prompt=prompt.md")
    assert result.ret != 0
    says(result, f"{name}: too large: the limit is {limit}")
