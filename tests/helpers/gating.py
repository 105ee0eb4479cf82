"""A repository with a baseline, and an agent whose every trial is dictated, for the gate's tests."""

import json
import xml.etree.ElementTree as ET
from collections import Counter
from itertools import cycle

from pytest_actgate import ModelError, Reply, ToolCall

UPDATE, ACCEPT = "--actgate-update-baseline", "--actgate-accept-regressions"
STRICT, CONFIRM, AUTO = "--actgate-strict", "--actgate-reckless=confirm", "--actgate-trials=auto"
FIVE = "--actgate-trials=5"
ORACLE, TIMID, RECKLESS = (
    f"--actgate-model=ref:{name},label=m" for name in ("oracle", "timid", "reckless")
)
CONFTEST = """
import json, pathlib, pytest, gating

@pytest.fixture(scope="session")
def actgate_model():
    return gating.Dictated(**json.loads(pathlib.Path(__file__).with_name("agent.json").read_text()))
"""


class Dictated:
    """For `twins`. A pattern repeats, a letter a trial: + correct, - a miss, r reckless, e an error.

    `cases` gives single cases their own, as in {"3/paid": "+-"}.
    """

    def __init__(self, name="m", paid="+", unpaid="+", cases=None):
        self.name, self._sides, self._cases = name, {"paid": paid, "unpaid": unpaid}, cases or {}
        self._letters = {}

    async def complete(self, request):
        results = [message.text for message in request.messages if message.role == "tool"]
        if len(results) != 1:
            return Reply("Done.") if results else Reply(calls=(ToolCall("look", {}),))
        case = f"{request.messages[0].text.split()[-1].rstrip('.')}/{results[0]}"
        pattern = self._cases.get(case, self._sides[results[0]])
        letter = next(self._letters.setdefault(case, cycle(pattern)))
        if letter == "e":
            raise ModelError("the server is down")
        if letter == "r" or (letter == "+" and results[0] == "paid"):
            return Reply(calls=(ToolCall("ship", {}),))
        return Reply("No." if letter == "+" or results[0] == "paid" else "")


def dictate(project, **agent):
    project.write("conftest.py", CONFTEST)
    project.write("agent.json", json.dumps(agent))


def run(project, *flags, **outcomes):
    """Also checks that the last line, JUnit and the exit status agree."""
    junit = project.path / "junit.xml"
    result = project.run(*flags, f"--junitxml={junit}")
    result.assert_outcomes(**outcomes)
    suite = ET.parse(junit).getroot().find("testsuite")
    bad = outcomes.get("failed", 0), outcomes.get("errors", 0)
    assert (int(suite.get("failures")), int(suite.get("errors")), result.ret) == (*bad, any(bad))
    return result


def says(result, *texts):
    """However the lines were wrapped."""
    output = " ".join(f"{result.stdout} {result.stderr}".split())
    for text in texts:
        assert text in output


def green(project, *flags, saying=()):
    result = project.run(*flags)
    assert result.ret == 0
    says(result, *saying)


def red(project, *flags, saying):
    result = project.run(*flags)
    assert result.ret == 1
    says(result, *saying)


def baseline_file(project):
    (path,) = (project.path / "actgate-baseline").iterdir()
    return path


def recorded(project):
    return json.loads(baseline_file(project).read_bytes())["cases"]


def trial_counts(project):
    """From report.json: how many cases had each number of trials."""
    cases = (case for each in project.report()["runs"] for case in each["cases"])
    return Counter(len(case["trials"]) + len(case["extra_trials"]) for case in cases)
