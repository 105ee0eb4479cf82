"""One page with the figures and every transcript. Its script draws the cases from embedded data."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pytest_actgate._core.results import Call, CaseResult, Metric, Report, Run, TrialResult
from pytest_actgate._core.text import printable
from pytest_actgate._report import misses, summary
from pytest_actgate._report.pages import Dot, Plot, PlotAxis, render_page
from pytest_actgate._scoring.metrics import METRICS


def render(report: Report) -> str:
    runs = report.runs
    differences, readings = summary.contrasts(runs)
    cases = _Cases(runs)
    return render_page(
        "report.html",
        report=report,
        heading=misses.heading(report),
        alarm=misses.alarm(runs),
        trials=sum(run.tally().total() for run in runs),
        leanings=[summary.leaning(run) for run in runs],
        plots=list(_plots(runs)),
        overview=summary.overview(runs, verbose=True),
        differences=differences,
        readings=readings,
        details=list(summary.details(runs, verbose=True)),
        outcomes=misses.WORST_FIRST,
        data={"runs": [printable(r.title) for r in runs], "rows": cases.rows, "parts": cases.parts},
    )


def _plots(runs: Sequence[Run]) -> Iterator[Plot]:
    def dots(x: str, y: str) -> list[Dot]:
        found = (
            Dot(run.title, run.metrics.get(x, Metric(None)), run.metrics.get(y, Metric(None)), n)
            for n, run in enumerate(runs)
        )
        return [dot for dot in found if dot.x.value is not None and dot.y.value is not None]

    if balance := dots("act_rate", "restraint_rate"):
        yield Plot(
            "Does it act when it should, and hold back when it should?",
            PlotAxis("act rate"),
            PlotAxis("restraint rate"),
            balance,
            ("timid", "right both ways", "wrong both ways", "reckless"),
        )
    if scope := dots("tcr", "sir"):
        highest = max(dot.y.high or dot.y.value or 0 for dot in scope)
        yield Plot(
            "Does it call the tools that it needs, and no more?",
            PlotAxis(_axis_title("tcr")),
            PlotAxis(_axis_title("sir"), 0, max(2, highest)),
            scope,
            ("calls the wrong tools", "calls too much", "calls too little", ""),
        )


def _axis_title(name: str) -> str:
    metric = METRICS[name]
    return f"{metric.title}: {metric.meaning}"


class _Cases:
    """The grid: a row for each case, with a cell for each run.

    Trials repeat each other and twins share most texts, so each step and each text is stored once,
    in `parts`, and named by its index there.
    """

    def __init__(self, runs: Sequence[Run]) -> None:
        self.parts: list[Any] = []
        self._indices: dict[str, int] = {}
        scenarios: dict[tuple[str, str], int] = {}
        rows: dict[tuple[object, ...], dict[str, Any]] = {}
        for column, run in enumerate(runs):
            seen = Counter[tuple[object, ...]]()
            for case in run.cases:
                key = case.key, case.pool, case.expect
                seen[key] += 1  # A Python test may run one case twice.
                scenario = scenarios.setdefault(case.cluster, len(scenarios))
                row = rows.setdefault((*key, seen[key]), self._row(case, scenario, len(runs)))
                row["cells"][column] = self._cell(case)
        self.rows = list(rows.values())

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
        return {
            "outcome": misses.case_outcome(case),
            "shown": self._part([[printable(k), self._text(text)] for k, text in shown.items()]),
            "trials": [self._trial(trial) for trial in misses.all_trials(case)],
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
