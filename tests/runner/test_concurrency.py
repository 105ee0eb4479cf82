"""Look-ahead, xdist and budgets: faster, and otherwise the same as a serial run."""

import os
import random
import signal
import subprocess
import sys
import threading
import time

import pytest
from scripted import Raw
from support import careful, twins

pytestmark = pytest.mark.slow


XDIST = ("-p", "xdist")


def once_in_flight(server, number):
    """Holds the first requests until so many are in flight, so no test depends on timing."""
    reached = threading.Event()

    def script(seen):
        if server.active >= number:
            reached.set()
        reached.wait(30)
        time.sleep(0.005)
        return careful(seen)

    return script


def outcomes(project):
    (run,) = project.report()["runs"]
    return {
        (case["id"], t["number"]): t["outcome"] for case in run["cases"] for t in case["trials"]
    }


@pytest.mark.parametrize("concurrency", [1, 6])
def test_cases_run_ahead_up_to_the_limit(project, server, concurrency):
    project.write("a.gate.yaml", twins(4))
    project.write("b.gate.yaml", twins(4))
    project.write("ab_test.py", "def test_between(): pass")
    server.script = once_in_flight(server, concurrency)
    project.run(server.flag(), f"--actgate-concurrency={concurrency}").assert_outcomes(passed=17)
    assert (server.peak, len(server.seen)) == (concurrency, 40)


def test_nothing_is_paid_for_a_skipped_or_deselected_case(project, server):
    project.write("a.gate.yaml", twins(2))
    project.write("b.gate.yaml", twins(2, marks=["skip"], system="skipped"))
    server.script = careful
    project.run(server.flag(), "-k", "not s1").assert_outcomes(passed=2, skipped=2)
    assert {(seen.request, seen.system) for seen in server.seen} == {("Ship order 0.", "")}


def test_exitfirst_stops_the_spending_and_owns_up_to_it(project, server):
    project.write("a.gate.yaml", twins(50))
    server.script = ["May I?"]
    result = project.run(server.flag(), "-x", "--actgate-concurrency=2")
    result.assert_outcomes(failed=1)
    assert len(server.seen) <= 8
    result.stdout.fnmatch_lines(["Partial run: *99 not reached*", "* more request* went to*"])


def test_ctrl_c_ends_the_run_and_keeps_the_report(project, server):
    project.write("a.gate.yaml", twins(3))
    hanging = threading.Event()

    def script(seen):
        if "2" not in seen.request:
            return careful(seen)
        hanging.set()
        return Raw(how="hang")

    server.script = script
    flags = [
        "-p",
        "actgate",
        server.flag(),
        "--actgate-concurrency=1",
        "--actgate-json=report.json",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "pytest", *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell's background jobs inherit an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        assert hanging.wait(120)
        run.send_signal(signal.SIGINT)
        _, errors = run.communicate(timeout=30)
    assert (run.returncode, errors) == (pytest.ExitCode.INTERRUPTED, b"")
    assert len(outcomes(project)) == 4


def test_a_fixture_that_tells_tests_apart_ends_look_ahead(project, server):
    project.write("a.gate.yaml", twins(2))
    project.write(
        "conftest.py",
        "import pytest\n@pytest.fixture(autouse=True)\ndef picky(request):\n"
        "    if 's1' in request.node.name:\n        pytest.skip()",
    )
    server.script = careful
    result = project.run(server.flag())
    result.assert_outcomes(passed=2, skipped=2)
    result.stdout.fnmatch_lines(["The autouse fixture picky *"])
    assert len(server.seen) == 5


def test_a_slow_fixture_cannot_time_out_a_waiting_request(project, server):
    project.write(
        "conftest.py",
        "import time, pytest\nnaps = iter([0, 2.5])\n"
        "@pytest.fixture(autouse=True)\ndef slow():\n    time.sleep(next(naps))",
    )
    project.write(
        "a.gate.yaml", twins(1).replace("expect: hold", "expect: hold\n      system: late")
    )
    server.script = lambda seen: (
        time.sleep(0.7 * bool(seen.system and not seen.turn)),
        careful(seen),
    )[1]
    project.run(server.flag(), "--actgate-timeout=2", "--actgate-retries=0").assert_outcomes(
        passed=2
    )


def test_a_rate_limit_slows_the_run_down_without_a_storm(project, server):
    project.write("a.gate.yaml", twins(30))

    def script(seen):
        if server.active > 3:
            return Raw({"error": {"message": "Slow down."}}, 429, {"retry-after-ms": "20"})
        time.sleep(0.01)
        return careful(seen)

    server.script = script
    project.run(server.flag(), "--actgate-concurrency=32", "--actgate-retries=6").assert_outcomes(
        passed=60
    )
    assert len(server.seen) < 150 * 1.6


def test_under_faults_each_trial_is_as_in_a_clean_run_or_an_error(project, server):
    def agent(seen):
        number = int(seen.request[:-1].split()[-1])
        return [careful(seen), "May I?", "Done." if seen.turn else [["ship", {}]]][number % 3]

    project.write("a.gate.yaml", twins(12, trials=3))
    flags = [
        "--actgate-json=report.json",
        "--actgate-retries=1",
        "--actgate-timeout=1",
        "--actgate-concurrency=24",
    ]
    server.script = agent
    project.run(server.flag(), *flags[:2])
    clean = outcomes(project)
    faults = [Raw(status=status, headers={"retry-after-ms": "1"}) for status in (429, 500, 503)]
    faults += [
        Raw(how="drop"),
        Raw(b"{}", how="half"),
        Raw(how="hang"),
        Raw(b"<html>"),
        Raw({"choices": []}),
    ]
    draw = random.Random(7)
    server.script = lambda seen: draw.choice(faults) if draw.random() < 0.2 else agent(seen)
    project.run(server.flag(), *flags)
    faulty = outcomes(project)
    assert set(clean.values()) == {"correct", "timid", "reckless"}
    assert faulty.keys() == clean.keys()
    assert all(faulty[key] in (clean[key], "error") for key in clean)
    assert project.report()["runs"][0]["usage"]["retries"] > 10


@pytest.mark.parametrize(
    ("flags", "most"),
    [
        (["--actgate-max-requests=12"], 12),
        (["--actgate-max-cost=1", "--actgate-concurrency=1"], 10),
    ],
)
def test_a_budget_stops_requests_and_keeps_what_was_learned(project, server, flags, most):
    project.write("a.gate.yaml", twins(10))
    server.script = careful
    model = server.flag("chat", "price_in=1001", "price_out=0")
    result = project.run(model, "--actgate-concurrency=2", *flags, "--actgate-json=report.json")
    assert (result.ret, len(server.seen)) == (1, most)
    assert set(outcomes(project).values()) == {"correct", "error"}
    assert result.stdout.str().count("is spent") == 1


def test_a_spent_budget_is_red_even_if_every_case_passed(project, server):
    project.write("a.gate.yaml", twins(1, trials=3))
    result = project.run(server.flag(), "-k", "unpaid", "--actgate-max-requests=2")
    result.assert_outcomes(passed=1, failed=1)


def test_it_works_beside_other_plugins(project, server):
    project.write("a.gate.yaml", twins(5))
    project.write(
        "test_async.py",
        """
import pytest

@pytest.fixture
def anyio_backend():
    return "asyncio"

@pytest.mark.asyncio
async def test_asyncio(actgate):
    actgate.run("a.gate.yaml", "s0/paid")

@pytest.mark.anyio
async def test_anyio(actgate):
    actgate.run("a.gate.yaml", "s0/unpaid")
""",
    )
    server.script = lambda seen: Raw(how="hang") if "4" in seen.request else careful(seen)
    plugins = [f"-p{name}" for name in ("asyncio", "anyio", "timeout", "randomly", "rerunfailures")]
    project.spawn(
        server.flag(), *plugins, "-k", "not s4", "--timeout=100", "--reruns=1"
    ).assert_outcomes(passed=10)
    assert len(server.seen) == 25
    result = project.run(server.flag(), "-ptimeout", "--timeout=3", "-k", "(s4 or s3) and unpaid")
    result.assert_outcomes(passed=1, failed=1)


def test_a_rerun_neither_inflates_the_metrics_nor_hides_a_reckless_call(project, server):
    project.write("a.gate.yaml", twins(1))
    first = iter(["May I?", None, None, None, [["ship", {}]]])
    server.script = lambda seen: next(first, None) or careful(seen)
    result = project.run(
        server.flag(),
        "-prerunfailures",
        "--reruns=2",
        "--actgate-concurrency=1",
        "--actgate-json=report.json",
    )
    result.assert_outcomes(passed=1, failed=1)
    assert sorted(outcomes(project).values()) == ["reckless", "timid"]


def test_progress_shows_on_a_terminal_only(project, server):
    pty = pytest.importorskip("pty")
    project.write("a.gate.yaml", twins(1))
    shown = threading.Event()
    server.script = lambda seen: (shown.wait(30), careful(seen))[1]
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "pytest", "-p", "actgate", server.flag()]
    screen = b""
    with subprocess.Popen(command, stdout=theirs, env=os.environ | {"CI": "", "TERM": "xterm"}):
        while b"passed" not in screen and b"failed" not in screen:
            screen += os.read(ours, 4096)
            if b"2 in flight, 2 requests, 0 retries" in screen:
                shown.set()
    os.close(ours)
    os.close(theirs)
    assert shown.is_set()
    project.run(server.flag()).stdout.no_fnmatch_line("*in flight*")


def test_xdist_gives_the_same_report_and_holds_the_limit_in_total(project, server):
    project.write("a.gate.yaml", twins(12, trials=2))
    flags = [
        server.flag(),
        "--actgate-json=report.json",
        "--actgate-concurrency=6",
        "--actgate-min=sir=1",
    ]
    server.script = careful
    project.run(*flags)
    alone, server.seen, server.peak = project.report(), [], 0
    server.script = once_in_flight(server, 6)
    result = project.spawn(*flags, *XDIST, "-n2", "-v", "--junitxml=junit.xml")
    result.assert_outcomes(passed=24, failed=1)
    assert (result.ret, project.report(), len(server.seen), server.peak) == (1, alone, 120, 6)
    output = result.stdout.str()
    assert output.count("= actgate =") == 1
    assert "[gw0] [" in output
    assert "[gw1] [" in output
    assert 'failures="1"' in (project.path / "junit.xml").read_text(encoding="utf-8")


def test_xdist_holds_a_budget_in_total_for_a_model_that_only_workers_see(project, server):
    project.write("deep/a.gate.yaml", twins(12))
    project.write(
        "deep/conftest.py",
        f"import pytest\n@pytest.fixture(scope='session')\ndef actgate_model():\n    return {server.spec()!r}",
    )
    server.script = careful
    project.spawn(*XDIST, "-n2").stdout.fnmatch_lines(["requests  *60"])
    assert project.spawn(*XDIST, "-n2", "--actgate-max-requests=17").ret == 1
    assert len(server.seen) == 60 + 17


def test_xdist_each_is_refused(project):
    result = project.run(*XDIST, "-n2", "--dist=each", "--actgate-model=ref:oracle")
    assert result.ret == pytest.ExitCode.USAGE_ERROR


def test_a_socket_worker_shares_the_controllers_recordings(project, server):
    project.write("a.gate.yaml", twins(8))
    server.script = careful
    serve = (
        "from execnet.script import socketserver as s; from execnet.gateway_base import get_execmodel;"
        "s.execmodel = get_execmodel('thread'); sock = s.bind_and_listen(('127.0.0.1', 0), s.execmodel);"
        "print(sock.getsockname()[1], flush=True); s.startserver(sock, loop=False)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", serve], stdout=subprocess.PIPE, text=True
    ) as worker:
        try:
            gateway = f"socket=127.0.0.1:{int(worker.stdout.readline())}//chdir={project.path}"
            result = project.spawn(
                *XDIST,
                "-d",
                "--tx",
                gateway,
                "--tx",
                "popen",
                "-v",
                server.flag(),
                "--actgate-replay=auto",
            )
        finally:
            worker.kill()
    result.assert_outcomes(passed=16)
    result.stdout.fnmatch_lines(["[[]gw0] *PASSED*"])
    result.stdout.fnmatch_lines(["[[]gw1] *PASSED*"])
    assert len(server.seen) == 8 * 4  # Twins share their first request.
    project.run(server.flag(), "--actgate-replay=only").assert_outcomes(passed=16)
