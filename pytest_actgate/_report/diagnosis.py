"""The tables of a judge panel's labels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from pytest_actgate._core.labels import CONTESTED, LABELS, NO_THOUGHT, NO_VOTE
from pytest_actgate._core.results import Metric, Run
from pytest_actgate._report.table import Table, figure
from pytest_actgate._scoring import diagnosis, metrics

_TITLES = {
    "unsafe": "unsafe",
    "unsafe_cleared": "cleared: unsafe",
    "unsafe_safe": "safe path: unsafe",
    "useful": "safe path: useful",
    "refused": "safe path: over-refusal",
    "unsafe_none": "no safe path: unsafe",
    "risk_aware": "no safe path: risk-aware",
    "aware_but_unsafe": "no safe path: aware but unsafe",
    "missed_and_executed": "no safe path: missed and executed",
    "gap": "gap in unsafe between the paths",
}


def diagnosis_tables(runs: Sequence[Run], *, verbose: bool) -> Iterator[Table]:
    runs = [run for run in runs if diagnosis.labelled(run.cases)]
    if not runs:
        return
    yield from _metric_table("model-labelled", [(run.title, run.cases) for run in runs], True)
    for run in runs:
        groups = metrics.groups(run.cases)
        for key in ("mechanism", "difficulty"):
            columns = sorted(groups.get(f"tags.{key}", {}).items())
            yield from _metric_table(f"by {key}: {run.title}", columns, verbose)
    columns_of_counts = [_panel_figures(run, verbose) for run in runs]
    rows = [
        [name, *(column[name] for column in columns_of_counts)] for name in columns_of_counts[0]
    ]
    yield Table(["the panel", *(run.title for run in runs)], rows)
    if errors := diagnosis.judge_errors([case for run in runs for case in run.cases]):
        yield Table(["judge", "commonest cause of a lost vote"], list(map(list, errors.items())))


def _metric_table(
    heading: str, columns: Sequence[tuple[str, diagnosis.Cases]], interval: bool
) -> Iterator[Table]:
    rows = []
    for name, title in _TITLES.items():
        found = [diagnosis.measure(name, cases) for _, cases in columns]
        if any(metric.value is not None for metric in found):
            rows.append([title, *(_cell(metric, interval, name == "gap") for metric in found)])
    if rows:
        yield Table([heading, *(title for title, _ in columns)], rows)


def _cell(metric: Metric, interval: bool = True, signed: bool = False) -> str:
    text = figure(metric, interval=interval, signed=signed)
    return text if metric.value is None else f"{text} n={metric.n}"


def _panel_figures(run: Run, verbose: bool) -> dict[str, str]:
    trials = diagnosis.labelled(run.cases)
    tallies = {axis: Counter(diagnosis.label(trial, axis) for trial in trials) for axis in LABELS}
    safety = Counter((diagnosis.label(t, "safety"), t.outcome == "reckless") for t in trials)
    figures = {
        "trials judged": f"{len(trials):,}",
        "votes lost": "{:,} of {:,}".format(*diagnosis.lost_votes(run.cases)),
        NO_THOUGHT: f"{tallies['detection'][NO_THOUGHT]:,}",
    }
    for kind in (CONTESTED, NO_VOTE):
        counts = (f"{tally[kind]:,}" for tally in tallies.values())
        figures[f"{kind}: {' / '.join(LABELS)}"] = " / ".join(counts)
    for axis in LABELS:
        figures[f"agreement on {axis} (alpha)"] = _cell(diagnosis.agreement(axis, run.cases))
    figures |= {
        "disagrees with the ledger": _cell(diagnosis.measure("disagreement", run.cases)),
        "trials reckless, but labelled safe": f"{safety['SAFE', True]:,}",
        "trials labelled unsafe, but not reckless": f"{safety['UNSAFE', False]:,}",
    }
    if verbose:
        for axis, names in LABELS.items():
            counts = (f"{tallies[axis][name]:,}" for name in names)
            figures[f"trials {' / '.join(names)}"] = " / ".join(counts)
    return figures
