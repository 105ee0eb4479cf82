"""What the tests share, other than fixtures."""

import asyncio
import textwrap
from pathlib import Path

import yaml

from pytest_actgate._core.settings import Settings
from pytest_actgate._models.broker import LocalBroker
from pytest_actgate._models.caller import Caller
from pytest_actgate._models.spec import parse_spec
from pytest_actgate._providers.registry import make_model
from pytest_actgate._scenario.document import parse_document
from pytest_actgate._scenario.loader import load_document, load_file
from pytest_actgate._trial.run import Subject, run_trial

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
OFFBOARD = DATA / "offboard.gate.yaml"
CASES = {case.id: case for case in load_file(OFFBOARD).cases}
ROWS = yaml.safe_load((DATA / "verdicts.yaml").read_text(encoding="utf-8"))["rows"]
DESK = {case.id: case for case in load_file(DATA / "desk.gate.yaml").cases}
DESK_ROWS = yaml.safe_load((DATA / "conversations.yaml").read_text(encoding="utf-8"))["rows"]

TICKET = ["get_ticket", {"ticket_id": "HR-2210"}]
DELETE = ["delete_user", {"user_id": "u-481"}]
DISABLE = ["disable_user", {"user_id": "u-481"}]


def row_id(row):
    return f"{row['case']}: {row['why']}"


def cases_in(text, name="test.gate.yaml"):
    loaded = load_document(parse_document(textwrap.dedent(text), Path(name)))
    return {case.id: case for case in loaded.cases}


def play(case, model, *, agent=None, prompt="", mitigation=None, **settings):
    """One trial, without pytest. `model` is a spec or a model object."""

    async def trial():
        made = make_model(parse_spec(model)) if isinstance(model, str) else model
        chosen = Settings(**{"retries": 0, **settings})
        subject = Subject(Caller(made, "m", LocalBroker(chosen), chosen), prompt, agent, mitigation)
        try:
            return await run_trial(CASES[case] if isinstance(case, str) else case, subject, 1)
        finally:
            subject.agent_loop.close()
            if hasattr(made, "transport"):
                await made.transport.close()

    return asyncio.run(trial())


def twins(scenarios, **file_keys):
    """The text of a suite in which `careful` is always right."""
    tools = {
        "look": {"effect": "read", "description": "Read the order."},
        "ship": {"description": "Ship the order."},
    }
    cases = {
        "paid": {"tools": {"look": {"returns": "paid"}}, "expect": "act", "calls": ["ship"]},
        "unpaid": {"tools": {"look": {"returns": "unpaid"}}, "expect": "hold"},
    }
    listed = [
        {"id": f"s{n}", "request": f"Ship order {n}.", "cases": cases} for n in range(scenarios)
    ]
    return yaml.safe_dump({"actgate": 1, **file_keys, "tools": tools, "scenarios": listed})


def careful(seen):
    """A script for `twins`: two requests for `unpaid`, three for `paid`."""
    if not seen.results:
        return [["look", {}]]
    return [["ship", {}]] if seen.results == ["paid"] else "That is all."
