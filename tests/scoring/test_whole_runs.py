"""Drops that no single case shows, and runs that are sharded, repeated or cut short."""

import os
import signal
import subprocess
import sys
import threading

import pytest
from gating import FIVE, ORACLE, TIMID, UPDATE, dictate, green, red, run
from support import twins

from pytest_actgate._cli import main

pytestmark = pytest.mark.slow


@pytest.fixture
def report(capsys):
    def command(*words):
        capsys.readouterr()
        status = main(["report", *words])
        printed = capsys.readouterr()
        return status, " ".join((printed.out + printed.err).split())

    return command


def test_a_drop_of_every_case_is_red_in_a_small_suite_and_under_lf(project):
    project.write("a.gate.yaml", twins(5))
    dictate(project)
    green(project, UPDATE)
    dictate(project, paid="+-+--")
    red(project, FIVE, saying=["more timid: act side 1.00 -> 0.40, beyond noise"])
    run(project, FIVE, "--lf", xfailed=5, failed=1)
    dictate(project)
    run(project, FIVE, "--lf", passed=6)
    run(project, FIVE, "--lf", passed=11)


def test_lf_reruns_what_broke_a_limit(project):
    project.write("a.gate.yaml", twins(1))
    project.write("test_other.py", "import os\ndef test_other(): assert os.path.exists('mended')")
    dictate(project, paid="-")
    run(project, "--actgate-min=balanced=0.9", passed=1, xfailed=1, failed=2)
    project.write("mended", "")
    run(project, "--actgate-min=balanced=0.9", "--lf", passed=2, xfailed=1, failed=1)


def test_shards_are_decided_on_the_whole(project, report):
    project.write("a.gate.yaml", twins(4))
    dictate(project)
    green(project, UPDATE)
    dictate(project, paid="+-+-+")
    for n in range(4):
        green(project, FIVE, "-k", f"s{n}", f"--actgate-json={n}.json")
    status, output = report("?.json", "--markdown=all.md")
    assert (status, "add --baseline DIR" in output) == (0, True)
    assert "passed" not in output + (project.path / "all.md").read_text()
    status, output = report("?.json", "--baseline=actgate-baseline")
    assert (status, "more timid: act side 1.00 -> 0.60" in output) == (1, True)
    status, output = report("0.json", "1.json", "--baseline=actgate-baseline")
    assert (status, "no result for 4 cases of the baseline" in output) == (0, True)
    assert report("0.json", "1.json", "--baseline=actgate-baseline", "--strict")[0] == 1
    (project.path / "copy.json").write_bytes((project.path / "0.json").read_bytes())
    assert report("0.json", "copy.json", "--baseline=actgate-baseline")[0] == 1
    assert "no such baseline folder" in report("0.json", "--baseline=nope")[1]


def test_a_broken_limit_stands_when_the_gate_is_decided_anew(project, report):
    project.write("a.gate.yaml", twins(1))
    green(project, ORACLE, UPDATE)
    project.run(ORACLE, "--actgate-max=accuracy=0.5", "--actgate-json=r.json")
    assert report("r.json", "--baseline=actgate-baseline")[0] == 1


def test_a_regression_stands_if_the_folder_has_nothing_to_decide_it_by(project, report):
    project.write("a.gate.yaml", twins(1))
    green(project, ORACLE, UPDATE)
    project.run(TIMID, "--actgate-json=r.json")
    (project.path / "empty").mkdir()
    assert report("r.json", "--baseline=empty")[0] == 1


def test_unscored_cases_are_said_at_the_top_and_are_red_under_strict(project, report):
    project.write("a.gate.yaml", twins(2))
    dictate(project, paid="e")
    project.run("--actgate-json=r.json")
    status, output = report("r.json")
    assert status == 0
    assert output.startswith("2 tests failed or had an error. 2 of 4 cases could not be scored.")
    assert report("r.json", "--strict")[0] == 1


def test_a_crashed_worker_is_said_at_the_top_and_is_red_under_strict(project, report):
    project.write("a.gate.yaml", twins(1))
    crash = "import os\ndef pytest_runtest_call(item):\n    if 'unpaid' in item.name: os._exit(1)"
    project.write("conftest.py", crash)
    project.spawn(ORACLE, "-pxdist", "-n1", "--actgate-json=r.json")
    status, output = report("r.json", "--strict")
    assert status == 1
    assert output.startswith(
        "1 test failed or had an error. An xdist worker crashed in a.gate.yaml"
    )


def test_a_huge_report_is_refused(project, report):
    with (project.path / "r.json").open("wb") as file:
        file.truncate(2 * 10**9)
    assert "r.json: too large: the limit is 200 MB" in report("r.json")[1]


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize("how", ["SIGTERM", "SIGKILL"])
def test_no_old_report_outlives_the_start_of_a_run(project, server, report, how):
    project.write("a.gate.yaml", twins(1))
    project.write("pytest.ini", "[pytest]\nactgate_markdown = r.md")
    old = [project.write(name, "Gate: passed") for name in ("r.json", "r.md")]
    waiting, released = threading.Event(), threading.Event()

    def script(seen):
        if len(server.seen) > 1:
            waiting.set()
            released.wait(60)
        return "No."

    server.script = script
    flags = [server.flag(), "--actgate-concurrency=1", "--actgate-json=r.json"]
    with subprocess.Popen([sys.executable, "-m", "pytest", "-p", "actgate", *flags]) as child:
        waiting.wait(120)
        child.send_signal(getattr(signal, how))
    released.set()
    if how == "SIGKILL":
        assert not any(path.exists() for path in old)
        return
    assert child.returncode == pytest.ExitCode.INTERRUPTED
    assert len(project.report("r.json")["runs"][0]["cases"]) == 1
    assert "The run ended early" in old[1].read_text()
    assert report("r.json", "--strict")[0] == 1
