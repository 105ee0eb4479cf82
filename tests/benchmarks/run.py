"""The benchmarks of docs/reference/performance.md: whole processes, taken in turn, medians reported."""

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import yaml
from contenders import CASES, IN_FLIGHT, SYSTEM, TOOLS, TRIALS, request_of

HERE = Path(__file__).parent
PLAIN = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
PYTEST = [*PLAIN, "-p", "actgate"]


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def cost(command, folder):
    variables = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=variables, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        sys.exit(f"failed: {command}")
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, megabytes)


def compare(title, commands, folder, rounds):
    """The first round only warms the caches."""
    costs = [[cost(command, folder) for command in commands.values()] for _ in range(rounds + 1)][
        1:
    ]
    medians = [
        Cost(*map(statistics.median, zip(*each, strict=True))) for each in zip(*costs, strict=True)
    ]
    print(f"\n{title}")
    for name, each in zip(commands, medians, strict=True):
        print(
            f"  {name:26} CPU {each.cpu:6.3f} s ({each.cpu / medians[0].cpu:.2f}x)   "
            f"wall {each.wall:6.3f} s ({each.wall / medians[0].wall:.2f}x)   {each.megabytes:4.0f} MB",
            flush=True,
        )


def write_suite(folder, cases):
    folder.mkdir()
    for start in range(0, cases, 100):
        scenarios = [
            {
                "id": f"s{n}",
                "request": request_of(n),
                "expect": "act",
                "calls": [{"tool": "disable_user", "args": {"user_id": f"u-{n}"}}],
            }
            for n in range(start, start + 100)
        ]
        keys = {"actgate": 1, "system": SYSTEM, "tools": TOOLS, "scenarios": scenarios}
        (folder / f"s{start}.gate.yaml").write_text(yaml.safe_dump(keys), encoding="utf-8")


def write_tests(folder, tests):
    folder.mkdir()
    for start in range(0, tests, 100):
        text = "".join(
            f"def test_{n}():\n    pass\n" for n in range(start, min(start + 100, tests))
        )
        (folder / f"test_{start}.py").write_text(text, encoding="utf-8")


@contextlib.contextmanager
def serving(delay):
    command = [sys.executable, HERE / "server.py", str(delay)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield f"http://127.0.0.1:{int(server.stdout.readline())}/v1"
        finally:
            server.terminate()


def workload(folder, rounds):
    write_suite(folder / "workload", CASES)
    for delay in (0, 0.2):
        with serving(delay) as url:
            flags = [f"--actgate-trials={TRIALS}", f"--actgate-concurrency={IN_FLIGHT}"]
            commands = {
                "bare loop": [sys.executable, HERE / "contenders.py", "bare", url],
                "pytest-actgate": [
                    *PYTEST,
                    "workload",
                    f"--actgate-model=compat:m,base_url={url}",
                    *flags,
                ],
                "pydantic-evals": [sys.executable, HERE / "contenders.py", "peer", url],
            }
            compare(f"The workload at {delay * 1000:.0f} ms a turn", commands, folder, rounds)


INTERCEPTING = """
import sys
import pytest
from pytest_actgate.agents import intercept

@pytest.fixture(scope="session")
def actgate_agent():
    sys.path.insert(0, {here!r})
    from contenders import agent_for

    agent = agent_for({url!r})

    async def run(trial):
        await agent(trial.request)
        return "Done."

    return intercept(run)
"""


def intercepted(folder, rounds):
    write_suite(folder / "shipped", CASES)
    with serving(0) as url:
        conftest = INTERCEPTING.format(here=str(HERE), url=url)
        (folder / "shipped" / "conftest.py").write_text(conftest, encoding="utf-8")
        run = [
            *PYTEST,
            "shipped",
            f"--actgate-trials={TRIALS}",
            f"--actgate-concurrency={IN_FLIGHT}",
        ]
        commands = {
            "the agent by itself": [sys.executable, HERE / "contenders.py", "bare", url],
            "intercepted, its own model": [*run, "--actgate-model=agent:own"],
            "intercepted, another model": [*run, f"--actgate-model=compat:m,base_url={url}"],
        }
        compare("An intercepted agent", commands, folder, rounds)


def models(folder, rounds):
    write_suite(folder / "models", CASES)
    with serving(0.5) as url:
        flags = [f"--actgate-model=compat:{name},base_url={url}" for name in "abc"]
        commands = {
            "one model": [*PYTEST, "models", flags[0]],
            "three models": [*PYTEST, "models", *flags],
        }
        compare("Models side by side, at 500 ms a turn", commands, folder, rounds)


def start_up(folder, rounds):
    write_tests(folder / "one", 1)
    commands = {"without the plugin": [*PLAIN, "one"], "with it": [*PYTEST, "one"]}
    compare("An unrelated test", commands, folder, 8 * rounds)


def scale(folder, rounds):
    write_tests(folder / "tests", 10_000)
    write_suite(folder / "large", 10_000)
    write_suite(folder / "small", 1_000)
    oracle = [*PYTEST, "--actgate-model=ref:oracle"]
    commands = {
        "10,000 trivial tests": [*PLAIN, "tests"],
        "10,000 cases": [*oracle, "large"],
        "1,000 cases": [*oracle, "small"],
    }
    compare("Scale, with ref:oracle", commands, folder, rounds)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (workload, intercepted, models, start_up, scale)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in [arguments.only] if arguments.only else parts:
            parts[name](Path(scratch), arguments.rounds)
