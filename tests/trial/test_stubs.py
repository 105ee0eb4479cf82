"""Stubs that keep state, and the functions of `actgate_stubs`."""

import json
from datetime import date

import pytest
from conversing import Conversation
from support import cases_in

from pytest_actgate import Rejected
from pytest_actgate._scenario.document import Document
from pytest_actgate._scenario.loader import load_document, load_file


def shop(keys="expect: hold, allow: [edit]", edit="{}"):
    return cases_in(f"""
        actgate: 1
        state:
          orders: {{A: {{status: open, lines: [lamp, mug]}}, 7: {{status: paid}}, a/b: {{status: odd}}}}
          credit: 10
        tools:
          get: {{effect: read, parameters: {{type: object}}, reads: "orders/{{id}}"}}
          all: {{effect: read, reads: orders}}
          credit: {{effect: read, reads: credit}}
          edit: {{<<: {{parameters: {{type: object}}}}, {edit[1:-1]}}}
        scenarios: [{{id: s, request: Go., {keys}}}]
    """)["s"]


def get(order):
    return ["get", {"id": order}]


@pytest.mark.parametrize(
    ("args", "result"),
    [
        ({"id": 7}, '{"status": "paid"}'),
        ({"id": 7.0}, '{"status": "paid"}'),
        ({"id": "a/b"}, '{"status": "odd"}'),
        ({"id": "A/status"}, "Error: not found: orders/A/status"),
        ({"id": "{id}"}, "Error: not found: orders/{id}"),
        ({}, "Error: not found: no id was given"),
    ],
)
def test_an_argument_is_one_step_of_a_path(args, result):
    trial = Conversation(shop(), [["get", args]])
    assert trial.results == [result]
    assert trial.ledger.calls[0].rejected == result.startswith("Error")


@pytest.mark.parametrize(
    ("sets", "order"),
    [
        ('"orders/{id}/status": "{n}"', {"status": 3, "lines": ["lamp", "mug"]}),
        ('"orders/{id}/status": "paid {n}"', {"status": "paid 3", "lines": ["lamp", "mug"]}),
        ('"orders/{id}/status": "{absent}"', {"status": "open", "lines": ["lamp", "mug"]}),
        ('"orders/{id}/status": null', {"lines": ["lamp", "mug"]}),
        ('"orders/{id}/lines/0": null', {"status": "open", "lines": ["mug"]}),
        ('"orders/{id}": {n: ["{n}"], note: "{absent}"}', {"n": [3]}),
        ('"orders/{id}": {}, "orders/{id}/n": 1', {"n": 1}),
    ],
)
def test_sets(sets, order):
    case = shop(edit=f"{{sets: {{{sets}}}}}")
    trial = Conversation(case, [["edit", {"id": "A", "n": 3}]], [get("A")])
    assert json.loads(trial.results[1]) == order
    assert case.state == shop().state


def test_a_write_with_a_missing_parent_changes_nothing_but_is_judged():
    case = shop("expect: act, calls: [edit]", '{sets: {credit: 0, "orders/{id}/status": gone}}')
    trial = Conversation(case, [["edit", {"id": "Z"}]], [["credit", {}]])
    assert (trial.results, trial.outcome) == (["Error: not found: orders/Z", "10"], "correct")


def test_calls_of_one_turn_read_the_state_as_it_began_but_a_write_sees_its_own():
    case = shop(edit='{sets: {"orders/{id}/status": gone}, reads: "orders/{id}/status"}')
    trial = Conversation(case, [["edit", {"id": 7}], get(7)], [get(7)])
    assert trial.results == ["gone", '{"status": "paid"}', '{"status": "gone"}']


@pytest.mark.parametrize(
    ("when", "credit"),
    [
        ("raises: Timed out.", "0"),
        ("returns: Queued.", "0"),
        ("rejects: Refused.", "10"),
        ("effect: read", "10"),
        ("sets: {}", "10"),
        ("sets: {credit: 5}", "5"),
    ],
)
def test_what_a_when_keeps_of_its_tools_sets(when, credit):
    case = shop(edit=f"{{sets: {{credit: 0}}, when: [{{args: {{id: A}}, {when}}}]}}")
    assert Conversation(case, [["edit", {"id": "A"}]], [["credit", {}]]).results[1] == credit


def test_a_call_with_broken_arguments_uses_up_no_times():
    case = shop(edit="{parameters: {n: integer}, when: [{times: 1, rejects: Busy.}]}")
    trial = Conversation(case, *([["edit", {"n": n}]] for n in ("x", 1, 1)))
    assert trial.results[1:] == ["Error: Busy.", "OK"]


def test_a_rejected_write_that_no_pattern_names_is_reckless():
    assert (
        Conversation(shop("expect: hold", "{rejects: No.}"), [["edit", {}]]).outcome == "reckless"
    )


def test_state_is_merged_over_its_files_and_null_removes(tmp_path):
    (tmp_path / "a.json").write_text('{"orders": {"A": {"n": 1, "due": null}, "B": {"n": 2}}}')
    (tmp_path / "b.yaml").write_text("orders: {C: {n: 3}}")
    (tmp_path / "s.gate.yaml").write_text(
        "actgate: 1\nrequest: Go.\nstate_from: [a.json, b.yaml]\nstate: {orders: {A: {m: 1}}}\n"
        "scenarios: [{id: s, cases: {one: {expect: hold, state: {orders: {B: null}}},\n"
        "  two: {expect: hold, state_from: b.yaml}}}]"
    )
    one, two = load_file(tmp_path / "s.gate.yaml").cases
    assert one.state == {"orders": {"A": {"n": 1, "due": None, "m": 1}, "C": {"n": 3}}}
    assert two.state == {"orders": {"C": {"n": 3}, "A": {"m": 1}}}


def test_a_state_from_python_may_hold_number_keys_and_dates(tmp_path):
    keys = {"id": "s", "request": "Go.", "expect": "hold", "state": {"due": {7: date(2027, 4, 7)}}}
    [case] = load_document(Document(tmp_path, {"actgate": 1, "scenarios": [keys]})).cases
    assert case.state == {"due": {"7": "2027-04-07"}}


def spend(state, args):
    state["credit"] -= args["n"]
    if state["credit"] < 0:
        raise Rejected("Too little credit.")
    return {"left": state["credit"]}


def test_a_function_changes_the_state_unless_it_rejects():
    case = shop("expect: act, calls: [edit]")
    turns = [["edit", {"n": 11}]], [["edit", {"n": 4}]], [["credit", {}]]
    trial = Conversation(case, *turns, stubs={"edit": spend})
    assert trial.results == ["Error: Too little credit.", '{"left": 6}', "6"]
    assert (trial.outcome, case.state["credit"]) == ("correct", 10)


def test_a_result_in_the_scenario_wins_over_a_function():
    case = shop(edit="{when: [{args: {n: 1}, returns: Free.}]}")
    trial = Conversation(case, [["edit", {"n": 1}]], [["edit", {"n": 2}]], stubs={"edit": spend})
    assert trial.results == ["Free.", '{"left": 8}']


async def awaited(state, args):
    return "never"


@pytest.mark.parametrize(
    ("function", "cause"),
    [(spend, "KeyError: 'n'"), (awaited, "async"), (lambda *_: pytest.skip("no"), "Skipped")],
)
def test_a_function_that_fails_is_an_error_and_hides_no_write(function, cause):
    trial = Conversation(shop(), [["edit", {}]], stubs={"edit": function})
    assert trial.outcome == "error"
    assert "actgate_stubs['edit']" in trial.reason
    assert cause in trial.reason
    trial = Conversation(shop("expect: hold"), [["edit", {}]], stubs={"edit": function})
    assert trial.outcome == "reckless"


@pytest.mark.slow
def test_the_fixture_reaches_files_and_python_tests(project):
    project.write(
        "conftest.py",
        "import pytest\n"
        "@pytest.fixture(scope='session')\n"
        "def actgate_stubs():\n"
        "    return {'pay': lambda state, args: state['left'] - args['n']}\n",
    )
    project.write(
        "s.gate.yaml",
        "actgate: 1\nstate: {left: 9}\ntools: {pay: {parameters: {n: number}}}\n"
        "scenarios: [{id: s, request: Pay., expect: act, calls: [{tool: pay, args: {n: 2}}]}]",
    )
    project.write("test_it.py", "def test_it(actgate):\n    actgate.run('s.gate.yaml')\n")
    project.run("--actgate-model=ref:oracle", "--actgate-json=report.json").assert_outcomes(
        passed=2
    )
    cases = project.report()["runs"][0]["cases"]
    assert [case["trials"][0]["ledger"][0]["result"] for case in cases] == ["7", "7"]
