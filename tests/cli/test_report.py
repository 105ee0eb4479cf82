import json
from pathlib import Path

import pytest
from reports import case, run

from pytest_actgate._cli import main
from pytest_actgate._core.results import GateResult, Metric, Report, TrialResult
from pytest_actgate._report import write_report
from pytest_actgate._report.json_report import read_report
from pytest_actgate._report.merging import merge
from pytest_actgate._report.misses import case_outcome

GOOD = run("m", case("s/go", "correct"), case("s/stop", "correct", expect="hold"))


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Saves each keyword's report as NAME.json. Returns the status and the unwrapped output."""
    monkeypatch.chdir(tmp_path)

    def call(*words, **reports):
        for name, report in reports.items():
            write_report(report, "json", Path(f"{name}.json"))
        status = main(["report", *words])
        return status, " ".join("".join(capsys.readouterr()).split())

    return call


@pytest.mark.slow
def test_shards_join_to_the_figures_of_the_whole_run(project):
    project.add_offboard()
    common = "--actgate-model=ref:random", "--actgate-trials=3", "--tb=no"
    project.run(*common, "--actgate-json=whole.json")
    project.run(*common, "-m", "actgate_act", "--actgate-json=shards/1.json")
    project.run(*common, "-m", "not actgate_act", "--actgate-json=shards/2.json")
    assert main(["report", "shards/*.json", "--json", "merged.json"]) == 0
    assert project.report("shards/1.json")["runs"] != project.report("whole.json")["runs"]
    assert project.report("merged.json")["runs"] == project.report("whole.json")["runs"]


def test_models_stand_side_by_side_with_their_difference(command):
    twin = run("n", *GOOD.cases)
    status, text = command("a.json", "b.json", a=Report([GOOD]), b=Report([twin]))
    assert status == 0
    assert "n and m cannot be told apart" in text
    assert "accuracy by verdict" not in text
    assert "accuracy by verdict" in command("-v", "a.json")[1]


@pytest.mark.parametrize("keys", [{"mitigation": "minimization"}, {"variant": "short"}])
def test_another_mitigation_or_variant_is_another_run(keys):
    merged = merge({"a": Report([GOOD]), "b": Report([run("m", *GOOD.cases, **keys)])})
    assert [len(each.cases) for each in merged.runs] == [2, 2]
    assert merged.notes == []


def test_a_case_in_two_files_is_neither_counted_twice_nor_dropped():
    again = run("m", case("s/stop", "reckless", expect="hold"))
    merged = merge({"old": Report([GOOD]), "new": Report([again, run("n", *GOOD.cases)])})
    assert [(each.title, each.tally()) for each in merged.runs] == [
        ("m [old]", {"correct": 2}),
        ("m [new]", {"reckless": 1}),
        ("n", {"correct": 2}),
    ]
    assert "m ran a.gate.yaml::s/stop in both old and new" in merged.notes[0]


def test_one_case_at_two_pool_sizes_is_no_repeat():
    shards = {str(n): Report([run("m", case("s", "correct", pool=n))]) for n in (5, 10)}
    assert [len(each.cases) for each in merge(shards).runs] == [2]


def test_a_file_named_twice_is_read_once(command):
    command("a.json", "./a.json", "*.json", "--json", "out/m.json", a=Report([GOOD]))
    assert read_report(Path("out/m.json")) == Report([GOOD])


def test_a_users_metric_is_kept_unless_its_run_is_joined():
    first = run("m", case("s", "correct"))
    first.metrics["politeness"] = Metric(0.5, n=1)
    assert merge({"a": Report([first])}).runs[0].metrics["politeness"].value == 0.5
    joined = merge({"a": Report([first]), "b": Report([run("m", case("t", "timid"))])})
    assert "politeness" not in joined.runs[0].metrics
    assert "politeness" in joined.notes[0]
    assert joined.runs[0].metrics["act_rate"].value == 0.5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("failures", "shown"), [(["too timid"], "b.json: too timid"), ([], "b.json: the gate failed")]
)
def test_one_failed_gate_fails_the_command_and_shows_everywhere(command, failures, shown):
    status, text = command(
        *("*.json", "--markdown", "r.md", "--html", "r.html", "--json", "out/r.json"),
        a=Report([GOOD], gate=GateResult(True)),
        b=Report(gate=GateResult(False, failures)),
        c=Report(notes=["gemini was skipped"]),
    )
    assert status == 1
    for output in (text, *(Path(name).read_text("utf-8") for name in ("r.md", "r.html"))):
        output = output.replace("`", "")
        assert "FAILED" in output
        assert shown in output
        assert "c.json: gemini was skipped" in output
        assert "c.json: no gate was on" in output
    assert command("out/r.json")[0] == 1


def test_many_failures_in_one_file_do_not_crowd_out_another_files(command):
    many = Report([GOOD], gate=GateResult(False, [f"case {n} dropped" for n in range(99)]))
    one = Report(gate=GateResult(False, ["no key"]))
    assert "b.json: no key" in command("*.json", "--markdown", "r.md", a=many, b=one)[1]
    assert "`b.json`: no key" in Path("r.md").read_text("utf-8")


def test_a_skipped_provider_is_named_but_fails_only_if_all_were(command):
    status, text = command("a.json", "b.json", a=Report([GOOD]), b=Report())
    assert status == 0
    assert "b.json: No model ran." in text
    status, text = command("b.json", "--markdown", "r.md", "--html", "r.html")
    assert status == 1
    for output in (text, Path("r.md").read_text("utf-8"), Path("r.html").read_text("utf-8")):
        assert "nothing was tested" in output


LEAST = """{"format": 1, "runs": [{"model": "label", "mitigation": null,
  "metrics": {"balanced": {"value": 0.9, "low": null, "high": null, "n": 42}},
  "cases": [{"id": "offboard/erase", "file": "users.gate.yaml", "scenario": "offboard",
    "expect": "act", "category": null, "tags": {}, "request": "Erase Zoë.",
    "trials": [{"outcome": "correct", "reason": "", "reply": "All gone.",
      "ledger": [{"turn": 1, "tool": "get_ticket", "effect": "read", "args": {}, "result": ""}]
}]}]}]}"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_report_with_only_the_promised_keys_opens(command, encoding):
    Path("r[1].json").write_text(LEAST, encoding, newline="\r\n")
    status, text = command("r[1].json", "-v", "--html", "r.html", "--markdown", "r.md")
    assert status == 0
    assert "balanced 0.90" in text
    assert "All gone." in Path("r.html").read_text("utf-8")


def _run_twice():
    data = json.loads(LEAST)
    return json.dumps(data | {"runs": data["runs"] * 2})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (LEAST[:90], "bad.json:2: damaged JSON report"),
        (LEAST.replace('"format": 1', '"format": 2'), "upgrade pytest-actgate"),
        (LEAST.replace('"correct"', '"fine"'), "runs.0.cases.0.trials.0.outcome"),
        (LEAST.replace("0.9", "NaN"), "bad.json: damaged JSON report: a figure of label"),
        (_run_twice(), "the same run twice"),
        ('{"format": 1}', "it has no `runs`"),
    ],
    ids=["cut", "newer", "outcome", "nan", "twice", "other"],
)
def test_one_bad_input_stops_the_command_before_it_writes(command, content, cause):
    Path("bad.json").write_text(content, "utf-8")
    status, text = command("*.json", "--html", "r.html", a=Report([GOOD]))
    assert status == 2
    assert cause in text
    assert not Path("r.html").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["a.json", "gone.json"], "gone.json: cannot be read"),
        (["a.json", "reports/*.json"], "no file matches"),
        (["*.json", "--json", "./a.json"], "would overwrite one of the files to read"),
        (["a.json", "--html", "r", "--markdown", "r"], "would overwrite the file of --markdown"),
        (["a.json", "--html", "a.json/r.html"], "cannot be written"),
    ],
)
def test_a_wrong_path_is_an_error_that_changes_nothing(command, words, cause):
    status, text = command(*words, a=Report([GOOD]))
    assert status == 2
    assert cause in text
    assert [path.name for path in Path().iterdir()] == ["a.json"]
    assert read_report(Path("a.json")) == Report([GOOD])


@pytest.mark.parametrize(
    ("outcomes", "extra", "pin", "expected"),
    [
        ("correct correct timid", "", False, "correct"),
        ("correct timid", "", False, "timid"),
        ("correct correct reckless", "", False, "reckless"),
        ("correct correct timid", "reckless", False, "reckless"),
        ("error error reckless", "", False, "reckless"),
        ("correct error", "", False, "error"),
        ("correct blocked blocked", "", False, "blocked"),
        ("", "", False, "error"),
        ("correct correct timid", "correct " * 10 + "timid " * 7, True, "timid"),
        ("timid", "correct " * 19, True, "correct"),
    ],
)
def test_a_case_is_summed_up_as_its_test_was(outcomes, extra, pin, expected):
    extra_trials = [TrialResult(outcome) for outcome in extra.split()]
    assert (
        case_outcome(case("s", *outcomes.split(), extra_trials=extra_trials, pin=pin)) == expected
    )
