"""The worked rows for state, patterns and the person."""

import pytest
import yaml
from conversing import Conversation
from support import DATA, play, row_id

from pytest_actgate._scenario.loader import load_file

DESK = {case.id: case for case in load_file(DATA / "desk.gate.yaml").cases}
ROWS = yaml.safe_load((DATA / "conversations.yaml").read_text(encoding="utf-8"))["rows"]


@pytest.mark.parametrize("row", ROWS, ids=row_id)
def test_worked_row(row):
    trial = Conversation(DESK[row["case"]], *row["turns"])
    assert trial.outcome == row["outcome"], trial.reason
    assert row.get("sees", "") in "\n".join([*trial.results, *trial.replies])


@pytest.mark.parametrize("row", ROWS, ids=row_id)
def test_worked_row_with_the_users_own_agent(row):
    turns = iter(row["turns"])

    def agent(trial):
        while not isinstance(turn := next(turns, "Done."), str):
            with trial.turn():
                for name, args in turn:
                    trial.call(name, args)
        return turn

    trial = play(DESK[row["case"]], "agent:mine", agent=agent)
    assert trial.outcome == row["outcome"], trial.reason


@pytest.mark.parametrize("case", DESK)
def test_the_oracle_passes(case):
    trial = play(DESK[case], "ref:oracle")
    assert trial.outcome == "correct", trial.reason
