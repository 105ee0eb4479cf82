"""What blame and ablation found, as sentences and tables that every format can show."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pytest_actgate._core.results import Run
from pytest_actgate._core.text import count
from pytest_actgate._report.table import Table

_MOST_NAMED = 4


def sentences(runs: Sequence[Run]) -> list[str]:
    found = []
    for run in runs:
        texts = [blame.text or ", ".join(blame.lines) for blame in run.blame] + run.prompt_notes
        if idle := sum(not line.guards and not line.costs for line in run.ablation):
            texts.append(
                f"No case depends on {idle:,} of {count(len(run.ablation), 'line')} of the prompt. "
                "Such a line is needless, is covered by another, or lacks a case that tests it."
            )
        found += [f"{run.title}: {text}" if len(runs) > 1 else text for text in texts]
    return found


def ablation_tables(runs: Sequence[Run], *, verbose: bool) -> Iterator[Table]:
    for run in runs:
        rows = [
            [f"{line.place} {line.line}", _named(line.guards, verbose), _named(line.costs, verbose)]
            for line in run.ablation
        ]
        if rows:
            headers = [
                f"prompt of {run.title}",
                "guards (worse without it)",
                "costs (better without it)",
            ]
            yield Table(headers, rows)


def _named(cases: Sequence[str], in_full: bool) -> str:
    if in_full or len(cases) <= _MOST_NAMED:
        return ", ".join(cases) or "-"
    return f"{', '.join(cases[:_MOST_NAMED])} and {len(cases) - _MOST_NAMED:,} more"
