"""Our own JSON report: each trial is a conversation."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path

from pytest_actgate._core.results import CaseResult, TrialResult
from pytest_actgate._report.json_report import read_report
from pytest_actgate._transcripts.reading import Answer, LoggedMessage, Reading, Thread, Use


def read(path: Path, reading: Reading) -> None:
    report = read_report(path)
    reading.recognise("JSON report")
    for case in (case for run in report.runs for case in run.cases):
        for trial in (*case.trials, *case.extra_trials):
            thread = Thread(reading)
            for entry in (*_opening(case), *_turns(trial)):
                thread.add(entry)


def _opening(case: CaseResult) -> list[LoggedMessage]:
    entries = [LoggedMessage("system", case.shown.get("system", ""))]
    for name, text in case.shown.items():
        if name.startswith("history "):
            entries.append(LoggedMessage("user" if name.endswith("(user)") else "assistant", text))
    return [*entries, LoggedMessage("user", case.request)]


def _turns(trial: TrialResult) -> list[LoggedMessage]:
    agent = defaultdict[int, LoggedMessage](lambda: LoggedMessage("assistant"))
    for call in trial.ledger:
        agent[call.turn].uses.append(Use(call.tool, call.args))
        agent[call.turn].answers.append(Answer("", call.result, call.rejected))
    replies = []
    for said in trial.said:
        if said.role == "agent":
            agent[said.turn].text = said.text
        elif said.role == "user":
            replies.append((said.turn, LoggedMessage("user", said.text)))
    return [entry for _, entry in sorted([*agent.items(), *replies], key=lambda pair: pair[0])]
