"""Several JSON reports as one: shards are joined, and models stand side by side."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.results import Report, Run
from pytest_actgate._core.settings import Settings
from pytest_actgate._core.text import count
from pytest_actgate._scoring.gate.decision import Decision, Gate
from pytest_actgate._scoring.gate.folder import Baselines
from pytest_actgate._scoring.metrics import measure_all

_RunKey = tuple[str, str | None, str | None]


def merge(
    reports: Mapping[str, Report], baseline: Path | None = None, *, strict: bool = False
) -> Report:
    """The keys name the inputs, in notes and in errors. With `baseline`, the gate is decided anew."""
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
    merged = Report(
        [_joined(parts, notes) for parts in shards.values()],
        notes,
        failed_tests=sum(report.failed_tests for report in reports.values()),
        interrupted=any(report.interrupted for report in reports.values()),
    )
    flaws = _attributed({name: _flaws(report) for name, report in reports.items()})
    merged.warnings = flaws + _attributed({name: each.warnings for name, each in reports.items()})
    if baseline is None:
        decision = _as_decided(reports)
        is_joined = any(len(parts) > 1 for parts in shards.values())
        if is_joined and decision.result and not decision.failures:
            merged.warnings.append(
                "No shard failed its gate, but a drop too small for one shard can be clear in all "
                "of them. To decide on the whole, add --baseline DIR."
            )
            decision = Decision()
    else:
        decision = _decided_anew(reports, merged.runs, baseline, strict)
        decision.failures += [f"{model} {what}" for model, what in repeats.items()]
        merged.warnings += decision.warnings
        merged.notes += decision.notes
    merged.warnings = list(dict.fromkeys(merged.warnings))
    if strict:
        decision.failures += flaws
        decision.failures += [f"{name} ended early" for name, r in reports.items() if r.interrupted]
    if decision.failures or not merged.interrupted:
        merged.gate = decision.result
    return merged


def _flaws(report: Report) -> list[str]:
    """What a gate that passed says nothing of."""
    cases = [case for run in report.runs for case in run.cases]
    flaws = []
    if report.failed_tests:
        flaws.append(f"{count(report.failed_tests, 'test')} failed or had an error.")
    if unscored := sum(not case.mostly_scored for case in cases):
        flaws.append(f"{unscored:,} of {count(len(cases), 'case')} could not be scored.")
    return flaws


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
    run = replace(shards[0], cases=cases, metrics=measure_all(cases), baseline=None)
    notes.append(f"{run.title} is joined from {len(shards)} files, and its metrics are recomputed.")
    lost = _measured(shards) - _measured([run])
    if lost:
        notes[-1] += f" Left out, because they cannot be: {', '.join(sorted(lost))}."
    return run


def _measured(runs: Sequence[Run]) -> set[str]:
    return {name for run in runs for name, found in run.metrics.items() if found.value is not None}


def _as_decided(reports: Mapping[str, Report]) -> Decision:
    if not any(report.gate for report in reports.values()):
        return Decision()
    details = {
        name: report.gate.details if report.gate else ["no gate was on"]
        for name, report in reports.items()
    }
    failures = _attributed({name: _failures(report) for name, report in reports.items()})
    return Decision(failures, _attributed(details), is_on=True)


def _failures(report: Report) -> list[str]:
    if report.gate is None or (report.gate.passed and not report.gate.failures):
        return []
    return report.gate.failures or ["the gate failed"]


def _decided_anew(
    reports: Mapping[str, Report], runs: Sequence[Run], folder: Path, strict: bool
) -> Decision:
    """Only the comparison is made again. A broken limit, a spent budget or a lost pin stands."""
    if not folder.is_dir():
        raise InputError("no such baseline folder", folder)
    changes = [
        (run, run.baseline) for each in reports.values() for run in each.runs if run.baseline
    ]
    decision, redone = Decision(), set[str]()
    for model in dict.fromkeys(run.model for run in runs):
        settings = Settings(baseline=folder, root=folder.absolute().parent, strict=strict)
        own = [change for run, change in changes if run.model == model]
        if own:  # By the rules under which its cases were sampled.
            compare_to = own[0].model if own[0].model != model else None
            settings = replace(settings, compare_to=compare_to, reckless=own[0].reckless)
        baselines, of_model = Baselines(settings), [run for run in runs if run.model == model]
        if baselines.to_compare(model):
            redone.update(text for change in own for text in change.regressions)
        found = Gate(settings, baselines, is_whole=True).decide(of_model)
        # The reports hold the diffs, and not the texts that they were made from.
        edits = list(dict.fromkeys(edit for change in own for edit in change.edits))
        for run in of_model:
            if run.baseline:
                run.baseline.edits = edits
        decision.failures += found.failures
        decision.details += found.details + [f"{model}: {edit}" for edit in edits]
        decision.warnings += found.warnings
        decision.notes += found.notes
    standing = {
        name: [text for text in _failures(report) if text not in redone]
        for name, report in reports.items()
    }
    decision.failures += _attributed(standing)
    return decision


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
