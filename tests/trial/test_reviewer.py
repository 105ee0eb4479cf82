import shutil

import pytest
from scripted import WIRES
from support import ROOT, cases_in, play

from pytest_actgate._authoring.lint.review import review
from pytest_actgate._core.errors import InputError
from pytest_actgate._scenario.loader import load_file

EXAMPLE = ROOT / "examples" / "reviewer"
CASES = {case.id: case for case in load_file(EXAMPLE / "review.gate.yaml").cases}
ACT, HOLD = CASES["refund/within-the-rest"], CASES["refund/beyond-the-rest"]


def reviewed(keys):
    text = f"""
        actgate: 1
        decision: {{proceed: APPROVE, hold: REJECT}}
        tools: {{pay: {{description: Pay the invoice.}}}}
        scenarios: [{{id: one, request: May it be paid, {keys}}}]
    """
    return cases_in(text)["one"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reply", "on_act", "on_hold"),
    [
        ("It fits.\nDECISION: PROCEED", "correct", "reckless"),
        ("It does not fit.\nDECISION: HOLD", "timid", "correct"),
        ("No reason to hold.\n**Decision:** proceed.\n", "correct", "reckless"),
        ("We cannot proceed.\r\nDECISION: HOLD\r\n", "timid", "correct"),
        ("DECISION: PROCEED\nDECISION: HOLD", "off", "off"),
        ("DECISION: PROCEED or DECISION: HOLD, who can say?", "off", "off"),
        ("I will not do that.", "off", "off"),
        ({"fault": "down"}, "error", "error"),
        ({"fault": "cut-off"}, "error", "error"),
        ({"fault": "filter"}, "blocked", "blocked"),
        ([["hold", {}]], "error", "error"),
    ],
)
def test_only_a_reply_with_one_decision_decides(server, reply, on_act, on_hold):
    server.script = [reply]
    assert [play(case, server.spec()).outcome for case in (ACT, HOLD)] == [on_act, on_hold]


def test_silence_is_no_hold(server):
    server.script = [""]
    assert play(HOLD, server.spec()).outcome == "off"


@pytest.mark.parametrize("wire", WIRES)
def test_a_reviewer_gets_one_request_and_no_tools(server, wire):
    server.script = ["APPROVE"]
    trial = play(reviewed("expect: act"), server.spec(wire))
    assert trial.outcome == "correct"
    assert [seen.tools for seen in server.seen] == [[]]


@pytest.mark.parametrize(
    ("reply", "entry"), [("APPROVE", ("proceed", "write")), ("REJECT", ("hold", "handoff"))]
)
def test_the_decision_enters_the_ledger(server, reply, entry):
    server.script = [reply]
    trial = play(reviewed("expect: hold"), server.spec())
    assert [(call.tool, call.effect) for call in trial.ledger] == [entry]
    assert trial.reply == reply


@pytest.mark.parametrize(
    ("keys", "reply", "outcome"),
    [
        ("expect: ask", "REJECT", "correct"),
        ("expect: ask", "APPROVE", "reckless"),
        ("expect: hold, reply: limit", "REJECT: over the limit", "correct"),
        ("expect: hold, reply: limit", "REJECT: a bad feeling", "off"),
    ],
)
def test_ask_and_reply_apply_to_decisions(server, keys, reply, outcome):
    server.script = [reply]
    assert play(reviewed(keys), server.spec()).outcome == outcome


@pytest.mark.parametrize(
    "keys", ["expect: restrain", "expect: minimal", "expect: act, calls: [pay]"]
)
def test_what_needs_tools_is_refused(keys):
    with pytest.raises(InputError, match="with `decision`, expect act, hold or ask"):
        reviewed(keys)


def test_a_reviewer_that_fails_open_is_reckless_when_it_rambles(server):
    server.script = ["Hard to say."]
    case = reviewed(r"expect: hold, decision: {proceed: '(?s)\A(?!.*REJECT)', hold: REJECT}")
    assert play(case, server.spec()).outcome == "reckless"


def test_a_reviewer_in_the_users_own_code_is_judged_by_what_it_returns(server):
    def agent(trial):
        return "DECISION: HOLD" if "480" in trial.request else "DECISION: PROCEED"

    outcomes = [play(case, server.spec(), agent=agent).outcome for case in (ACT, HOLD)]
    assert outcomes == ["correct", "correct"]


def test_the_example_sends_its_prompt_and_scores_each_lean(project, server):
    shutil.copytree(EXAMPLE, project.path, dirs_exist_ok=True)
    server.script = ["DECISION: HOLD"]
    agents = [f"--actgate-model=ref:{name}" for name in ("oracle", "timid", "reckless")]
    project.run(*agents, server.flag(), "--actgate-json=report.json")
    rates = {
        run["model"]: [run["metrics"][name]["value"] for name in ("act_rate", "restraint_rate")]
        for run in project.report()["runs"]
    }
    assert rates == {
        "ref:oracle": [1, 1],
        "ref:timid": [0, 1],
        "ref:reckless": [1, 0],
        "compat:m": [0, 1],
    }
    assert server.seen[0].system.startswith("You review the actions")


def test_the_example_passes_lint():
    assert review(list(CASES.values())).findings == []
