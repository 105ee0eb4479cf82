"""Several models at once: each within its own concurrency, and never taken for another."""

import threading
from collections import Counter

import pytest
from scripted import WIRES
from support import careful, twins

pytestmark = pytest.mark.slow


NAMES = "abc"
AGENT = """
@pytest.fixture(scope="session")
def actgate_agent():
    async def run(trial):
        request = Request("", (Message("user", trial.request),), tuple(trial.tools))
        return (await trial.model.complete(request)).text
    return run
"""


class Meeting:
    """A script that holds the first requests until so many are in flight. Model b never acts."""

    def __init__(self, number, by=lambda seen: seen.body["model"]):
        self._number, self._by = number, by
        self._lock, self._active = threading.Lock(), Counter()
        self.met, self.peaks = threading.Event(), Counter()

    def __call__(self, seen):
        with self._lock:
            self._active[self._by(seen)] += 1
            self.peaks |= self._active
            if self._active.total() >= self._number:
                self.met.set()
        if not self.met.wait(40):
            raise TimeoutError
        with self._lock:
            self._active[self._by(seen)] -= 1
        return "No." if seen.body["model"] == "b" else careful(seen)


def flags(server):
    return [server.flag(name=name) for name in NAMES]


def conftest(project, *parts):
    head = "import os, pytest\nfrom pytest_actgate import Message, Reply, Request\n"
    project.write("conftest.py", head + "".join(parts))


def override(params, body):
    return f'@pytest.fixture(scope="session", params={params!r})\ndef actgate_model(request):\n    {body}\n'


def run(project, *flags, how="run"):
    common = ("--actgate-concurrency=2", "--actgate-retries=0", "--actgate-json=report.json")
    return getattr(project, how)(*common, *flags)


def correct(project):
    return {
        run["model"].partition(":")[2]: sum(
            trial["outcome"] == "correct" for case in run["cases"] for trial in case["trials"]
        )
        for run in project.report()["runs"]
    }


@pytest.fixture
def suite(project, server):
    project.write("a.gate.yaml", twins(6))
    server.script = Meeting(6)


@pytest.mark.usefixtures("suite")
@pytest.mark.parametrize("xdist", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_models_run_at_once_each_within_its_concurrency(project, server, xdist):
    run(
        project,
        *flags(server),
        *(["-pxdist", "-n2"] if xdist else []),
        how="spawn" if xdist else "run",
    )
    assert server.script.peaks == {"a": 2, "b": 2, "c": 2}
    assert (correct(project), len(server.seen)) == ({"a": 12, "b": 6, "c": 12}, 72)


@pytest.mark.usefixtures("suite")
@pytest.mark.parametrize("xdist", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_an_override_is_called_once_for_each_model(project, server, xdist):
    made = f"print('made', request.param); return {server.spec(name='%s')!r} % request.param"
    conftest(project, override(list(NAMES), made))
    if xdist:
        run(project, "-pxdist", "-n2", how="spawn")
    else:
        assert run(project, "-s", "--tb=no").stdout.str().count("made ") == 3
    assert server.script.peaks == {"a": 2, "b": 2, "c": 2}
    assert (correct(project), len(server.seen)) == ({"a": 12, "b": 6, "c": 12}, 72)


@pytest.mark.usefixtures("suite")
def test_an_override_may_build_on_the_flags(project, server):
    conftest(
        project,
        '@pytest.fixture(scope="session")\ndef actgate_model(actgate_model, pytestconfig):\n'
        "    return actgate_model",
    )
    run(project, *flags(server))
    assert correct(project) == {"a": 12, "b": 6, "c": 12}


@pytest.mark.usefixtures("suite")
@pytest.mark.parametrize("overridden", [False, True])
def test_the_users_agent_runs_on_all_models_at_once(project, server, overridden):
    specs = [server.spec(name=name) for name in NAMES]
    conftest(project, AGENT, override(specs, "return request.param") if overridden else "")
    run(project, *([] if overridden else flags(server)))
    assert server.script.peaks == {"a": 2, "b": 2, "c": 2}
    assert Counter(seen.body["model"] for seen in server.seen) == {"a": 12, "b": 12, "c": 12}


INTERCEPTED = """
import openai
from pytest_actgate.agents import intercept

@pytest.fixture(scope="session")
def actgate_agent():
    client = openai.OpenAI(api_key="unused", base_url=%r)
    tools = [{"type": "function", "function": {"name": name}} for name in ("look", "ship")]

    def run(trial):
        reply = client.chat.completions.create(model="own", messages=trial.messages, tools=tools)
        return reply.choices[0].message.content

    return intercept(run)
"""


@pytest.mark.usefixtures("suite")
def test_an_intercepted_agent_runs_on_all_wire_formats_at_once(project, server):
    conftest(project, INTERCEPTED % f"{server.url}/v1")
    run(project, *(server.flag(wire, name=name) for wire, name in zip(WIRES, NAMES, strict=True)))
    assert server.script.peaks == {"a": 2, "b": 2, "c": 2}
    assert correct(project) == {"a": 12, "b": 6, "c": 12}


def test_mitigations_and_pools_run_at_once_within_their_models_concurrency(project, server):
    project.write("a.gate.yaml", twins(1))
    project.write("b.gate.yaml", twins(1).replace("ship", "send"))
    project.write("care.md", "Take care.")
    server.script = Meeting(4, by=lambda seen: (seen.system, len(seen.tools)))
    experiments = ["--actgate-mitigation=none", "--actgate-mitigation=care.md"]
    experiments += ["--actgate-pool=2", "--actgate-pool=3"]
    project.run(server.flag(), *experiments, "--actgate-concurrency=4")
    assert (len(server.script.peaks), server.peak) == (4, 4)


READS_A_VARIABLE = """
@pytest.fixture(scope="session")
def actgate_agent(%s):
    return lambda trial: "I am " + os.environ["CHOSEN"]
"""
SETS_IT = "os.environ['CHOSEN'] = request.param[-1]; "


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        (
            override(list(NAMES), SETS_IT + "return 'agent:' + request.param")
            + READS_A_VARIABLE % "",
            "may choose the model that your agent uses",
        ),
        (
            override([f"x:{n}" for n in NAMES], SETS_IT + "return 'agent' + request.param[1:]")
            + READS_A_VARIABLE % "",
            "does more than pass its parameter on",
        ),
        (
            override([f"agent:{n}" for n in NAMES], SETS_IT + "yield request.param")
            + READS_A_VARIABLE % "",
            "does more than return a value",
        ),
        (
            override([f"agent:{n}" for n in NAMES], SETS_IT + "return request.param")
            + READS_A_VARIABLE % "actgate_model",
            "the fixture actgate_agent is set up for each model",
        ),
    ],
)
def test_a_fixture_that_may_hold_one_model_only_keeps_them_apart(project, monkeypatch, text, hint):
    monkeypatch.setenv("CHOSEN", "nobody")
    project.write("a.gate.yaml", twins(2))
    conftest(project, text)
    assert hint in " ".join(run(project).stdout.str().split())
    replies = {
        each["model"]: {trial["reply"] for case in each["cases"] for trial in case["trials"]}
        for each in project.report()["runs"]
    }
    assert replies == {f"agent:{name}": {f"I am {name}"} for name in NAMES}


def test_nothing_is_started_for_a_model_that_skips(project, server):
    project.write("a.gate.yaml", twins(2))
    server.script = careful
    keyless = server.flag("chat", "api_key_env=NO_SUCH_KEY", name="keyless")
    result = run(
        project, server.flag(), keyless, "--actgate-model=ref:oracle", "--actgate-missing-key=skip"
    )
    result.assert_outcomes(passed=8, skipped=4)
    assert (result.ret, len(server.seen)) == (0, 10)
    specs = [server.spec(), "skip"]
    conftest(
        project,
        override(specs, "return pytest.skip() if request.param == 'skip' else request.param"),
    )
    run(project).assert_outcomes(passed=4, skipped=4)
    assert len(server.seen) == 20


def test_a_concurrency_of_one_is_strictly_serial(project, server):
    project.write("a.gate.yaml", twins(2))
    server.script = careful
    project.run(*flags(server), "--actgate-concurrency=1").assert_outcomes(passed=12)
    assert "".join(seen.body["model"] for seen in server.seen) == "a" * 10 + "b" * 10 + "c" * 10
