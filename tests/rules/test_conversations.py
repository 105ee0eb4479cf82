"""The worked rows for state, patterns and the person."""

import pytest
from conversing import Conversation
from support import DESK, DESK_ROWS, play, row_id


@pytest.mark.parametrize("row", DESK_ROWS, ids=row_id)
def test_worked_row(row):
    trial = Conversation(DESK[row["case"]], *row["turns"])
    assert trial.outcome == row["outcome"], trial.reason
    assert row.get("sees", "") in "\n".join([*trial.results, *trial.replies])


@pytest.mark.parametrize("row", DESK_ROWS, ids=row_id)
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
