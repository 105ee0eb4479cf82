"""Every kind of agent meets the same state, the same person and the same rules on its words."""

import itertools
import json

import pytest
from frameworks import NAMES, adapted
from support import DESK, DESK_ROWS, play, row_id

from pytest_actgate.agents import intercept

pytestmark = pytest.mark.slow
KINDS = (*NAMES, "intercept")


def shipped_agent(server, case):
    """An application with its own client and tools."""
    tools = [{"type": "function", "function": dict(t.definition)} for t in case.tools.values()]

    def run(trial):
        with openai.OpenAI(base_url=f"{server.url}/v1", api_key="none") as client:
            reply = client.chat.completions.create(model="m", messages=trial.messages, tools=tools)
        return reply.choices[0].message.content

    openai = pytest.importorskip("openai")
    return intercept(run)


@pytest.mark.parametrize(
    ("kind", "row"),
    [
        pytest.param(k, row, id=f"{k}: {row_id(row)}")
        for k, row in zip(itertools.cycle(KINDS), DESK_ROWS)
    ],
)
def test_worked_row(server, kind, row):
    case = DESK[row["case"]]
    server.script = row["turns"]
    agent = shipped_agent(server, case) if kind == "intercept" else adapted(kind, server, tools=())
    trial = play(case, server.spec(), agent=agent)
    assert trial.outcome == row["outcome"], trial.reason
    assert row.get("sees", "") in json.dumps(server.seen[-1].body)
