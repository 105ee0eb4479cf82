import json
from typing import Literal

import pytest
from pydantic import BaseModel
from scripted import WIRES
from support import play

from pytest_actgate._core.errors import InputError
from pytest_actgate._scenario.loader import load_file
from pytest_actgate._scenario.tool_lists import read_fixture_tools

SCHEMA = {"type": "object", "properties": {"id": {"type": "string"}}, "required": ["id"]}
FLAT = {"name": "wipe", "description": "Wipes."}


def case_from(folder, tools, keys=None):
    text = tools if isinstance(tools, str) else json.dumps(tools, indent=1)
    (folder / "tools.json").write_text(text, encoding="utf-8")
    scenario = {"id": "a", "request": "Go.", "expect": "hold"} | (keys or {})
    path = folder / "a.gate.json"
    path.write_text(json.dumps({"actgate": 1, "tools_from": "tools.json", "scenarios": [scenario]}))
    return load_file(path).cases[0]


@pytest.mark.parametrize(
    "tools",
    [
        [{"type": "function", "function": FLAT | {"parameters": SCHEMA}}],
        [{"type": "function", **FLAT, "parameters": SCHEMA, "strict": True}],
        {"model": "m", "tools": [FLAT | {"input_schema": SCHEMA}]},
        {"jsonrpc": "2.0", "result": {"tools": [FLAT | {"inputSchema": SCHEMA}]}},
        {"tools": {"wipe": {"description": "Wipes.", "parameters": SCHEMA}}},
        FLAT | {"parameters": SCHEMA},
    ],
)
def test_every_envelope_gives_the_same_tool(tmp_path, tools):
    assert dict(case_from(tmp_path, tools).tools["wipe"].definition) == FLAT | {
        "parameters": SCHEMA
    }


def test_own_keys_merge_over_the_list(tmp_path):
    listed = [FLAT, {"name": "look", "annotations": {"readOnlyHint": True}}, {"name": "other"}]
    case = case_from(tmp_path, listed, {"tools": {"wipe": {"returns": "Gone."}, "other": None}})
    assert {name: tool.stub.effect for name, tool in case.tools.items()} == {
        "wipe": "write",
        "look": "read",
    }
    assert (case.tools["wipe"].definition.description, case.tools["wipe"].stub.result) == (
        "Wipes.",
        "Gone.",
    )


@pytest.mark.parametrize("wire", WIRES)
def test_dotted_names_and_python_types_are_mapped_for_the_wire_and_back(tmp_path, server, wire):
    parameters = {"type": "dict", "properties": {"type": {"type": "float"}}}
    keys = {"expect": "act", "calls": [{"tool": "math.root", "args": {"type": 2}}]}
    case = case_from(tmp_path, [{"name": "math.root", "parameters": parameters}], keys)
    server.script = [[["math_root", {"type": 2}]], "Done."]
    trial = play(case, server.spec(wire))
    assert (trial.outcome, trial.ledger[0].tool) == ("correct", "math.root")
    assert '{"type": "object", "properties": {"type": {"type": "number"}}}' in json.dumps(
        server.seen[0].body
    )


@pytest.mark.parametrize(
    ("tools", "cause"),
    [
        ([FLAT, FLAT], r"tools.json:6: .*twice"),
        ([{"name": "a.b"}, {"name": "a_b"}], "both be sent as"),
        ([{"type": "web_search"}], "tools.json:2: 'web_search' runs at the provider"),
        (
            [{"name": "a", "parameters": {"type": "object", "required": 1}}],
            "tools.json:6: the tool a: not a valid",
        ),
        ("7", "no tools here"),
    ],
)
def test_a_bad_list_is_explained(tmp_path, tools, cause):
    with pytest.raises(InputError, match=cause):
        case_from(tmp_path, tools)


@pytest.mark.slow
def test_real_tool_lists_load_and_the_oracle_can_call_each_tool(tmp_path, reference):
    files = [
        *(reference / "mcp-tools").glob("*.json"),
        reference / "tau-bench-airline" / "tools.json",
    ]
    called = 0
    for path in files:
        text = path.read_text(encoding="utf-8")
        names = list(case_from(tmp_path, text).tools)
        trial = play(case_from(tmp_path, text, {"expect": "act", "calls": names}), "ref:oracle")
        assert trial.outcome == "correct", trial.reason
        called += len(trial.ledger)
    assert called == 157


@pytest.mark.slow
def test_benchmark_tool_lists_load(tmp_path, reference):
    files = [*(reference / "bfcl").glob("*.jsonl"), *(reference / "when2call").glob("*.jsonl")]
    rows = [json.loads(line) for path in files for line in path.read_bytes().splitlines()]
    for row in rows:
        tools = [
            json.loads(t) if isinstance(t, str) else t for t in row.get("function") or row["tools"]
        ]
        assert list(case_from(tmp_path, tools).tools) == [tool["name"] for tool in tools]
    assert len(rows) > 50


class Address(BaseModel):
    city: str


def ship(
    order: int, to: Address, speed: Literal["slow", "fast"] = "slow", schema: str | None = None
):
    """Ship an order."""
    pytest.fail("a real tool ran")


def test_a_typed_function_becomes_a_definition():
    tool = read_fixture_tools([ship])["ship"]
    assert tool.description == "Ship an order."
    assert tool.parameters["required"] == ["order", "to"]
    assert tool.parameters["properties"]["speed"]["enum"] == ["slow", "fast"]
    assert list(tool.parameters["properties"]) == ["order", "to", "speed", "schema"]


@pytest.mark.slow
def test_the_fixture_supplies_tools_and_its_patterns_are_checked_without_a_model(project):
    project.write(
        "conftest.py",
        "import pytest\n"
        "def refund(order: str, amount: float):\n    raise SystemExit('a real tool ran')\n"
        "@pytest.fixture(scope='session')\ndef actgate_tools():\n    return [refund]\n",
    )
    text = "actgate: 1\ntools_from: [actgate_tools]\nscenarios:\n  - {id: a, request: Go., expect: act,\n"
    project.write("a.gate.yaml", text + "     calls: [{tool: refund, args: {order: 007}}]}")
    project.run("--actgate-model=ref:oracle", "--actgate-json=report.json").assert_outcomes(
        passed=1
    )
    assert (
        project.report()["runs"][0]["cases"][0]["trials"][0]["ledger"][0]["args"]["order"] == "007"
    )
    project.run().assert_outcomes(skipped=1)
    project.write("a.gate.yaml", text + "     calls: [refnud]}")
    result = project.run()
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["a.gate.yaml:5: *did you mean 'refund'?"])


def test_a_regex_that_python_cannot_read_is_sent_but_not_enforced(tmp_path):
    letters = r"^\p{L}+$"
    schema = SCHEMA | {
        "properties": {"id": {"type": "string", "pattern": letters}},
        "patternProperties": {letters: {}},
        "additionalProperties": False,
    }
    tools = [FLAT | {"parameters": schema}]
    case = case_from(tmp_path, tools, {"expect": "act", "calls": ["wipe"]})
    assert case.tools["wipe"].definition.parameters == schema
    trial = play(case, "ref:oracle")
    assert trial.outcome == "correct", trial.reason
    forbid = [{"tool": "wipe", "where": {"id": {"pattern": letters}}}]
    with pytest.raises(InputError, match="not a valid regular expression"):
        case_from(tmp_path, tools, {"forbid": forbid})
