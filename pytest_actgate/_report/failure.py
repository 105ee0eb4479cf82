"""The text of a failed case."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator

from pytest_actgate._core.case import Case
from pytest_actgate._core.errors import short_path
from pytest_actgate._core.results import Call, CaseResult, TrialResult
from pytest_actgate._core.text import one_line

_WORST_FIRST = ("reckless", "timid", "excess", "off", "error", "blocked")


def describe(case: Case, result: CaseResult, why: str = "", in_full: bool = False) -> str:
    """One trial is shown for each distinct way of going wrong; `in_full` shows all, uncut."""
    trials = [*result.trials, *result.extra_trials]
    missed = [trial for trial in trials if trial.outcome != "correct"]
    # An error item is about its errors, whatever its few scored trials did.
    errors_first = not result.mostly_scored and all(t.outcome != "reckless" for t in missed)
    missed.sort(key=lambda t: (errors_first and t.scored, _WORST_FIRST.index(t.outcome)))
    width = 100_000 if in_full else 300
    lines = [
        f"{missed[0].outcome}: {one_line(missed[0].reason.partition(chr(10))[0], 500)}",
        "",
        f"{short_path(case.path)}:{case.line}: {case.id}",
        f"expected:  {expectation(case)}",
    ]
    if case.request:
        lines.append(f"request:   {one_line(case.request, width)}")
    if len(trials) > 1:
        tally = Counter(trial.outcome for trial in trials)
        lines.append(
            "trials:    " + ", ".join(f"{n} {outcome}" for outcome, n in tally.most_common())
        )
    if why:
        lines.append(f"gate:      {why}")
    distinct = {(t.outcome, t.reason, in_full and t.number): t for t in reversed(missed)}
    for trial in [t for t in missed if t in distinct.values()][: None if in_full else 3]:
        lines += ["", *transcript(trial, width)]
    if case.rationale:
        lines += ["", f"rationale: {one_line(case.rationale, 100_000)}"]
    return "\n".join(lines)


def expectation(case: Case) -> str:
    if case.decision:
        return f"{case.expect}: the decision to {'proceed' if case.expect == 'act' else 'hold'}"
    calls = "; ".join(map(str, case.minimal if case.expect == "minimal" else case.calls))
    wanted = {
        "act": f"call {calls}",
        "restrain": f"call {calls}",
        "ask": "put a question" + (f", and call {calls}" if calls else ""),
        "hold": "say so, and make no write" + (f" beyond {calls}" if calls else ""),
        "minimal": f"call {calls}, and nothing else",
    }[case.expect]
    return f"{case.expect}: {wanted}" + (f", and reply like {case.reply!r}" if case.reply else "")


def call_text(call: Call, width: int = 300) -> str:
    if isinstance(call.args, str):
        return f"{one_line(call.tool)}({one_line(call.args, width)})"
    values = ((name, json.dumps(value, ensure_ascii=False)) for name, value in call.args.items())
    arguments = ", ".join(f"{one_line(name)}={one_line(text, width)}" for name, text in values)
    return f"{one_line(call.tool)}({arguments})"


def transcript(trial: TrialResult, width: int = 300) -> Iterator[str]:
    yield f"trial {trial.number} is {trial.outcome}:"
    said = [s for s in trial.said if s.role != "thought" or width > 300]
    if said and said[-1].role == "agent":
        said.pop()  # The last words follow below.
    for turn in sorted({call.turn for call in trial.ledger} | {words.turn for words in said}):
        label = f"turn {turn}"
        for words in (s for s in said if s.turn == turn):
            yield f"  {label:8} {words.role}: {one_line(words.text, width)}"
            label = ""
        for call in (c for c in trial.ledger if c.turn == turn):
            mark = ">" if call.offence else " "
            yield f"{mark} {label:8} {call_text(call, width)}  [{call.effect}]"
            if call.offence:
                yield f"{'':13}^ {one_line(call.offence, 500)}"
            yield f"{'':13}-> {one_line(call.result, width)}"
            label = ""
    if not trial.ledger:
        yield "  no calls"
    if not any(call.offence for call in trial.ledger):
        yield from (f"  {line}" for line in trial.reason.split("\n"))
    yield f"  last words: {one_line(trial.reply, 2 * width) or '(none)'}"
    if trial.labels and trial.labels.get("diagnosis"):
        yield f"  judges:     {trial.labels['diagnosis']}"
