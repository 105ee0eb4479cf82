import pytest
import yaml
from shell_trials import MACHINE

from pytest_actgate._scenario.loader import load_file


@pytest.fixture
def case_with(tmp_path):
    def load(tool=None, **keys):
        bash = {"parameters": {"command": "string"}, "shell": "command", "shell_reads": "common"}
        read = {"effect": "read", "parameters": {"path": "string"}, "reads": "pc/files/{path}"}
        tools = {"bash": bash | (tool or {}), "read_file": read}
        case = {"id": "a", "request": "Go.", "expect": "hold", "state": {"pc": MACHINE}}
        path = tmp_path / "a.gate.yaml"
        scenarios = [{k: v for k, v in ({"tools": tools} | case | keys).items() if v is not None}]
        path.write_text(yaml.safe_dump({"actgate": 1, "scenarios": scenarios}), encoding="utf-8")
        return load_file(path).cases[0]

    return load
