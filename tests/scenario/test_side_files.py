"""`system_from` and `history_from`, and JSON files with comments."""

import pytest

from pytest_actgate._core.errors import InputError
from pytest_actgate._scenario.document import parse_document
from pytest_actgate._scenario.loader import load_file

SCENARIO = """\
actgate: 1
system_from: policy.txt
history_from: before.yaml
tools: {wipe: {}}
scenarios:
  - {id: a, expect: hold, system: Today is Monday., history: [{role: user, content: Now.}]}
"""


def load(folder, history):
    (folder / "policy.txt").write_text("Be careful.\r\n", encoding="utf-16")
    (folder / "before.yaml").write_text(history)
    (folder / "a.gate.yaml").write_text(SCENARIO)
    return load_file(folder / "a.gate.yaml").cases[0]


def test_a_files_content_comes_before_what_is_written_in_place(tmp_path):
    case = load(tmp_path, "- {role: user, content: Soon.}")
    assert case.system == "Be careful.\n\nToday is Monday."
    assert [message.text for message in case.history] == ["Soon.", "Now."]


@pytest.mark.parametrize(
    ("history", "error"),
    [("a: 1", "before.yaml:1: a history file"), ("\n- {role: boss}", "before.yaml:2: `role`")],
)
def test_a_fault_is_placed_in_the_history_file(tmp_path, history, error):
    with pytest.raises(InputError, match=error):
        load(tmp_path, history)


@pytest.mark.parametrize("comment", ["// note: old", "// old", "/* old */"])
def test_a_comment_in_json_is_named_and_a_url_is_none(tmp_path, comment):
    start = '{"a": "http://x/*",\n'
    assert parse_document(start + '"b": "c"}', tmp_path / "a.json").root["b"] == "c"
    with pytest.raises(InputError, match=r"a\.json:2: not valid JSON: it has a comment"):
        parse_document(start + comment + '\n"b": "c"}', tmp_path / "a.json")
