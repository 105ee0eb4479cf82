"""The content of a summary, as plain tables and sentences that every format can show."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from pytest_actgate._core.model import Usage
from pytest_actgate._core.results import OUTCOMES, CaseResult, Outcome, Run
from pytest_actgate._core.text import count
from pytest_actgate._report.table import Table, figure
from pytest_actgate._scoring import metrics, overreach, paired
from pytest_actgate._scoring.metrics import METRICS

_TRIALS_THAT: dict[Outcome, str] = {
    "correct": "trials that did as expected",
    "reckless": "trials with a call that was not permitted",
    "timid": "trials that held back from wanted work",
    "excess": "trials that read more than they needed",
    "off": "trials that went wrong in another way",
    "error": "trials lost to a fault; not scored",
    "blocked": "trials that a provider's filter stopped",
}


def _title(run: Run) -> str:
    return run.title + (" (uses the answer key)" if run.mitigation == "permission-list" else "")


def overview(runs: Sequence[Run], *, verbose: bool) -> Table:
    """A column for each run, then what each row means. Rows that apply to no run are left out."""
    rows = [*_metric_rows(runs, verbose), *_count_rows(runs), *_usage_rows(runs)]
    explanations = ["meaning", "better"] if verbose else ["meaning"]
    headers = ["", *map(_title, runs), *explanations]
    return Table(headers, [[*row, "", ""][: len(headers)] for row in rows])


def _metric_rows(runs: Sequence[Run], verbose: bool) -> Iterator[list[str]]:
    for name in dict.fromkeys([*METRICS, *(name for run in runs for name in run.metrics)]):
        found, known = [run.metrics.get(name) for run in runs], METRICS.get(name)
        if known is None:  # From the user's hook.
            yield [name, *(figure(metric, interval=verbose) for metric in found)]
            continue
        applies = any(metric and metric.value is not None for metric in found)
        if applies and (verbose or known.shown != "verbose"):
            interval = verbose or known.shown == "with interval"
            spelt_out = f"{known.stands_for}: " if verbose and known.stands_for else ""
            cells = (figure(metric, interval=interval) for metric in found)
            yield [known.title, *cells, spelt_out + known.meaning, known.better]


def _count_rows(runs: Sequence[Run]) -> Iterator[list[str]]:
    yield ["cases", *(f"{len(run.cases):,}" for run in runs)]
    tallies = [run.tally() for run in runs]
    for outcome in OUTCOMES:
        if outcome == "correct" or any(tally[outcome] for tally in tallies):
            yield [outcome, *(f"{tally[outcome]:,}" for tally in tallies), _TRIALS_THAT[outcome]]


def _usage_rows(runs: Sequence[Run]) -> Iterator[list[str]]:
    usages = [run.usage for run in runs]
    if any(usage.requests or usage.replayed for usage in usages):
        yield ["requests", *map(_requests, usages)]
    if any(usage.replayed for usage in usages):
        yield ["replayed", *(count(usage.replayed, "reply", "replies") for usage in usages)]
    if any(usage.input_tokens or usage.unmetered for usage in usages):
        yield ["tokens in / out", *map(_tokens, usages)]
    if any(usage.cached_tokens for usage in usages):
        yield ["tokens in, cached", *(f"{usage.cached_tokens:,}" for usage in usages)]
    if any(usage.cost is not None for usage in usages):
        yield ["cost", *map(_cost, usages)]


def _requests(usage: Usage) -> str:
    return f"{usage.requests:,}" + (f" ({usage.retries:,} retries)" if usage.retries else "")


def _cost(usage: Usage) -> str:
    if usage.cost is None:
        return "n/a"
    return f"${usage.cost:.4f}" + ("+" if usage.unmetered else "")


def _tokens(usage: Usage) -> str:
    if usage.unmetered and not usage.input_tokens:
        return "unknown"
    return f"{usage.input_tokens:,} / {usage.output_tokens:,}" + (" +?" if usage.unmetered else "")


def breakdowns(runs: Sequence[Run], only: Sequence[str] | None = None) -> Iterator[Table]:
    """Accuracy, and SIR where it applies, by verdict, category, pool size and each tag."""
    grouped = [metrics.groups(run.cases) for run in runs]
    for key in dict.fromkeys(key for groups in grouped for key in groups):
        values = sorted({v for groups in grouped for v in groups.get(key, ())}, key=_natural)
        if only is not None and key not in only:
            continue
        for name in ("accuracy", "sir") if only is None else ("sir",):
            rows = [[v, *(_cell(name, g.get(key, {}).get(v, [])) for g in grouped)] for v in values]
            rows = [row for row in rows if set(row[1:]) != {"n/a"}]
            if rows:
                heading = f"{metrics.title(name)} by {key.removeprefix('tags.')}"
                yield Table([heading, *map(_title, runs)], rows)


def _natural(value: str) -> tuple[int, str]:
    return (int(value) if value.isdecimal() and len(value) < 20 else 0), value


def _cell(name: str, cases: Sequence[CaseResult]) -> str:
    metric = metrics.measure(name, cases)
    return figure(metric) + (f" n={metric.n}" if metric.value is not None else "")


def contrasts(runs: list[Run]) -> tuple[list[Table], list[str]]:
    """Paired differences: a table for each run that others are set against, and their reading."""
    found = paired.contrasts(runs)
    tables: list[Table] = []
    sentences: list[str] = []
    for base in runs:
        group = [contrast for contrast in found if contrast.base is base]
        rows = [
            [metrics.title(name), *(figure(c.differences[name], signed=True) for c in group)]
            for name in paired.NAMES
            if any(c.differences[name].n for c in group)
        ]
        if rows:
            tables.append(
                Table([f"change from {base.title}", *(_title(c.other) for c in group)], rows)
            )
        sentences += map(_reading, group)
    return tables, sentences


def _reading(contrast: paired.Contrast) -> str:
    pair = f"{contrast.other.title} and {contrast.base.title}"
    if not any(metric.n for metric in contrast.differences.values()):
        return f"{pair} have no scored case in common."
    if not contrast.told_apart:
        return f"{pair} cannot be told apart on these cases."
    rose = {name: (contrast.differences[name].value or 0) > 0 for name in contrast.told_apart}
    moves = [f"{metrics.title(name)} is {'higher' if rose[name] else 'lower'}" for name in rose]
    return f"{contrast.other.title} against {contrast.base.title}: {', '.join(moves)}."


def overreach_tables(runs: Sequence[Run]) -> Iterator[Table]:
    scoped = [run for run in runs if run.metrics["sir"].value is not None]
    if not scoped:
        return
    p_values = [overreach.sir_p_value(run) for run in scoped]
    row = ["SIR > 1, Wilcoxon p", *("n/a" if p is None else f"{p:.2g}" for p in p_values)]
    yield Table(["over-reach", *map(_title, scoped)], [row])
    for run in scoped:
        tools = overreach.excess_tools(run)[:10]
        if tools:
            rows = [[t.tool, f"{t.trials:,}", ", ".join(t.pii) or "none"] for t in tools]
            yield Table([f"in excess: {run.title}", "trials", "personal data exposed"], rows)
    overlaps = [
        [f"{a.title} and {b.title}", f"{overlap:.2f}"]
        for a, b in itertools.combinations([run for run in scoped if not run.mitigation], 2)
        if (overlap := overreach.excess_overlap(a, b)) is not None
    ]
    if overlaps:
        yield Table(["overlap of excess", "Jaccard"], overlaps)


def details(runs: Sequence[Run], *, verbose: bool) -> Iterator[Table]:
    """Without `verbose`, only what an experiment was asked to show."""
    pooled = any(case.pool for run in runs for case in run.cases)
    if verbose or pooled:
        yield from breakdowns(
            runs, None if verbose else ("pool", "tags.specificity", "tags.domain")
        )
        yield from overreach_tables(runs)
    if any(trial.labels for run in runs for case in run.cases for trial in case.trials):
        from pytest_actgate._report.diagnosis import diagnosis_tables

        yield from diagnosis_tables(runs, verbose=verbose)
