"""The data from which the HTML report draws its grid of cases and their transcripts."""

from __future__ import annotations

import json
import re
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import urlencode

from pytest_actgate._core.results import Call, CaseResult, Run, TrialResult
from pytest_actgate._core.text import printable
from pytest_actgate._report import misses

_MOVES = {
    "same": "",
    "better": "better",
    "flipped": "missed, perhaps by chance",
    "regressed": "regressed",
}


class Grid:
    """A row for each case, with a cell for each run.

    Trials repeat each other and twins share most texts, so each step and each text is stored once,
    in `parts`, and named by its index there.
    """

    def __init__(self, runs: Sequence[Run]) -> None:
        self.parts: list[Any] = []
        self._indices: dict[str, int] = {}
        scenarios: dict[tuple[str, str], int] = {}
        self._rows: dict[str, dict[str, Any]] = {}
        self._runs = runs
        # By the first word of a case's selector: the selector, its run's title, and its row's key.
        self._named: dict[str, list[tuple[str, str, str]]] = {}
        for column, run in enumerate(runs):
            seen = Counter[str]()
            for case in run.cases:
                name = printable(f"{case.test or case.file}::{misses.case_name(case)}")
                seen[name] += 1  # A Python test may run one case twice.
                key = name if seen[name] == 1 else f"{name} #{seen[name]}"
                if key in self._rows and self._rows[key]["expect"] != case.expect:
                    key += f" ({case.expect})"  # Merged reports, from before and after an edit.
                if key not in self._rows:
                    scenario = scenarios.setdefault(case.cluster, len(scenarios))
                    self._rows[key] = {"key": key, **self._row(case, scenario, len(runs))}
                self._rows[key]["cells"][column] = self._cell(case)
                named = self._named.setdefault(case.selector.partition(" ")[0], [])
                named.append((case.selector, run.title, key))

    def data(self) -> dict[str, Any]:
        runs = [
            {"title": printable(run.title), "flags": printable(shlex.join(run.rerun_flags))}
            for run in self._runs
        ]
        return {"runs": runs, "rows": list(self._rows.values()), "parts": self.parts}

    def linked(self, text: str) -> Iterator[tuple[str, str | None]]:
        """A sentence of the gate in pieces, with an address for each piece that names a case."""
        done = 0
        for word in re.finditer(r"\S+", text):
            candidates = [
                (len(selector), f"{title}: " in text, len(title), selector, title, key)
                for first in {word[0], word[0].rstrip(",.:;")}
                for selector, title, key in self._named.get(first, ())
                if word.start() >= done and text.startswith(selector, word.start())
            ]
            if candidates:
                *_, selector, title, key = max(candidates)
                yield text[done : word.start()], None
                yield selector, "#" + urlencode({"case": key, "run": printable(title)})
                done = word.start() + len(selector)
        yield text[done:], None

    def _part(self, value: Any) -> int:
        index = self._indices.setdefault(json.dumps(value), len(self.parts))
        if index == len(self.parts):
            self.parts.append(value)
        return index

    def _text(self, text: str | None) -> int:
        return self._part(printable(text or ""))

    def _row(self, case: CaseResult, scenario: int, columns: int) -> dict[str, Any]:
        tags = [case.category, *(f"{key}={value}" for key, value in case.tags.items())]
        return {
            "name": printable(misses.case_name(case)),
            "place": printable(case.test or case.file + (f":{case.line}" if case.line else "")),
            "test": printable((case.test or "").rpartition("::")[2]),
            "scenario": scenario,
            "expect": case.expect,
            "side": case.side,
            "pin": case.pin,
            "tags": self._text(", ".join(filter(None, tags))),
            "rationale": self._text(case.rationale),
            "cells": [None] * columns,
        }

    def _cell(self, case: CaseResult) -> dict[str, Any]:
        shown = case.shown or {"request": case.request}
        tally = case.tally(extra=True)
        scored = tally.total() - tally["error"] - tally["blocked"]
        return {
            "outcome": misses.case_outcome(case),
            "score": f"{tally['correct']}/{scored}",
            "baseline": _baseline(case),
            "testId": printable(shlex.quote(case.test_id)) if case.test_id else None,
            "testFailure": printable(case.test_failure or ""),
            "shown": self._part([[printable(k), self._text(text)] for k, text in shown.items()]),
            "trials": [self._trial(trial) for trial in case.all_trials],
            "counted": len(case.trials),
        }

    def _trial(self, trial: TrialResult) -> int:
        steps = [{k: printable(text) for k, text in s.items() if text} for s in _steps(trial)]
        return self._part(
            {
                "outcome": trial.outcome,
                "reason": self._text(trial.reason),
                "steps": [self._part(step) for step in steps],
            }
        )


def _steps(trial: TrialResult) -> Iterator[dict[str, str]]:
    """Within a turn, words come before calls."""
    timed = [(said.turn, {"role": said.role, "text": said.text}) for said in trial.said]
    timed += [(call.turn, _call_step(call)) for call in trial.ledger]
    for turn, step in sorted(timed, key=lambda pair: pair[0]):
        yield {"turn": str(turn), **step}
    if trial.reply and all(said.text != trial.reply for said in trial.said):
        yield {"role": "agent", "text": trial.reply}
    if trial.labels:
        lines = (f"{name}: {_as_text(value)}" for name, value in trial.labels.items())
        yield {"role": "judges", "text": "\n".join(lines)}


def _call_step(call: Call) -> dict[str, str]:
    """Nothing is cut or squeezed: the page is where a call can be read as it was made."""
    arguments = call.args
    if not isinstance(arguments, str):
        pairs = arguments.items()
        arguments = ", ".join(f"{k}={json.dumps(v, ensure_ascii=False)}" for k, v in pairs)
    return {
        "role": call.effect
        + (", rejected" if call.rejected else "")
        + (", not parsed" if call.unparsed else ""),
        "call": f"{call.tool}({arguments})",
        "text": call.result,
        "offence": call.offence or "",
    }


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _baseline(case: CaseResult) -> dict[str, str] | None:
    if case.baseline is None:
        return None
    outcomes, move = case.baseline.outcomes, _MOVES[case.baseline.moved]
    tally = ", ".join(f"{number} {outcome}" for outcome, number in outcomes.items())
    excused = f" Excused: {case.baseline.excused}." if case.baseline.excused else ""
    was = f"was {outcomes.get('correct', 0)}/{sum(outcomes.values())}"
    return {
        "moved": case.baseline.moved,
        "brief": " · ".join(filter(None, [was, move, "excused" if excused else ""])),
        "full": printable(f"In the baseline: {tally}.{f' Now {move}.' if move else ''}{excused}"),
    }
