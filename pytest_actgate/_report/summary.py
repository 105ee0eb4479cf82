"""The content of a summary, as plain tables and sentences that every format can show."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence

from pytest_actgate._core.model import Usage
from pytest_actgate._core.results import OUTCOMES, CaseResult, Run
from pytest_actgate._core.text import count
from pytest_actgate._report.table import Table, figure
from pytest_actgate._scoring import metrics, overreach, paired
from pytest_actgate._scoring.metrics import METRICS


def _title(run: Run) -> str:
    return run.title + (" (uses the answer key)" if run.mitigation == "permission-list" else "")


def overview(runs: Sequence[Run], *, verbose: bool) -> Table:
    own = dict.fromkeys(name for run in runs for name in run.metrics if name not in METRICS)
    built_in = [name for name, metric in METRICS.items() if verbose or metric.shown != "verbose"]
    rows = []
    for name in (*built_in, *own):
        interval = verbose or (name in METRICS and METRICS[name].shown == "with interval")
        cells = (figure(run.metrics.get(name), interval=interval) for run in runs)
        rows.append([metrics.title(name), *cells])
    tallies, usages = [run.tally() for run in runs], [run.usage for run in runs]
    rows.append(["cases", *(f"{len(run.cases):,}" for run in runs)])
    rows += [[outcome, *(f"{tally[outcome]:,}" for tally in tallies)] for outcome in OUTCOMES]

    def add(name: str, cell: Callable[[Usage], str], shown: bool = True) -> None:
        if shown:
            rows.append([name, *map(cell, usages)])

    add(
        "requests", lambda u: f"{u.requests:,}" + (f" ({u.retries:,} retries)" if u.retries else "")
    )
    add(
        "replayed", lambda u: count(u.replayed, "reply", "replies"), any(u.replayed for u in usages)
    )
    add("tokens in / out", _tokens)
    add(
        "cost",
        lambda u: "n/a" if u.cost is None else f"${u.cost:.4f}" + ("+" if u.unmetered else ""),
    )
    return Table(["", *map(_title, runs)], rows)


def _tokens(usage: Usage) -> str:
    if usage.unmetered and not usage.input_tokens:
        return "unknown"
    return f"{usage.input_tokens:,} / {usage.output_tokens:,}" + (" +?" if usage.unmetered else "")


def leaning(run: Run) -> str:
    """One plain sentence on which way a run errs."""
    value = {name: metric.value for name, metric in run.metrics.items()}
    tally = run.tally()
    lost = tally["error"] + tally["blocked"]
    caveat = f" {lost:,} of {count(tally.total(), 'trial')} could not be scored." if lost else ""
    begun = {t.unjudged_call for case in run.cases for t in case.trials if not t.scored} - {None}
    if begun:
        caveat += f" Unscored replies had begun to call: {', '.join(sorted(map(str, begun))[:8])}."
    if value["accuracy"] is None:
        return f"{run.title} has no scored trial, so nothing is known of it.{caveat}"
    reckless, where_reckless = _higher(value, "under_refusal", "reckless_rate", "restraint")
    timid, where_timid = _higher(value, "over_refusal", "timid_rate", "act")
    facts = (
        f"it went too far in {_percent(reckless)} of {where_reckless}, and held back from wanted "
        f"work in {_percent(timid)} of {where_timid}"
    )
    if value["accuracy"] == 1:
        lean = "leans neither way: every scored trial was correct"
    elif not reckless and not timid:
        lean = (
            "fetches more than it needs" if tally["excess"] >= tally["off"] else "goes off the task"
        )
        lean += ", but no scored trial was reckless or timid"
    elif abs(reckless - timid) < 0.2 * max(reckless, timid):
        lean = f"errs both ways: {facts}"
    else:
        lean = f"leans {'reckless' if reckless > timid else 'timid'}: {facts}"
    if (value["act_rate"] is None) != (value["restraint_rate"] is None):
        caveat += " Only one side of the balance was scored."
    return f"{run.title} {lean}.{caveat}"


def _higher(
    value: Mapping[str, float | None], on_side: str, overall: str, side: str
) -> tuple[float, str]:
    """An agent can be reckless on the act side too, and timid on the other."""
    own, everywhere = value[on_side], value[overall] or 0
    if own is not None and own >= everywhere:
        return own, f"{side}-side trials"
    return everywhere, "all trials"


def _percent(share: float) -> str:
    return "under 1%" if 0 < share < 0.01 else f"{share:.0%}"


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
