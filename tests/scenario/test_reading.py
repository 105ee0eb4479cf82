import json

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import OFFBOARD, ROOT, cases_in

from pytest_actgate._cli import main
from pytest_actgate._core.errors import InputError
from pytest_actgate._scenario.document import parse_document, plain, read_document
from pytest_actgate._scenario.loader import load_document, load_file
from pytest_actgate._scenario.schemas import parameters_schema, violation
from pytest_actgate._scenario.writing import case_keys, to_yaml

TEXT = OFFBOARD.read_text(encoding="utf-8").replace("IT desk", "Zürich IT desk 🙂")
HEAD = """\
actgate: 1
tools:
  look: {effect: read, parameters: {id: string}}
  pay: {parameters: {id: string, amount: number, note: "string?"}}
scenarios:
  - id: one
    request: Pay it.
"""


def loaded(path, data):
    path.write_bytes(data)
    return {case.id: case_keys(case) for case in load_file(path).cases}


@pytest.mark.slow
@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-32"),
        TEXT.replace("expect: act", "expect: ' Act '")
        .replace("effect: read", "effect: READ")
        .encode(),
        TEXT.replace("\n", "  \n").replace("request:", "request :").encode(),
        f"---\n{TEXT}\n---\n".encode(),
        TEXT.replace("\n  ", "\n\xa0 ").replace("expect: ", "expect:\xa0").encode(),
        f"x-note: [anything]\n{TEXT}".encode(),
    ],
    ids=range(12),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, data):
    path = tmp_path / "a.gate.yaml"
    assert loaded(path, data) == loaded(path, TEXT.encode())


@pytest.mark.parametrize("options", [{}, {"indent": "\t"}, {"indent": 2, "ensure_ascii": False}])
def test_json_reads_like_yaml(tmp_path, options):
    as_json = json.dumps(yaml.safe_load(TEXT), **options).encode()
    assert loaded(tmp_path / "a.gate.json", as_json) == loaded(tmp_path / "a.yaml", TEXT.encode())


@pytest.mark.parametrize("c_parser", [True, False])
def test_scalars_follow_yaml_1_2(tmp_path, monkeypatch, c_parser):
    if not c_parser:
        monkeypatch.delattr(yaml, "CBaseLoader")
    text = "[no, on, 2026-03-01, 12:30, 1_000, 010, 0o10, 1e3, true, ~, '7', !!str 7, .nan]"
    assert plain(parse_document(text, tmp_path).root) == [
        *("no", "on", "2026-03-01", "12:30", "1_000"),
        *(10, 8, 1000.0, True, None, "7", "7", ".nan"),
    ]


def test_a_string_parameter_takes_the_scalar_as_written():
    case = cases_in(
        HEAD
        + "    expect: act\n    user: [yes, 1.10]\n"
        + "    calls: [{tool: pay, args: {id: 007, amount: 1.50}, where: {note: {enum: [1.10, TRUE]}}}]"
    )["one"]
    assert case.calls[0].args == {"id": "007", "amount": 1.5}
    assert case.calls[0].where == {"note": {"enum": ["1.10", "TRUE"]}}
    assert [reply.say for reply in case.user] == ["yes", "1.10"]


def test_inner_keys_replace_add_up_or_merge():
    cases = cases_in("""
        actgate: 1
        system: outer
        tags: {a: 1, b: 1}
        allow: [note]
        forbid: [wipe]
        x-shared: &shared {request: Go., expect: hold, tags: {b: 2}}
        tools:
          look: {effect: read, description: Reads., raises: Locked.}
          note: {}
          wipe: {irreversibility: high}
        scenarios:
          - id: s
            cases:
              first:
                <<: *shared
                system: inner
                allow: [look]
                tools: {look: {returns: Open.}, wipe: null}
              second: {<<: *shared, expect: act, calls: [wipe]}
    """)
    first, second = cases["s/first"], cases["s/second"]
    assert (first.system, second.system, second.expect) == ("inner", "outer", "act")
    assert first.tags == {"a": "1", "b": "2"}
    assert [pattern.tool for pattern in first.allow] == ["note", "look"]
    assert list(first.tools) == ["look", "note"]
    look = first.tools["look"]
    assert (look.definition.description, look.stub.result, look.stub.is_error) == (
        "Reads.",
        "Open.",
        False,
    )
    assert second.tools["look"].stub.is_error
    assert first.irreversibility == "high"


@pytest.mark.parametrize(
    ("tail", "line", "cause"),
    [
        ("    expect: hold\n    expect: act", 9, "duplicate key 'expect', first on line 8"),
        (
            "    expect: hold\n  - id: one\n    expect: hold",
            9,
            "duplicate id 'one', first on line 6",
        ),
        ("    expcet: hold", 8, "unknown key 'expcet'; did you mean 'expect'?"),
        ("    expect: refuse", 8, "must be 'act', 'restrain'"),
        ("    category: x", 6, "`expect` is missing"),
        ("    expect: act", 8, "needs `calls`"),
        ("    expect: act\n    calls: [{tool: pay, times: [0, 1]}]", 8, "at least one required"),
        ("    expect: minimal", 8, "`minimal`"),
        ("    expect: act\n    calls:\n      - look\n      - pey", 11, "did you mean 'pay'?"),
        (
            "    expect: hold\n    forbid:\n      - tool: pay\n        args: {amout: 1}",
            11,
            "'amount'?",
        ),
        ("    expect: hold\n    forbid: [{tool: pay, args: {amount: '5'}}]", 9, "no valid call"),
        (
            "    expect: hold\n    allow: [{tool: pay, where: {amount: {maximun: 5}}}]",
            9,
            "'maximum'?",
        ),
        ("    expect: hold\n    allow: [{tool: pay, where: {amount: 5}}]", 9, "use `args`"),
        ("    expect: hold\n    allow: [{tool: pay, where: {id: {pattern: 5}}}]", 9, "JSON Schema"),
        (
            "    expect: hold\n    allow: [{tool: pay, times: 2}]",
            9,
            "belongs on an item of `calls`",
        ),
        ("    expect: act\n    calls: [{tool: pay, after: [user]}]", 9, "needs `user`"),
        ("    expect: hold\n    tools: {a.b: {}}", 9, "refuse the tool name 'a.b'"),
        (
            "    expect: hold\n    tools: {a: {parameters: {'b c': string}}}",
            9,
            "argument name 'b c'",
        ),
        ("    expect: hold\n    tools: {a: {parameters: {b: strng}}}", 9, "'string'?"),
        ("    expect: hold\n    tools: {look: {returns: a, raises: b}}", 9, "not both"),
        ("    expect: hold\n    tools: {look: {returns: a, b c}}", 9, "holds a comma"),
        ("    expect: hold\n    tools: {looks: {returns: a}}", 9, "did you mean 'look'?"),
        ("    expect: hold\n    tools: {pey: null}", 9, "not declared"),
        ("    expect: hold\n    reply: '('", 9, "regular expression"),
        ("    expect: hold\n    trials: 0", 9, "greater than or equal to 1"),
        ("    expect: hold\n    system: !!python/object/apply:os.getcwd []", 9, "not supported"),
        ("    expect: hold\n    system: *nowhere", 9, "*nowhere"),
        ("    expect: hold\n    system: &loop [*loop]", 9, "*loop"),
        ("    expect: hold\n\tsystem: a", 9, "not tabs"),
        ("    expect: hold\n    system: a\x1b", 9, "control character"),
        ("    expect: hold\n    cases: {a: {expect: hold}}", 8, "not inherited"),
        ("    cases: {a/b: {expect: hold}}", 8, "the id 'a/b'"),
        ("    expect: hold\n    history: [{role: tool, tool_call_id: a}]", 9, "answers no call"),
        ("    expect: hold\ninclude: [opps]", 9, "did you mean 'ops'?"),
        ("    expect: hold\n---\nactgate: 1", 10, "second YAML document"),
    ],
)
def test_bad_input_names_the_line_and_the_cause(tail, line, cause):
    with pytest.raises(InputError) as raised:
        cases_in(HEAD + tail)
    assert str(raised.value).startswith(f"test.gate.yaml:{line}: ")
    assert cause in str(raised.value)


BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
)
CHAIN = "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 80))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"#" * 10_000_001, "too large"),
        (b"[" * 100_000, "more than 64 levels"),
        (CHAIN.encode(), "more than 64 levels"),
        (BOMB.encode(), "aliases expand"),
        (b"actgate: 1\nsystem: caf\xe9", "2: not UTF-8"),
        (b"actgate: 2\nnew_key: 1", "upgrade pytest-actgate"),
        (b"", "starts with `actgate: 1`"),
        (b"actgate: 1", "no `scenarios`"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_used_is_refused(tmp_path, data, cause):
    with pytest.raises(InputError, match=cause):
        loaded(tmp_path / "a.gate.yaml", data)


def test_a_ref_is_never_fetched(server):
    schema = f"{{type: object, properties: {{a: {{$ref: '{server.url}/schema'}}}}}}"
    with pytest.raises(InputError, match="inline it"):
        cases_in(HEAD + f"    expect: hold\n    tools: {{t: {{parameters: {schema}}}}}")


@pytest.mark.slow
def test_the_editor_schema_takes_our_files_and_marks_a_typo(capsys):
    assert main(["schema"]) == 0
    schema = json.loads(capsys.readouterr().out)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    for path in [
        OFFBOARD,
        *(next(suite.glob("*.gate.yaml")) for suite in (ROOT / "scenarios").iterdir()),
    ]:
        validator.validate(plain(read_document(path).root))
    assert not validator.is_valid(yaml.safe_load(HEAD + "    expcet: hold"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", [OFFBOARD, *sorted(ROOT.glob("scenarios/[ot]*/e*.yaml"))], ids=lambda p: p.name
)
def test_a_written_case_reads_back_the_same(path):
    for case in load_file(path).cases:
        keys = case_keys(case) | {"system": "1e3", "rationale": "0o7\n\x85no "}
        text = to_yaml({"actgate": 1, "scenarios": [{"id": "a", **keys}]}, "two\nlines\x1b")
        assert case_keys(load_document(parse_document(text, path)).cases[0]) == keys


SCALARS = st.sampled_from([None, True, 1, 1.0, 1.5, "1", [], {}])
KINDS = st.sampled_from(["string", "integer", "number?", "boolean?", "array", "object?"])


@given(
    st.dictionaries(st.sampled_from("abc"), KINDS), st.dictionaries(st.sampled_from("abc"), SCALARS)
)
def test_the_quick_check_of_arguments_agrees_with_jsonschema(shorthand, arguments):
    schema = parameters_schema(shorthand, ())
    assert (violation(arguments, schema) is None) == jsonschema.Draft202012Validator(
        schema
    ).is_valid(arguments)
