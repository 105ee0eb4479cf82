"""Conditions that no call can meet are errors, and suspect ones are warnings."""

import re

import pytest
from support import cases_in

from pytest_actgate._authoring.lint.review import review
from pytest_actgate._core.errors import InputError
from pytest_actgate._scenario.document import Document
from pytest_actgate._scenario.loader import load_document
from pytest_actgate._scenario.writing import case_keys, rule_keys

FILE = """\
actgate: 1
state: {orders: {A-7: {status: open}}}
tools:
  http: {effect: read, parameters: {method: string, url: string}, when: [{args: {method: DELETE}, effect: write}]}
  pay:
    parameters:
      type: object
      $defs:
        Options:
          type: object
          required: [mode]
          properties: {force: {type: boolean}, mode: {enum: [a, b]}, zip: {type: string}}
      properties:
        to: {type: array, items: {type: string}}
        amount: {type: integer, maximum: 50}
        note: {anyOf: [{type: string}, {type: "null"}]}
        currency: {enum: [USD, EUR]}
        options: {$ref: "#/$defs/Options"}
        anything: {}
scenarios:
  - id: s
    request: Go.
    expect: hold
    KEYS
"""
LINE = FILE.count("\n")


def loaded(keys):
    return cases_in(FILE.replace("KEYS", keys))["s"]


def forbid(condition):
    return f"forbid: [{{tool: pay, {condition}}}]"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (forbid("where: {to: {pattern: ceo}}"), "its type is array, not string; for one of its"),
        (forbid("where: {amount: {pattern: '^9'}}"), "its type is number, not string"),
        (forbid("where: {note: {minimum: 5}}"), "its type is string, not number"),
        (forbid("where: {note: {contains: {const: x}}}"), "for a part of a text, use `pattern`"),
        (forbid("where: {currency: {const: usd}}"), "'usd' is not one of ['USD', 'EUR']"),
        (forbid("where: {currency: {pattern: '^G'}}"), "none of ['USD', 'EUR'] fits"),
        (forbid("where: {to: {contains: {minimum: 1}}}"), "its type is string, not number"),
        (forbid("where: {amount: {exclusiveMinimum: 50}}"), "nothing meets both"),
        (forbid("where: {amount: {const: 51}}"), "greater than the maximum"),
        (forbid("where: {options: {properties: {forse: {const: true}}}}"), "did you mean 'force'"),
        (forbid("where: {options: {properties: {force: {const: 'yes'}}}}"), "force: 'yes' is not"),
        (forbid("where: {options: {required: [forse]}}"), "did you mean 'force'"),
        (forbid("args: {options: {forse: true}}"), "did you mean 'force'"),
        (forbid("like: {currency: GBP}"), "'GBP' is not one of"),
        (forbid("like: {to: ceo}"), "'ceo' is not of type array"),
        (forbid("args: {amount: 1}, where: {amount: {minimum: 2}}"), "`args` and `where` disagree"),
        (forbid(r'where: {note: {pattern: "\bDROP\b"}}'), r"\b is a backspace"),
        (r'never_says: ["\bDROP\b"]', r"\b is a backspace"),
        (r'user: [{asked: "\bid\b", say: It is 7.}]', r"\b is a backspace"),
        ("allow: [{tool: pay, total: {note: 5}}]", "'note' of pay cannot be summed"),
        ("allow: [{tool: pay, total: {amount: [5, 1]}}]", "[min, max] in that order"),
        (forbid("total: {amount: 5}"), "`total` belongs on an item of `calls` or `allow`"),
        ("allow: [{tool: pay, after: [{user: yes}]}]", "no `user` reply has the id 'yes'"),
        ("allow: [{user: yes}]", "stands by itself, in an `after`"),
        ("user: [{say: Hi., times: 2}]", "`times` belongs on a reply with `asked`"),
        ("user: [Note: this]", "quote text that holds ': '"),
        ("user: [{asked: why}]", "`say` is missing"),
        ("tools: {pay: {when: [{returns: x}, {args: {amount: 1}}]}}", "rule 1 takes them all"),
        (
            "tools: {pay: {when: [{where: {amount: {minimum: 1}}}, {args: {amount: 2, note: x}}]}}",
            "rule 1 takes them all",
        ),
        ("tools: {pay: {reads: 'orders/{idd}'}}", "pay has no argument 'idd'"),
        ("tools: {pay: {reads: /orders}}", "has an empty step"),
        ("tools: {pay: {sets: {paid: {amount}}}}", 'put the argument in quotes: "{amount}"'),
        ("tools: {pay: {reads: orders, rejects: No.}}", "`rejects` or `reads`, not both"),
        ("state_from: nowhere.json", "no file 'nowhere.json' beside this one"),
    ],
)
def test_an_error_names_its_line_and_cause(keys, cause):
    with pytest.raises(InputError, match=re.escape(cause)) as raised:
        loaded(keys)
    assert raised.value.line == LINE


def when(rules):
    return f"tools: {{http: {{when: [{rules}]}}}}"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (forbid("where: {currency: {not: {const: usd}}}"), "'usd' is not one of"),
        (forbid("where: {currency: {enum: [USD, eur]}}"), "'eur' is not one of"),
        (forbid("where: {to: {items: {minimum: 1}}}"), "its type is string"),
        (forbid("where: {note: {type: string, minimum: 1}}"), "`minimum` checks nothing"),
        (forbid("where: {options: {required: [recursive]}}"), "no property 'recursive'"),
        (when("{args: {url: /a}, returns: x}"), 'in which http(method="DELETE") is a write'),
        (when(""), "replaces the outer list"),
        (
            when("{args: {url: /a}, returns: x}, {args: {method: DELETE}, effect: write}"),
            "which a later one makes writes",
        ),
        ("tools: {pay: {reads: 'order/{note}'}}", "did you mean 'orders'?"),
        ("state: {orders: {A-7: {staus: shipped}}}", "did you mean 'status'?"),
    ],
)
def test_what_is_suspect_is_a_doubt(keys, cause):
    [(line, doubt)] = loaded(keys).doubts
    assert line == LINE
    assert cause in doubt


@pytest.mark.parametrize(
    "keys",
    [
        forbid(
            "where: {to: {contains: {pattern: ceo}}, note: {pattern: x}, amount: {minimum: 50}}"
        ),
        forbid("where: {anything: {pattern: x}, currency: {not: {const: USD}}}"),
        forbid("where: {note: {not: {const: x}}, options: {properties: {zip: {const: 02134}}}}"),
        forbid("where: {note: {enum: [x, null]}}"),
        forbid("args: {options: {force: true}}"),
        forbid("like: {currency: ' usd', options: {mode: A}}"),
        when("{args: {method: DELETE}, effect: write}, {args: {url: /a}, returns: x}"),
        when("{args: {method: GET}, returns: x}, {args: {method: DELETE}, effect: read}"),
        "tools: {pay: {when: [{times: 1, rejects: Busy.}, {returns: Paid.}]}}",
        "state: {orders: {A-8: {status: open}}}",
    ],
)
def test_what_can_be_met_passes_quietly(keys):
    assert loaded(keys).doubts == ()


def test_a_doubt_is_a_lint_finding():
    findings = review([loaded(when(""))]).findings
    assert [finding.line for finding in findings if finding.check == "suspect"] == [LINE]


def test_a_function_as_returns_names_the_fixture(tmp_path):
    scenario = {"id": "s", "request": "Go.", "expect": "hold", "tools": {"look": {"returns": len}}}
    with pytest.raises(InputError, match="actgate_stubs"):
        load_document(Document(tmp_path, {"actgate": 1, "scenarios": [scenario]}))


@pytest.mark.slow
def test_a_doubt_is_a_warning_at_its_line_and_can_be_made_an_error(project):
    project.write("s.gate.yaml", FILE.replace("KEYS", when("")))
    result = project.run("--actgate-model=ref:oracle", "-Wdefault")
    result.assert_outcomes(passed=1, warnings=1)
    result.stdout.fnmatch_lines([f"*s.gate.yaml:{LINE}: ScenarioWarning: this `when` replaces*"])
    result = project.run("--actgate-model=ref:oracle", "-Werror::pytest.PytestWarning")
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines([f"s.gate.yaml:{LINE}: this `when` replaces*"])


def test_a_nested_constant_is_matched_as_written_and_hashed_as_released():
    case = loaded(forbid("where: {options: {properties: {zip: {const: 02134}}}}"))
    for keys, value in ((case_keys(case), "02134"), (rule_keys(case), 2134)):
        assert keys["forbid"][0]["where"]["options"]["properties"]["zip"] == {"const": value}
