"""One page with the figures and every transcript. Its script draws the cases from embedded data."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pytest_actgate._core.results import Metric, Report, Run
from pytest_actgate._report import headlines, misses, prompt_findings, summary
from pytest_actgate._report.grid import Grid
from pytest_actgate._report.pages import Dot, Plot, PlotAxis, Position, render_page
from pytest_actgate._scoring.metrics import METRICS


def render(report: Report) -> str:
    runs = report.runs
    differences, readings = summary.contrasts(runs)
    grid = Grid(runs)
    return render_page(
        "report.html",
        report=report,
        heading=misses.heading(report),
        alarm=misses.alarm(runs),
        trials=sum(run.tally().total() for run in runs),
        direction=headlines.direction(runs),
        failed_tests=misses.failed_tests(report),
        headlines=[headlines.headline(run) for run in runs],
        has_baseline=any(run.baseline for run in runs),
        plots=list(_plots(runs)),
        overview=summary.overview(runs, verbose=True),
        prompt_findings=prompt_findings.sentences(runs),
        ablations=list(prompt_findings.ablation_tables(runs, verbose=True)),
        differences=differences,
        readings=readings,
        details=list(summary.details(runs, verbose=True)),
        outcomes=misses.WORST_FIRST,
        grid=grid,
        data=grid.data(),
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
            PlotAxis(_axis_title("act_rate")),
            PlotAxis(_axis_title("restraint_rate")),
            [replace(dot, before=_in_baseline(runs[dot.series])) for dot in balance],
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


def _in_baseline(run: Run) -> Position:
    before = {side.side: side.before for side in run.baseline.sides} if run.baseline else {}
    return (before["act"], before["restraint"]) if {"act", "restraint"} <= before.keys() else None


def _axis_title(name: str) -> str:
    metric = METRICS[name]
    return f"{metric.title}: {metric.meaning}"
