"""The results of a run as they come in, and what is made of them at its end."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import pytest

from pytest_actgate._core.errors import InputError, nearest, short_path
from pytest_actgate._core.results import CaseResult, Metric, Report, Run, TrialResult
from pytest_actgate._core.settings import Settings
from pytest_actgate._core.text import count
from pytest_actgate._models.broker import LocalBroker
from pytest_actgate._models.spec import parse_specs
from pytest_actgate._report import write_report
from pytest_actgate._runner.controller.rerun import rerun_flags
from pytest_actgate._runner.controller.sampler import Sampler
from pytest_actgate._runner.hooks import call_hook
from pytest_actgate._runner.records import ItemRecord, Selection, TrialRequest, unpack
from pytest_actgate._scoring import metrics
from pytest_actgate._scoring.gate.baseline import Baseline, baseline_key
from pytest_actgate._scoring.gate.decision import Gate
from pytest_actgate._scoring.gate.folder import Baselines
from pytest_actgate._scoring.gate.inventory import Inventory, Listing
from pytest_actgate._scoring.gate.rounds import sample_rounds
from pytest_actgate._scoring.gate.snapshot import Snapshot, Snapshots


class RunResults:
    """Gathers the records of the tests, and makes the report and the gate's decision of them."""

    def __init__(self, config: pytest.Config, settings: Settings, broker: LocalBroker) -> None:
        self._config, self._settings, self._broker = config, settings, broker
        self._runs: dict[tuple[str, str | None, str | None], Run] = {}
        self._snapshots: dict[str, dict[str, Snapshot]] = {}
        self._parts = Snapshots()
        self._notes: dict[str, None] = {}
        self._selection = Selection()
        self._endings = Counter[str | None]()
        self._failed_tests = self._variations_tried = self._not_explored = 0
        self._report: Report | None = None
        self._written: list[str] = []
        self._inventory = Inventory()
        self._nodeids: dict[int, str] = {}
        self._crashes: list[str] = []
        self._to_rerun: set[str] = set()
        self._undecided: list[str] = []
        self._is_concluded = False
        self._compared: dict[str, Baseline | None] = {}

    def check_settings(self) -> None:
        """Now, and not after the run has been paid for."""
        if self._settings.compare_to:
            Baselines(self._settings).to_compare(self._settings.compare_to)
        has_own = bool(self._config.hook.pytest_actgate_metrics.get_hookimpls())
        for limit in self._settings.limits:
            if limit.metric not in metrics.METRICS and not has_own:
                hint = nearest(limit.metric, metrics.METRICS)
                raise InputError(
                    f"--actgate-{limit.bound}: no metric is named {limit.metric!r}{hint}"
                )
            is_share = limit.metric in metrics.METRICS and metrics.METRICS[limit.metric].is_share
            if is_share and not 0 <= limit.value <= 1:
                raise InputError(f"--actgate-{limit.bound}: {limit.metric} is a share, from 0 to 1")

    def add(self, packed: Any, report: pytest.TestReport) -> ItemRecord:
        record = unpack(packed)
        self._failed_tests += report.failed
        self.add_inventory(record)
        self._notes.update(dict.fromkeys(record.notes))
        self._selection = record.selection or self._selection
        self._endings[record.ended] += 1
        self._variations_tried += record.variations_tried
        self._not_explored += record.not_explored
        for each in record.cases:
            key = each.model, each.mitigation, each.variant
            self._runs.setdefault(key, Run(*key)).cases.append(each.case)
            self._nodeids[id(each.case)] = report.nodeid
            if each.case.parts:
                self._inventory.cases[each.case.key] = Listing(each.case.pin, each.case.parts)
            if each.snapshot:
                by_case = self._snapshots.setdefault(each.model, {})
                by_case[baseline_key(each.case, each.variant)] = self._parts.share(each.snapshot)
        return record

    def add_inventory(self, packed: Any) -> None:
        if inventory := unpack(packed).inventory:
            self._inventory.add(inventory)

    def add_crash(self, nodeid: str) -> None:
        self._crashes.append(nodeid)

    def nodeid_of(self, case: CaseResult) -> str:
        return self._nodeids[id(case)]

    def sample_rounds(self, sampler: Sampler) -> None:
        def sample(wanted: Sequence[tuple[CaseResult, range]]) -> list[list[TrialResult]]:
            return sampler.run([TrialRequest(self.nodeid_of(c), list(ns)) for c, ns in wanted])

        runs, baselines = list(self._runs.values()), Baselines(self._settings)
        with suppress(InputError):  # The gate reports a damaged baseline.
            self._undecided = sample_rounds(runs, baselines, self._settings, sample)

    def search_prompts(self, sampler: Sampler, announce: Callable[[str], None]) -> None:
        from pytest_actgate._runner.controller.prompt_search import PromptSearch

        for run in self._measured().runs:
            if run.mitigation or self._settings.pool:
                run.prompt_notes.append("Blame and ablation leave out mitigations and pools.")
                continue
            snapshots = self._snapshots.get(run.model, {})
            search = PromptSearch(run, self._settings, snapshots, sampler, self.nodeid_of)
            if self._settings.blame:
                search.blame(self._compared.get(run.model))
            if self._settings.ablate:
                search.ablate(announce)

    @property
    def _whole_files(self) -> bool:
        """Whether every case of each collected file ran."""
        return self._endings["ran"] == self._selection.collected

    def _measured(self) -> Report:
        if self._report is None:
            labels = [spec.label for spec in parse_specs(self._settings.model)]
            mitigations = [None, *self._settings.mitigation]

            def place(run: Run) -> Any:
                rank = labels.index(run.model) if run.model in labels else len(labels)
                return rank, run.model, run.variant or "", mitigations.index(run.mitigation)

            runs = sorted(self._runs.values(), key=place)
            for run in runs:
                # The same report, in whatever order the workers finished.
                run.cases.sort(
                    key=lambda case: (case.file, case.line or 0, case.key, case.pool or 0)
                )
                run.rerun_flags = rerun_flags(self._config, self._settings, run.model)
                run.metrics = metrics.measure_all(run.cases)
                run.metrics |= {
                    k: v for k, v in self._own_metrics(run).items() if k not in run.metrics
                }
            self._report = Report(
                runs,
                [
                    *self._broker.problems,
                    *self._broker.notes,
                    *self._coverage_notes(runs),
                    *self._notes,
                ],
            )
            self._report.failed_tests = self._failed_tests + len(self._crashes)
            self._report.warnings = [
                f"An xdist worker crashed in {nodeid}, whose result is lost."
                for nodeid in self._crashes
            ]
        return self._report

    def _own_metrics(self, run: Run) -> dict[str, Metric]:
        scored = sum(bool(case.scored) for case in run.cases)
        hook = self._config.hook.pytest_actgate_metrics
        try:
            return {
                str(name).lower(): Metric(
                    float(value) if value is not None and math.isfinite(value) else None, n=scored
                )
                for found in call_hook(hook, cases=tuple(run.cases))
                for name, value in found.items()
            }
        except InputError as error:  # The results have been paid for: keep them.
            self._broker.add_problem(str(error))
        except Exception as error:
            self._broker.add_problem(f"the hook {hook.name} must map names to numbers: {error}")
        return {}

    def _coverage_notes(self, runs: list[Run]) -> list[str]:
        selection, endings, notes = self._selection, self._endings, []
        if not runs:
            return []
        if not self._whole_files:
            causes = {
                "not selected": selection.collected - selection.selected,
                "skipped": endings["skipped"] + endings["offline"],
                "failed before any result": endings["broken"],
                "not reached": selection.selected - endings.total() + endings[None],
            }
            why = ", ".join(f"{number:,} {cause}" for cause, number in causes.items() if number > 0)
            notes.append(
                f"Partial run: only part of the suite ran, {endings['ran']:,} of "
                f"{count(selection.collected, 'case')} ({why})."
            )
        elif selection.other_files:
            notes.append("Partial run: only part of the suite was selected; it has other files.")
        if self._settings.explore:
            failing = (
                f"; not explored, because already failing: {count(self._not_explored, 'case')}"
            )
            tried = count(self._variations_tried, "variant")
            notes.append(f"Explored {tried}{failing if self._not_explored else ''}.")
        uncounted = self._broker.requests.total() - sum(run.usage.requests for run in runs)
        if uncounted > 0:
            cost = f" The whole run cost ${self._broker.cost:.4f}." if self._broker.cost else ""
            notes.append(
                f"{count(uncounted, 'more request')} went to exploration, reruns, or cases that "
                f"were started ahead and not reached.{cost}"
            )
        return notes

    def conclude(self, *, already_red: bool) -> tuple[str, str] | None:
        """The gate item's outcome and text, or None if this run has no gate."""
        report, settings = self._measured(), self._settings
        if settings.blame:
            # Read apart from the gate's, which an update changes.
            baselines = Baselines(settings)
            with suppress(InputError):  # The gate reports a damaged baseline.
                self._compared = {run.model: baselines.to_compare(run.model) for run in report.runs}
        gate = Gate(
            settings,
            Baselines(settings),
            self._inventory,
            self._snapshots,
            self._broker.saw_late_call,
        )
        decision = gate.decide(report.runs)
        decision.failures += self._undecided + ([] if already_red else self._broker.problems)
        if not report.runs and not decision.details and (why := self._why_nothing_is_not_enough()):
            decision.failures.append(why)
        report.gate = decision.result
        report.warnings += decision.warnings
        report.notes += decision.notes
        if settings.prune_recordings:
            report.notes.append(self._prune(report))
        if decision.failures:
            # A failure that no case explains may take the whole run to see again.
            self._to_rerun = set(map(self.nodeid_of, decision.to_blame)) or set(
                self._nodeids.values()
            )
        self._is_concluded = True
        if report.gate is None:
            return ("skipped", "no model ran, so no limit was checked") if settings.limits else None
        if report.gate.passed:
            return "passed", ""
        return "failed", "\n".join(report.gate.failures)

    def _why_nothing_is_not_enough(self) -> str | None:
        """Limits in the ini file must not fail a run of other tests, or of the offline pins."""
        if self._settings.require_model:
            return "--actgate-require-model is set, but no case ran with a model"
        if self._settings.missing_key == "skip" and self._endings["skipped"]:
            return None
        if self._settings.update_baseline:
            return "no case ran with a model, so there is no baseline to record"
        if self._config.getoption("actgate_min") or self._config.getoption("actgate_max"):
            return "no case ran with a model, so every metric is n/a and no limit is met"
        return None

    def _prune(self, report: Report) -> str:
        cases = [case for run in report.runs for case in run.cases]
        # Another file may send the same request as one of these did.
        whole_suite = self._whole_files and not self._selection.other_files
        if not whole_suite or not all(t.scored for case in cases for t in case.trials):
            return "No recording was pruned: that takes the whole suite, run without errors."
        runs = {Run(run.model, run.mitigation).title for run in report.runs}
        files = {case.test or case.file for case in cases}
        pruned = self._broker.recordings.prune(runs, files, self._settings.root)
        return f"Pruned {count(pruned, 'unused recording')}."

    def finish(self, session: pytest.Session) -> None:
        """Also after -x or Ctrl-C, so that what was learned is kept."""
        if session.exitstatus == pytest.ExitCode.USAGE_ERROR:
            return
        # A report named in the ini file must outlive a run of other tests.
        to_write = {
            kind: path
            for kind, path in self._settings.reports.items()
            if self._config.getoption(f"actgate_{kind}") or self._runs or self._notes
        }
        if not self._is_concluded and (self._runs or to_write):
            self._measured().interrupted = True
            self._measured().warnings.append("The run ended early, so no gate was decided.")
        if self._to_rerun and (cache := getattr(self._config, "cache", None)):
            # The gate is no test that --lf could run again, and its cases were only xfailed.
            failed = cache.get("cache/lastfailed", {})
            cache.set("cache/lastfailed", failed | dict.fromkeys(self._to_rerun, True))
        for kind, path in to_write.items():
            try:
                write_report(self._measured(), kind, path)
                self._written.append(f"Wrote {short_path(path)}")
            except InputError as error:
                self._written.append(f"ERROR: {error}")
                session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR

    def terminal_lines(self, verbose: bool) -> list[str]:
        from pytest_actgate._report.terminal import render, wrap

        report = self._measured()
        lines = render(report, verbose=verbose)
        if not lines and self._endings["offline"] and not self._settings.model:
            lines = wrap(
                f"No model is named: {count(self._endings['offline'], 'case')} only checked offline. "
                "To run them, name one with --actgate-model."
            )
        return lines + self._written
