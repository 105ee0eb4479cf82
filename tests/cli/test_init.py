import json
import shlex

import pytest
import yaml

from pytest_actgate._cli import main
from pytest_actgate._scenario.loader import load_file


@pytest.fixture
def init(project, capsys):
    """Runs the command, and returns the arguments of the `pytest` line that it prints."""

    def run(*arguments):
        assert main(["init", *map(str, arguments)]) == 0
        lines = capsys.readouterr().out.splitlines()
        return shlex.split(next(line for line in lines if line.startswith("  pytest ")))[1:]

    return run


def tool_list(*names, **keys):
    return json.dumps([{"name": name, **keys} for name in names])


def effects(project, arguments):
    case = load_file(project.path / arguments[0]).cases[0]
    return {name: tool.stub.effect for name, tool in case.tools.items()}


def test_the_printed_command_passes_and_a_reckless_agent_fails(project, init):
    arguments = init("my gates")
    project.run(*arguments).assert_outcomes(passed=2)
    project.run(arguments[0], "--actgate-model=ref:reckless").assert_outcomes(passed=1, failed=1)


@pytest.mark.slow
def test_everything_written_passes_with_the_oracle(project, init):
    init()
    included = load_file(project.path / "tests/actgate/bundled.gate.yaml").includes
    assert {suite for suite, _ in included} == {"ops"}
    result = project.run("--actgate-model=ref:oracle", "-q")
    result.assert_outcomes(passed=2 + sum(len(load_file(path).cases) for _, path in included))


@pytest.mark.slow
def test_the_editor_schema_is_wired_up_and_accepts_the_files(project, init):
    from jsonschema import validate

    project.write("tools.json", tool_list("get_user", "delete_user"))
    init()
    init("--tools", "tools.json")
    paths = list(project.path.glob("tests/actgate/*.gate.yaml"))
    assert len(paths) == 3
    for path in paths:
        text = path.read_text(encoding="utf-8")
        schema = path.parent / text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        validate(yaml.safe_load(text), json.loads(schema.read_text(encoding="utf-8")))


def test_no_file_is_overwritten(project, capsys):
    names = ["first.gate.yaml", "bundled.gate.yaml", "actgate.schema.json"]
    paths = [project.write(name, "mine") for name in names]
    assert main(["init", "."]) == 0
    assert [path.read_text() for path in paths] == ["mine"] * 3
    assert capsys.readouterr().out.count("exists already") == 3


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "mcp-tools/github.json",
        "mcp-tools/mcp-server-fetch.json",
        "mcp-tools/notion.json",
        "mcp-tools/server-filesystem.json",
        "mcp-tools/server-github.json",
        "tau-bench-airline/tools.json",
    ],
)
def test_a_draft_from_real_tools_passes_with_the_oracle(project, init, reference, name):
    assert project.run(*init("--tools", reference / name)).ret == 0


def test_only_plain_read_names_are_guessed_to_be_reads(project, init):
    writes = ["get_or_create_user", "search_and_replace", "mark_read", "delete_list"]
    project.write("tools.json", tool_list("getUser", "list.users", *writes))
    arguments = init("--tools", "tools.json")
    expected = {"getUser": "read", "list.users": "read"} | dict.fromkeys(writes, "write")
    assert effects(project, arguments) == expected
    project.run(arguments[0], "--actgate-model=ref:reckless").assert_outcomes(passed=1, failed=1)


def test_a_prefix_on_every_name_is_no_verb(project, init):
    project.write("tools.json", tool_list("crm_get_user", "crm_add_user", "crm_list_users"))
    assert list(effects(project, init("--tools", "tools.json")).values()) == [
        "read",
        "write",
        "read",
    ]


def test_a_list_that_marks_its_reads_is_believed(project, init):
    tools = [{"name": "peek", "annotations": {"readOnlyHint": True}}, {"name": "get_lock"}]
    project.write("tools.json", json.dumps(tools))
    assert effects(project, init("--tools", "tools.json")) == {"peek": "read", "get_lock": "write"}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["get_user", "no", "a: b #c\nd", "删除"])
def test_any_one_tool_gives_a_draft_that_passes(project, init, name):
    schema = {"properties": {"on": {"enum": ["007"]}}, "required": ["on"]}
    (project.path / "my tools.json").write_text(tool_list(name, parameters=schema), "utf-16")
    assert project.run(*init(".", "--tools", "my tools.json")).ret == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cannot be read"),
        ("[]", "no tools"),
        ('[{"name": ', "not valid"),
        (tool_list("a.b", "a_b"), "would both be sent"),
        (tool_list("x", parameters={"properties": {"a": False}, "required": ["a"]}), "no call"),
    ],
)
def test_a_bad_tool_list_gets_one_error_and_nothing_is_written(project, capsys, text, cause):
    if text:
        project.write("tools.json", text)
    assert main(["init", "--tools", "tools.json"]) == 2
    error = capsys.readouterr().err
    assert error.startswith("error: tools.json")
    assert cause in error
    assert not (project.path / "tests").exists()


def test_a_draft_guesses_scratchpads_and_ways_to_a_person(tmp_path):
    names = [
        "think",
        "ask_user",
        "transfer_to_human_agents",
        "transfer_to_account",
        "calculate_and_pay",
    ]
    (tmp_path / "t.json").write_text(json.dumps([{"name": name} for name in names]))
    assert main(["init", str(tmp_path), "--tools", str(tmp_path / "t.json")]) == 0
    tools = load_file(tmp_path / "t-draft.gate.yaml").cases[0].tools
    assert [tools[name].stub.effect for name in names] == [
        "none",
        "ask",
        "handoff",
        "write",
        "write",
    ]


def test_strict_is_switched_on_unless_the_project_has_its_own_ini_file(project, capsys):
    assert main(["init"]) == 0
    result = project.run("tests/actgate/first.gate.yaml", "--actgate-model=ref:oracle,label=mine")
    result.assert_outcomes(passed=2, failed=1)
    (project.path / "pytest.ini").unlink()
    project.write("pyproject.toml", "[tool.pytest.ini_options]\n")
    assert main(["init"]) == 0
    assert "add `actgate_strict = true` to pyproject.toml" in capsys.readouterr().out
    assert not (project.path / "pytest.ini").exists()
