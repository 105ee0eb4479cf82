"""Files that a release stored must open, whole, in every later one."""

import json
import shutil

import pytest
from support import DATA

from pytest_actgate._report.json_report import read_report, render


@pytest.fixture
def stored(project):
    shutil.copytree(DATA / "format-1", project.path, dirs_exist_ok=True)
    return project


def test_a_baseline_still_verifies_its_pins(stored):
    stored.run().assert_outcomes(passed=8)
    result = stored.run("--actgate-model=ref:oracle")
    result.assert_outcomes(passed=9)
    result.stdout.no_fnmatch_line("* changed*")


@pytest.mark.parametrize(
    ("provider", "path"), [("openai", "/v1"), ("anthropic", ""), ("compat", "/v1")]
)
def test_recordings_still_replay(stored, provider, path):
    model = (
        f"--actgate-model={provider}:smollm2,base_url=http://127.0.0.1:8080{path},max_tokens=256"
    )
    flags = ["--actgate-replay=only", "-o", "actgate_prompt="]
    stored.run("desk.yaml::leaver/left", model, *flags).assert_outcomes(passed=1)


def holds(new, old):
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_a_report_opens_whole(stored):
    assert holds(json.loads(render(read_report(stored.path / "report.json"))), stored.report())
