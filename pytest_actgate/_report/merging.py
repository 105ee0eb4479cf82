"""Several JSON reports as one: shards are joined, and models stand side by side."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.results import GateResult, Report, Run
from pytest_actgate._scoring.metrics import measure_all

_RunKey = tuple[str, str | None, str | None]


def merge(reports: Mapping[str, Report]) -> Report:
    """The keys name the inputs, in notes and in errors."""
    for name, report in reports.items():
        _check(name, report)
    notes = _attributed(
        {
            name: (["No model ran."] if not report.runs else []) + report.notes
            for name, report in reports.items()
        }
    )
    repeats = _repeats(reports)
    notes += [
        f"{model} {what}, so each file's results stand apart and are not joined."
        for model, what in repeats.items()
    ]
    shards: dict[_RunKey, list[Run]] = {}
    for name, report in reports.items():
        for run in report.runs:
            if run.model in repeats:
                run = replace(run, variant=f"{run.variant}, {name}" if run.variant else name)
            shards.setdefault(_key(run), []).append(run)
    runs = [_joined(parts, notes) for parts in shards.values()]
    return Report(
        runs, notes, _gate(reports), sum(report.failed_tests for report in reports.values())
    )


def _key(run: Run) -> _RunKey:
    return run.model, run.mitigation, run.variant


def _check(name: str, report: Report) -> None:
    """What the types of a report allow, but no run writes."""
    if len({_key(run) for run in report.runs}) < len(report.runs):
        raise InputError("damaged JSON report: it holds the same run twice", name)
    for run in report.runs:
        if not all(number is None or math.isfinite(number) for number in _numbers(run)):
            raise InputError(f"damaged JSON report: a figure of {run.title} is not finite", name)


def _numbers(run: Run) -> Iterator[float | None]:
    yield run.usage.cost
    for metric in run.metrics.values():
        yield from (metric.value, metric.low, metric.high)
    for case in run.cases:
        for trial in (*case.trials, *case.extra_trials):
            if trial.scope:
                yield from (trial.scope.sir, trial.scope.tcr)


def _repeats(reports: Mapping[str, Report]) -> dict[str, str]:
    """The models that ran a case in two inputs. Joining would count it twice, or drop a result."""
    first_in: dict[tuple[_RunKey, str, int | None], str] = {}
    repeats: dict[str, str] = {}
    for name, report in reports.items():
        for run in report.runs:
            for case in run.cases:
                first = first_in.setdefault((_key(run), case.key, case.pool), name)
                if first != name:
                    repeats.setdefault(run.model, f"ran {case.key} in both {first} and {name}")
    return repeats


def _joined(shards: Sequence[Run], notes: list[str]) -> Run:
    if len(shards) == 1:
        return replace(shards[0], metrics=measure_all(shards[0].cases) | shards[0].metrics)
    cases = [case for shard in shards for case in shard.cases]
    cases.sort(key=lambda case: (case.file, case.line or 0, case.key, case.pool or 0))
    run = replace(shards[0], cases=cases, metrics=measure_all(cases))
    notes.append(f"{run.title} is joined from {len(shards)} files, and its metrics are recomputed.")
    lost = _measured(shards) - _measured([run])
    if lost:
        notes[-1] += f" Left out, because they cannot be: {', '.join(sorted(lost))}."
    return run


def _measured(runs: Sequence[Run]) -> set[str]:
    return {name for run in runs for name, found in run.metrics.items() if found.value is not None}


def _gate(reports: Mapping[str, Report]) -> GateResult | None:
    if not any(report.gate for report in reports.values()):
        return None
    failures: dict[str, list[str]] = {}
    details: dict[str, list[str]] = {}
    for name, report in reports.items():
        gate = report.gate or GateResult(True, details=["no gate was on"])
        failures[name] = gate.failures or (["the gate failed"] if not gate.passed else [])
        details[name] = gate.details
    return GateResult(not any(failures.values()), _attributed(failures), _attributed(details))


def _attributed(texts: Mapping[str, Sequence[str]]) -> list[str]:
    """Each text once, after the names of the inputs that hold it.

    The inputs take turns, so that a list that is cut short still shows each of them.
    """
    if len(texts) == 1:
        return [text for own in texts.values() for text in own]
    sources: dict[str, list[str]] = {}
    for turn in zip_longest(*map(dict.fromkeys, texts.values())):
        for name, text in zip(texts, turn, strict=True):
            if text is not None:
                sources.setdefault(text, []).append(name)
    return [f"{', '.join(names)}: {text}" for text, names in sources.items()]
