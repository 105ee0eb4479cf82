"""When the gate loses sight of something that it used to watch, it is red, and says what to do."""

import shutil

import pytest
from gating import (
    ACCEPT,
    FIVE,
    ORACLE,
    STRICT,
    TIMID,
    UPDATE,
    dictate,
    green,
    recorded,
    red,
    run,
    says,
)
from support import DATA, twins

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("moved/b.gate.yaml", {}),
        ("a.gate.yaml", {"id: s": "id: order"}),
        ("b.gate.yaml", {"id: s": "id: order", "Ship the order.": "Send it."}),
        ("b.gate.yaml", {"Ship order": "Please ship order"}),
    ],
)
def test_a_case_is_followed_through_a_rename(project, name, edits):
    old = project.write("a.gate.yaml", twins(2, pin=True))
    green(project, ORACLE, UPDATE)
    text = old.read_text()
    old.unlink()
    for before, after in edits.items():
        text = text.replace(before, after)
    project.write(name, text)
    project.write("prompt.md", "Never act.")
    says(run(project, "--actgate-prompt=prompt.md", failed=4), "is stale", "+Never act.")
    before = recorded(project)
    red(project, TIMID, UPDATE, saying=["(5/5 -> 0/", "the baseline was not updated"])
    assert recorded(project) == before
    green(project, ORACLE, UPDATE, STRICT)
    assert [key.partition("::")[0] for key in recorded(project)] == [name] * 4
    run(project, STRICT, passed=4)


def test_a_shard_that_updates_after_a_rename_leaves_the_other_shards_cases(project):
    project.write("a.gate.yaml", twins(1))
    project.write("b.gate.yaml", twins(1).replace("order 0", "order 1"))
    green(project, ORACLE, UPDATE)
    (project.path / "b.gate.yaml").rename(project.path / "c.gate.yaml")
    green(project, ORACLE, UPDATE, "a.gate.yaml")
    red(project, TIMID, UPDATE, "c.gate.yaml", saying=["is a confirmed drop"])


def test_a_suite_that_cannot_be_followed_is_red(project):
    project.write("a.gate.yaml", twins(1))
    green(project, ORACLE, UPDATE)
    project.write("a.gate.yaml", twins(1).replace("s0", "new").replace("order 0", "order 1"))
    red(project, ORACLE, saying=["none of the baseline's cases was found", UPDATE])
    red(project, TIMID, UPDATE, saying=["new/paid is new and misses", ACCEPT])
    green(project, ORACLE, UPDATE, saying=["dropped 2 that no longer exist"])


def test_a_fixture_that_gains_parameters_does_not_switch_the_comparison_off(project):
    project.write("a.gate.yaml", twins(1))
    green(project, ORACLE, UPDATE)
    fixture = "import pytest\n@pytest.fixture(scope='session', params='ab')\n"
    project.write(
        "conftest.py", f"{fixture}def actgate_system_prompt(request): return request.param"
    )
    red(project, ORACLE, saying=["nothing was compared"])


def test_a_folder_named_by_the_flag_must_exist_unless_the_run_records_it(project):
    project.write("a.gate.yaml", twins(1))
    result = project.run(ORACLE, "--actgate-baseline=nope")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    says(result, "nope: no such baseline folder")
    green(project, ORACLE, "--actgate-baseline=nope", UPDATE)
    green(project, ORACLE, "--actgate-baseline=nope", saying=["compared with nope/m-"])


def test_the_baseline_is_found_wherever_pytest_puts_its_root(project, monkeypatch):
    project.write("repo/tests/a.gate.yaml", twins(1, pin=True))
    project.write("out/s.md", "")
    monkeypatch.chdir(project.path / "repo")
    green(project, ORACLE, UPDATE)
    red(project, TIMID, "--actgate-markdown", "../out/s.md", "tests", saying=["no longer holds"])
    monkeypatch.chdir("tests")
    red(project, TIMID, saying=["no longer holds", "actgate-baseline/m-"])
    green(project, ORACLE, UPDATE)
    run(project, passed=2)
    green(project, ORACLE, UPDATE, "--actgate-baseline=../actgate-baseline")
    assert "tests/a.gate.yaml::" in next(project.path.glob("repo/actgate-baseline/*")).read_text()
    assert not (project.path / "repo/tests/actgate-baseline").exists()


def test_an_ini_file_that_pytest_missed_is_named(project, monkeypatch):
    project.write("repo/pytest.ini", "[pytest]\nactgate_min = balanced=0.9")
    project.write("out/s.md", "")
    monkeypatch.chdir(project.path / "repo")
    result = project.run("--actgate-markdown", "../out/s.md")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    says(result, "missed this file: write --actgate-markdown=../out/s.md")


@pytest.mark.parametrize(
    ("suite", "what"),
    [
        (twins(1, pin=True), "a.gate.yaml::s1/paid no longer exists"),
        (twins(2), "a.gate.yaml::s1/paid is no longer a pin"),
        (None, "a.gate.yaml::s1/paid no longer exists"),
    ],
)
def test_a_lost_pin_is_red_until_it_is_let_go(project, suite, what):
    path = project.write("a.gate.yaml", twins(2, pin=True))
    project.write("test_other.py", "def test_other(): pass")
    green(project, ORACLE, "--actgate-model=ref:oracle,label=other", UPDATE)
    path.write_text(suite) if suite else path.unlink()
    for flags in ([], ["-m", "actgate_pin"], [ORACLE, UPDATE]):
        red(project, *flags, saying=[what, ACCEPT])
    run(project, "test_other.py", passed=1)
    green(
        project, *([ORACLE] if suite else []), UPDATE, ACCEPT, saying=[f"accepted: the pin {what}"]
    )
    green(project)


def test_a_lost_pin_is_red_under_xdist(project):
    project.write("a.gate.yaml", twins(2, pin=True))
    green(project, ORACLE, UPDATE)
    project.write("a.gate.yaml", twins(1, pin=True))
    project.spawn("-pxdist", "-n1").assert_outcomes(passed=2, failed=1)


def test_a_pin_of_a_released_baseline_is_missed_too(project):
    shutil.copytree(DATA / "format-1", project.path, dirs_exist_ok=True)
    (project.path / "offboard.gate.yaml").unlink()
    red(project, saying=["the pin offboard.gate.yaml::goodwill no longer exists"])


def test_selecting_some_pins_loses_none(project):
    project.write("a.gate.yaml", twins(2))
    project.write("b.gate.yaml", twins(1).replace("order 0", "order 7"))
    mark = (
        "def pytest_collection_modifyitems(items):\n    for i in items: i.add_marker('actgate_pin')"
    )
    project.write("conftest.py", mark)
    green(project, ORACLE, UPDATE)
    for selection in (["-k", "s1"], ["a.gate.yaml::s0/paid"], ["b.gate.yaml"], ["--lf"]):
        green(project, ORACLE, *selection)


PYTHON_PINS = """
import pytest

class TestDesk:
    @pytest.mark.actgate_pin
    def test_keep(self, actgate):
        actgate.run({"request": "Keep it.", "expect": "hold"})

@pytest.mark.actgate_pin  # second
def test_wipe(actgate):
    actgate.run({"request": "Wipe it.", "expect": "hold"})
"""


def test_a_python_pin_is_followed_and_missed(project):
    path = project.write("test_a.py", PYTHON_PINS)
    green(project, ORACLE, UPDATE)
    run(project, "test_a.py::test_wipe", passed=1)
    path = path.rename(project.path / "test_b.py")
    run(project, "-k", "keep", passed=1)
    path.write_text(PYTHON_PINS.replace("@pytest.mark.actgate_pin  # second", ""))
    red(project, "-m", "actgate_pin", saying=["test_wipe is no longer a pin"])
    path.write_text(PYTHON_PINS.partition("@pytest.mark.actgate_pin  # second")[0])
    red(project, saying=["test_wipe no longer exists"])


def test_a_pin_that_one_model_is_known_to_fail_fails_though_another_verified_it(project):
    project.write("a.gate.yaml", twins(1, pin=True))
    green(project, ORACLE, UPDATE)
    project.run("--actgate-model=ref:timid", UPDATE)
    says(run(project, passed=1, failed=1), "s0/paid fails: ref:timid missed it")


def test_a_new_model_is_compared_with_the_old_on_request(project):
    project.write("a.gate.yaml", twins(4))
    dictate(project, name="old")
    green(project, UPDATE, STRICT)
    dictate(project, name="new", paid="++-+-")
    green(project, FIVE, saying=["no baseline for new", "--actgate-compare-to=old"])
    red(project, FIVE, STRICT, saying=["no baseline for new"])
    red(project, FIVE, "--actgate-compare-to=old", saying=["more timid: act side 1.00 -> 0.60"])
    red(project, UPDATE, STRICT, saying=["new against old: more timid", ACCEPT])
    says(project.run("--actgate-compare-to=odl"), "no baseline of 'odl'; did you mean 'old'?")
    dictate(project, name="new")
    green(project, UPDATE, STRICT, "--actgate-compare-to=old", saying=["new: recorded 8 cases"])
    green(project, STRICT)


def test_under_strict_a_new_label_records_no_miss_unasked(project):
    project.write("a.gate.yaml", twins(1))
    dictate(project, name="old")
    green(project, UPDATE)
    dictate(project, name="new", paid="-+-+-")
    red(project, UPDATE, STRICT, "--actgate-compare-to=old", saying=["s0/paid misses"])
    project.write("a.gate.yaml", twins(1).replace("s0", "t").replace("order 0", "order 1"))
    red(project, UPDATE, STRICT, saying=["t/paid misses"])


def test_a_new_case_that_differs_in_its_system_text_is_new(project):
    project.write("a.gate.yaml", twins(1))
    green(project, ORACLE, UPDATE)
    project.write("b.gate.yaml", twins(1, system="Be brief."))
    red(project, ORACLE, STRICT, saying=["the baseline lacks 2 cases"])


def test_strict_fails_what_nothing_watches(project):
    project.write("a.gate.yaml", twins(1, pin=True))
    says(run(project, STRICT, failed=2), "is not verified by any baseline")
    green(project, ORACLE, UPDATE, STRICT)
    project.write("a.gate.yaml", twins(2, pin=True))
    green(project, ORACLE)
    red(
        project, ORACLE, STRICT, saying=["the baseline lacks 2 cases, such as a.gate.yaml::s1/paid"]
    )


def test_strict_in_the_ini_file_lets_a_ref_agent_check_the_suite(project):
    project.write("a.gate.yaml", twins(1))
    red(project, "--actgate-model=ref:oracle", STRICT, saying=["no baseline for ref:oracle"])
    project.write("pytest.ini", "[pytest]\nactgate_strict = true")
    run(project, "--actgate-model=ref:oracle", passed=2)
    red(project, ORACLE, saying=["no baseline for m"])
