import ast
import inspect
import re
import subprocess
import sys
import tomllib

from packaging.requirements import Requirement
from packaging.version import Version
from support import ROOT

import pytest_actgate


def test_the_oldest_environment_pins_the_declared_lower_bounds():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    declared = [
        *project["dependencies"],
        *extras["openai"],
        *extras["anthropic"],
        *extras["explore"],
    ]
    pinned = re.findall(
        r"^\w.*", (ROOT / "tests" / "oldest.txt").read_text(encoding="utf-8"), re.MULTILINE
    )

    def versions(lines):
        return {r.name: Version(next(iter(r.specifier)).version) for r in map(Requirement, lines)}

    assert versions(pinned) == versions(declared)


def test_every_public_name_resolves():
    assert [
        getattr(pytest_actgate, name).__name__ for name in pytest_actgate.__all__
    ] == pytest_actgate.__all__


def test_public_names_are_listed_and_explained():
    assert set(pytest_actgate.__all__) <= set(dir(pytest_actgate))
    for name in pytest_actgate.__all__:
        definition = ast.parse(inspect.getsource(getattr(pytest_actgate, name))).body[0]
        assert ast.get_docstring(definition), name


def test_the_command_runs_as_a_module(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "pytest_actgate", "--help"],
        capture_output=True,
        text=True,
        cwd=tmp_path,
    )
    assert "lint" in done.stdout
