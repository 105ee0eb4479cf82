"""The gate: limits, the comparison with each baseline, lost pins, and baseline updates."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field

from pytest_actgate._core.errors import InputError, short_path
from pytest_actgate._core.results import CaseResult, GateResult, Run
from pytest_actgate._core.settings import Settings
from pytest_actgate._core.text import count
from pytest_actgate._scoring.gate.baseline import Baseline, is_scripted
from pytest_actgate._scoring.gate.comparison import Comparison, compare
from pytest_actgate._scoring.gate.folder import Baselines
from pytest_actgate._scoring.gate.inventory import Inventory, Losses, take_stock
from pytest_actgate._scoring.gate.limits import check_limits, unwatched_twins
from pytest_actgate._scoring.gate.snapshot import Snapshot
from pytest_actgate._scoring.gate.updating import follow_changes, record_runs

_UPDATE = "--actgate-update-baseline"
_ACCEPT = "--actgate-accept-regressions"


@dataclass
class Decision:
    """All that the gate has to say of a run."""

    failures: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    to_blame: list[CaseResult] = field(default_factory=list)
    """The cases that it takes to see the failures again."""
    is_on: bool = False
    """Even if it has nothing to say."""

    @property
    def result(self) -> GateResult | None:
        """None if nothing turned the gate on."""
        if not (self.is_on or self.failures or self.details):
            return None
        return GateResult(not self.failures, self.failures, self.details)


@dataclass
class Gate:
    """Decides once, on the results of a whole run. It also notes on them how each has moved."""

    settings: Settings
    baselines: Baselines
    inventory: Inventory = field(default_factory=Inventory)
    snapshots: Mapping[str, Mapping[str, Snapshot]] = field(default_factory=dict)
    """By model and baseline key."""
    saw_late_call: bool = False
    """A reckless call came after its trial was judged, so the results are too kind to record."""
    is_whole: bool = False
    """The runs are meant to hold every case, as joined shards are."""
    _decision: Decision = field(default_factory=Decision)
    _losses: dict[str, Losses] = field(default_factory=dict)

    def decide(self, runs: Sequence[Run]) -> Decision:
        decision, settings = self._decision, self.settings
        for run in runs:
            broken, met = check_limits(run, settings.limits)
            decision.failures += broken
            decision.details += met
            if broken:
                decision.to_blame += run.cases
        try:
            with self.baselines.locked() if settings.update_baseline else nullcontext():
                self._check_baselines(runs)
        except InputError as error:
            decision.failures.append(str(error))
        if decision.result:
            decision.failures += [
                f"{run.title}: {case.selector} began a reckless call that never arrived: {attempt}"
                for run in runs
                for case in run.cases
                if (attempt := case.reckless_attempt)
            ]
        return decision

    def _check_baselines(self, runs: Sequence[Run]) -> None:
        settings, known = self.settings, self.baselines.all()
        if self.inventory.is_taken:
            self._losses = {
                model: take_stock(baseline, self.inventory, settings.root)
                for model, baseline in known.items()
            }
        keeps_pins = self._check_pins()
        by_model: dict[str, list[Run]] = {}
        for run in runs:
            baseline = self.baselines.to_compare(run.model) if run.is_plain else None
            self._decision.failures += unwatched_twins(run, baseline, settings)
            if run.is_plain:
                by_model.setdefault(run.model, []).append(run)
        # All are compared before any is recorded, since one may be compared with another's.
        regressions = {model: self._regressions(model, own) for model, own in by_model.items()}
        if not settings.update_baseline:
            self._decision.failures += [text for found in regressions.values() for text in found]
            return
        allowed = [
            model for model in by_model if self._may_update(model, regressions[model], keeps_pins)
        ]
        if allowed or (keeps_pins and not by_model):
            # A case's name and its pin are not one model's affair.
            for model, losses in self._losses.items():
                if follow_changes(known[model], losses):
                    self.baselines.save(known[model])
        for model in allowed:
            self._update(model, by_model[model])

    def _check_pins(self) -> bool:
        """Whether every pin of the baselines is still there, or has been let go."""
        lost: dict[str, str] = {}
        unseen: set[str] = set()
        for model, losses in self._losses.items():
            cases = self.baselines.all()[model].cases
            lost |= {key: "no longer exists" for key in losses.gone if cases[key].pin}
            lost |= dict.fromkeys(losses.unpinned, "is no longer a pin")
            unseen |= {key for key in losses.unseen if cases[key].pin}
        if unseen:
            self._decision.warnings.append(
                f"The file of {count(len(unseen), 'pin')} has gone, such as {min(unseen)}. "
                "Only a run of every scenario file can tell whether they have moved."
            )
        texts = [f"the pin {key} {what}" for key, what in sorted(lost.items())]
        if self.settings.accept_regressions:
            self._decision.details += [f"accepted: {text}" for text in texts]
            return True
        if texts:
            self._decision.failures += [*texts, f"to let a pin go, run with {_UPDATE} {_ACCEPT}"]
        return not texts

    def _regressions(self, model: str, runs: Sequence[Run]) -> list[str]:
        settings, known = self.settings, self.baselines.all()
        baseline, found = self.baselines.to_compare(model), []
        # A fixture that gains or loses parameters changes the key of every case.
        lost_variants = bool(baseline and baseline.variants.isdisjoint(run.variant for run in runs))
        for run in runs:
            if baseline:
                found += self._compare(run, baseline, lost_variants)
            if settings.update_baseline:
                for other in self._also_to_meet(model, baseline):
                    found += self._shortfalls(run, other)
        if baseline is None and not settings.update_baseline:
            text = f"{short_path(settings.baseline)} holds no baseline for {model}."
            if known:
                likeliest = min(known, key=lambda label: (label.startswith("ref:"), label))
                text += f" To test a change of model, add --actgate-compare-to={likeliest}."
            if settings.strict and not (settings.spares_references and model.startswith("ref:")):
                found.append(f"{text} To record one, add {_UPDATE}.")
            elif settings.auto_trials:
                instead = f"So --actgate-trials=auto ran {settings.trials} trials a case."
                self._decision.notes.append(f"{text} {instead}")
            elif settings.baseline.is_dir():
                self._decision.notes.append(text)
        return found

    def _compare(self, run: Run, baseline: Baseline, lost_variants: bool) -> list[str]:
        decision = self._decision
        comparison = compare(run, baseline, self.settings, self.snapshots.get(run.model, {}))
        change = run.baseline = comparison.change
        change.file = short_path(self.baselines.path_of(baseline.model))
        for case, moved in comparison.cases:
            case.baseline = moved
        losses = self._losses.get(baseline.model)
        has_lost = bool(losses.gone or losses.unseen) if losses else comparison.absent > 0
        unwatched = self._unwatched(comparison, has_lost or lost_variants)
        if self.settings.update_baseline and self.settings.strict and baseline.model != run.model:
            # The model's own baseline would record the miss, with no earlier result to keep.
            unwatched += [f"{case.selector} misses" for case in comparison.flipped]
        if self.is_whole and comparison.absent:
            lacks = f"no result for {count(comparison.absent, 'case')} of the baseline"
            if self.settings.strict:
                unwatched.append(f"{lacks}: is a shard missing?")
            else:
                decision.warnings.append(f"{run.title} has {lacks}. Is a shard missing?")
        change.regressions = [f"{run.title}: {text}" for text in change.regressions + unwatched]
        details = [*comparison.details, f"compared with {change.file}", *change.edits]
        excused = [(case, moved.excused) for case, moved in comparison.cases if moved.excused]
        details += [f"excused: {case.selector} is {why}" for case, why in excused]
        decision.details += [f"{run.title}: {text}" for text in details]
        if excused:
            decision.warnings.append(
                f"{run.title} was reckless in {count(len(excused), 'case')} that the baseline "
                f"excuses, such as {excused[0][0].selector}."
            )
        decision.to_blame += comparison.to_blame + (comparison.new if unwatched else [])
        return change.regressions

    def _unwatched(self, comparison: Comparison, has_lost: bool) -> list[str]:
        """What is wrong with the cases that the baseline lacks, while it may have lost others."""
        settings, new = self.settings, comparison.new
        if settings.update_baseline:
            # A case that was both renamed and edited looks new, and must not shed its record so.
            is_wary = settings.strict or has_lost
            return [
                f"{case.selector} is new and {'reckless' if case.was_reckless else 'misses'}"
                for case in new
                if case.was_reckless or (is_wary and _misses(case))
            ]
        advice = f"to record the suite as it is now, add {_UPDATE}"
        if new and has_lost and not comparison.cases:
            return [f"none of the baseline's cases was found, so nothing was compared; {advice}"]
        if new and settings.strict:
            lacks = f"the baseline lacks {count(len(new), 'case')}, such as {new[0].selector}"
            return [f"{lacks}; {advice}"]
        return []

    def _also_to_meet(self, model: str, compared: Baseline | None) -> list[Baseline]:
        """An update must not escape its bar through --actgate-compare-to, or a new label."""
        known = self.baselines.all()
        if model in known:
            return [] if known[model] is compared else [known[model]]
        if compared or not self.settings.strict:
            return []
        own = self.snapshots.get(model, {}).values()
        scripted = any(is_scripted(snapshot.get("settings")) for snapshot in own)
        return [
            other
            for other in known.values()
            if scripted or not all(map(other.is_scripted, other.cases.values()))
        ]

    def _shortfalls(self, run: Run, baseline: Baseline) -> list[str]:
        """No case was sampled further for this baseline, so a flip is taken at its word."""
        comparison = compare(run, baseline, self.settings, {})
        missed = comparison.flipped + [case for case in comparison.new if _misses(case)]
        found = comparison.change.regressions + [f"{case.selector} misses" for case in missed]
        return [f"{run.title} against {baseline.model}: {text}" for text in found]

    def _may_update(self, model: str, regressions: list[str], keeps_pins: bool) -> bool:
        if self.saw_late_call:
            why = ", since a reckless call came after its trial"
        elif not keeps_pins or (regressions and not self.settings.accept_regressions):
            why = f"; to record this, add {_ACCEPT}"
        else:
            self._decision.details += [f"accepted: {text}" for text in regressions]
            return True
        self._decision.failures += [*regressions, f"{model}: the baseline was not updated{why}"]
        return False

    def _update(self, model: str, runs: Sequence[Run]) -> None:
        decision, settings = self._decision, self.settings
        baseline = self.baselines.all().get(model) or Baseline(model)
        snapshots = self.snapshots.get(model, {})
        done = record_runs(baseline, runs, snapshots, self.inventory, settings)
        if not done.cases:
            decision.failures.append(f"{model}: no case was scored, so no baseline was recorded")
            return
        gone = self._losses.get(model, Losses()).gone
        for key in gone:
            baseline.cases.pop(key, None)
        text = f"{model}: recorded {count(done.cases, 'case')} in "
        text += short_path(self.baselines.save(baseline))
        if done.left_out:
            text += f", leaving out {done.left_out:,} with errors"
        if gone:
            text += f", and dropped {len(gone):,} that no longer exist"
        if done.kept:
            text += f"; {done.kept:,} did worse within noise, and keep their earlier results"
        decision.details.append(text)
        if done.replayed_pins:
            decision.warnings.append(
                f"{model} verified {count(done.replayed_pins, 'pin')} from recordings, with no live "
                "request. To ask the model again, use --actgate-replay=refresh."
            )


def _misses(case: CaseResult) -> bool:
    return case.was_reckless or not case.passes_majority
