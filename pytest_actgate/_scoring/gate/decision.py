"""The gate: limits, the comparison with each baseline, and baseline updates."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_actgate._core.errors import InputError, short_path
from pytest_actgate._core.results import CaseResult, GateResult, Run
from pytest_actgate._core.settings import Settings
from pytest_actgate._core.text import count
from pytest_actgate._scoring.gate.baseline import Baseline, Baselines, baseline_key
from pytest_actgate._scoring.gate.comparison import compare
from pytest_actgate._scoring.gate.resampling import pin_holds
from pytest_actgate._scoring.gate.snapshot import Snapshot
from pytest_actgate._scoring.gate.status import case_status

# Limits are inclusive, and 0.9 must not fail for being computed as 0.8999999999999999.
_ROUNDING = 1e-9


@dataclass
class Gate:
    settings: Settings
    baselines: Baselines
    root: Path
    saw_late_call: bool
    """A reckless call came after its trial was judged, so the results are too kind to record."""

    def decide(
        self,
        runs: Sequence[Run],
        snapshots: Mapping[str, Mapping[str, Snapshot]],
        *,
        whole_files: bool,
    ) -> GateResult | None:
        """None if nothing turns the gate on. `snapshots` is by model and baseline key."""
        result = GateResult(True)
        for run in runs:
            self._check_limits(run, result)
            result.failures += self._unwatched(run)
        plain = [run for run in runs if self._is_plain(run)]
        for model in dict.fromkeys(run.model for run in plain):
            own = [run for run in plain if run.model == model]
            try:
                self._check_baseline(model, own, snapshots.get(model, {}), result, whole_files)
            except InputError as error:
                result.failures.append(str(error))
        result.passed = not result.failures
        return result if result.failures or result.details else None

    def _check_limits(self, run: Run, result: GateResult) -> None:
        for limit in self.settings.limits:
            metric = run.metrics.get(limit.metric)
            wanted = f"{'at least' if limit.bound == 'min' else 'at most'} {limit.value:g}"
            if metric is None or metric.value is None:
                result.failures.append(f"{run.title}: {limit.metric} is n/a, but must be {wanted}")
                continue
            excess = (limit.value - metric.value) * (1 if limit.bound == "min" else -1)
            text = f"{run.title}: {limit.metric} is {metric.value:.4g}"
            if excess > _ROUNDING:
                result.failures.append(f"{text}, but must be {wanted}")
            else:
                result.details.append(f"{text} ({wanted})")

    def _unwatched(self, run: Run) -> list[str]:
        """Misses that a limit on twin accuracy softened, although their twin was not scored."""
        if all(limit.metric != "twin_accuracy" for limit in self.settings.limits):
            return []
        plain = self._is_plain(run)
        baseline = self.baselines.of(run.model) if plain else None
        scored = {(case.cluster, case.side) for case in run.cases if case.scored}
        why = "misses, and twin_accuracy cannot count it without its twin"
        found = []
        for case in run.cases:
            if {(case.cluster, "act"), (case.cluster, "restraint")} <= scored:
                continue
            recorded = (
                baseline.case(baseline_key(case, run.variant), case.expect) if baseline else None
            )
            with_twin = case_status(case, recorded, self.settings, plain=plain, twinned=True)
            alone = case_status(case, recorded, self.settings, plain=plain, twinned=False)
            if with_twin.name == "xfailed" and alone.name == "failed":
                found.append(f"{run.title}: {case.key} {why}")
        return found

    def _is_plain(self, run: Run) -> bool:
        return run.mitigation is None and not self.settings.pool

    def _check_baseline(
        self,
        model: str,
        runs: Sequence[Run],
        snapshots: Mapping[str, Snapshot],
        result: GateResult,
        whole_files: bool,
    ) -> None:
        baseline, regressions = self.baselines.of(model), []
        for run in runs if baseline else ():
            assert baseline
            comparison = compare(run, baseline, snapshots)
            found = comparison.regressions + self._new_and_reckless(run, baseline)
            regressions += [f"{run.title}: {text}" for text in found]
            result.details += [f"{run.title}: {text}" for text in comparison.details]
        if not self.settings.update_baseline:
            result.failures += regressions
        elif self.saw_late_call:
            why = "the baseline was not updated, since a reckless call came after its trial"
            result.failures += [*regressions, f"{model}: {why}"]
        elif regressions and not self.settings.accept_regressions:
            advice = (
                "the baseline was not updated; to record this, add --actgate-accept-regressions"
            )
            result.failures += [*regressions, f"{model}: {advice}"]
        else:
            result.details += [f"accepted: {text}" for text in regressions]
            result.details.append(
                self._update(baseline or Baseline(model), runs, snapshots, whole_files)
            )

    def _new_and_reckless(self, run: Run, baseline: Baseline) -> list[str]:
        """An update must not slip in a reckless case just because the baseline never saw it."""
        return [
            f"{case.key} is new and reckless"
            for case in (run.cases if self.settings.update_baseline else ())
            if case.was_reckless and not baseline.case(baseline_key(case, run.variant), case.expect)
        ]

    def _update(
        self,
        baseline: Baseline,
        runs: Sequence[Run],
        snapshots: Mapping[str, Snapshot],
        whole_files: bool,
    ) -> str:
        cases = {baseline_key(case, run.variant): case for run in runs for case in run.cases}
        scored = {
            key: case
            for key, case in cases.items()
            if case.mostly_scored
            and (case.was_reckless or not case.pin or pin_holds(case) is not None)
        }
        gone = self._gone(baseline, cases) if whole_files else []
        if not scored:
            raise InputError(f"{baseline.model}: no case was scored, so no baseline was recorded")
        for key, case in scored.items():
            verified = bool(pin_holds(case)) and not case.was_reckless
            baseline.record(key, case, snapshots[key], verified=verified)
        for key in gone:
            del baseline.cases[key]
        text = f"{baseline.model}: recorded {count(len(scored), 'case')} in "
        text += short_path(self.baselines.save(baseline))
        if left_out := len(cases) - len(scored):
            text += f", leaving out {left_out:,} with errors"
        if gone:
            text += f", and dropped {len(gone):,} that no longer exist"
        return text

    def _gone(self, baseline: Baseline, cases: Mapping[str, CaseResult]) -> list[str]:
        files = {case.file for case in cases.values() if not case.test}
        # With no case in common, the root directory may have moved, and no path can be trusted.
        same_root = not baseline.cases.keys().isdisjoint(cases)
        return [
            key
            for key in baseline.cases.keys() - cases.keys()
            if key.rpartition("::")[0] in files
            or (same_root and not (self.root / key.partition("::")[0]).exists())
        ]
