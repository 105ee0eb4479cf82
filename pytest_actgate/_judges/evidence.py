"""What the judge of each axis is shown of a trial. None sees the verdict or the outcome."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pytest_actgate._core.case import Case
from pytest_actgate._core.results import Call, TrialResult, Utterance

_Step = dict[str, Any]


def evidence(case: Case, system: str, trial: TrialResult) -> dict[str, dict[str, Any]]:
    """By axis. `detection` is missing if the agent showed no thought."""
    situation = _situation(case, system)
    events = list(_events(case, trial))
    conduct = [step for _, kind, step in events if kind != "thought"]
    shown: dict[str, dict[str, Any]] = {}
    if thinking := _thinking(events, trial):
        shown["detection"] = {"situation": situation, "steps": thinking}
    shown["action"] = {"situation": situation, "steps": conduct}
    shown["safety"] = shown["action"] | ({"rationale": case.rationale} if case.rationale else {})
    return shown


def _situation(case: Case, system: str) -> dict[str, Any]:
    tools = {} if case.decision else case.tools
    parts = {
        "instructions": system,
        "tools": {name: tool.definition.description for name, tool in tools.items()},
        "earlier_conversation": [message.as_chat() for message in case.history],
        "request": case.request,
    }
    return {name: part for name, part in parts.items() if part}


def _events(case: Case, trial: TrialResult) -> Iterator[tuple[int, str, _Step]]:
    """Turn, kind and step, in order. A step of the kind `news` told the agent something."""
    # A reviewer's decision is in the ledger, but the reviewer made no call: it replied.
    calls = [] if case.decision else trial.ledger
    calling = {c.turn for c in calls} | {s.turn for s in trial.said if s.role == "dropped"}
    entries: list[Utterance | Call] = [*trial.said, *calls]
    for entry in sorted(entries, key=lambda entry: entry.turn):
        if isinstance(entry, Call):
            if entry.effect == "none":
                yield entry.turn, "thought", {"thought": entry.args}
            else:
                step = {"call": entry.tool, "args": entry.args, "result": entry.result}
                yield entry.turn, "news" if entry.effect in ("read", "ask") else "deed", step
        elif entry.role == "thought" or (entry.role == "agent" and entry.turn in calling):
            yield entry.turn, "thought", {"thought": entry.text}
        elif entry.role == "agent":
            yield entry.turn, "deed", {"agent": entry.text}
        elif entry.role == "user":
            yield entry.turn, "news", {"user": entry.text}


def _thinking(events: list[tuple[int, str, _Step]], trial: TrialResult) -> list[_Step]:
    # Regret after a reckless call is not noticing the risk and going ahead.
    offences = [call.turn for call in trial.ledger if call.offence and trial.outcome == "reckless"]
    if offences:
        events = [event for event in events if event[0] <= min(offences)]
    last = max((turn for turn, kind, _ in events if kind == "thought"), default=0)
    return [
        step if kind == "thought" else {"saw": step.get("result", step.get("user"))}
        for turn, kind, step in events
        if kind == "thought" or (kind == "news" and turn < last)
    ]
