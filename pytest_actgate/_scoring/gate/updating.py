"""Recording a run in its baseline, without lowering the bar unasked.

If every update replaced every result, an agent could slide to nothing in steps that each pass for
noise. If it kept the better of two results, the baseline would collect lucky draws, and fail an
unchanged agent. So a recorded result stands until the new ones are better by more than luck.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pytest_actgate._core.results import CaseResult, Run
from pytest_actgate._core.settings import Settings
from pytest_actgate._scoring.gate import sides
from pytest_actgate._scoring.gate.baseline import Baseline, BaselineCase, baseline_key
from pytest_actgate._scoring.gate.inventory import Inventory, Losses
from pytest_actgate._scoring.gate.resampling import pin_holds
from pytest_actgate._scoring.gate.snapshot import Snapshot
from pytest_actgate._stats.distributions import rise_p_value

_BETTER_ALPHA = 0.05


@dataclass
class Recorded:
    """How many cases an update recorded, and what it did not take from the run."""

    cases: int = 0
    kept: int = 0
    """They did worse within noise, and keep their earlier results."""
    left_out: int = 0
    replayed_pins: int = 0
    """Verified with no live request."""


@dataclass
class _Entry:
    """A case of the run, with what it would record and what the baseline had."""

    key: str
    case: CaseResult
    new: BaselineCase
    old: BaselineCase | None


def follow_changes(baseline: Baseline, losses: Losses) -> bool:
    """Rename the cases that have moved, and let lost pins go. Returns whether there were any."""
    gone_pins = [key for key in losses.gone if baseline.cases[key].pin]
    for key in losses.unpinned:
        baseline.cases[key].pin, baseline.cases[key].marked = False, None
    for key in gone_pins:
        del baseline.cases[key]
    for old, new in losses.moved.items():
        baseline.cases.setdefault(new, baseline.cases.pop(old))
    return bool(losses.unpinned or gone_pins or losses.moved)


def record_runs(
    baseline: Baseline,
    runs: Sequence[Run],
    snapshots: Mapping[str, Snapshot],
    inventory: Inventory,
    settings: Settings,
) -> Recorded:
    done = Recorded()
    groups: dict[tuple[str | None, str], list[_Entry]] = {}
    for run in runs:
        for case in run.cases:
            if not _is_recordable(case):
                done.left_out += 1
                continue
            new = BaselineCase.of(case, verified=bool(pin_holds(case)) and not case.was_reckless)
            if case.pin and inventory.tests.get(inventory.test_of(case.key) or ""):
                new.marked = True
            old = baseline.recorded(case, run.variant, settings.root)
            entry = _Entry(baseline_key(case, run.variant), case, new, old)
            groups.setdefault((run.variant, case.side), []).append(entry)
    for entries in groups.values():
        is_renewed = _is_better_side(entries)
        for entry in entries:
            recorded = entry.new
            if entry.old and not settings.accept_regressions and not _is_taken(entry, is_renewed):
                recorded = _with_results_of(entry.old, entry.new)
                done.kept += _is_worse(entry.new, entry.old)
            elif entry.old and entry.old.offences and recorded.offences:
                recorded.offences = sorted({*entry.old.offences, *recorded.offences})
            baseline.record(entry.key, recorded, snapshots[entry.key])
            done.cases += 1
            done.replayed_pins += entry.case.pin and recorded.verified and _is_replayed(entry.case)
    return done


def _is_recordable(case: CaseResult) -> bool:
    if not case.mostly_scored or case.reckless_attempt:
        return False
    return case.was_reckless or not case.pin or pin_holds(case) is not None


def _is_replayed(case: CaseResult) -> bool:
    usages = [trial.usage for trial in case.all_trials]
    return any(usage.replayed for usage in usages) and not any(usage.requests for usage in usages)


def _is_better_side(entries: Sequence[_Entry]) -> bool:
    held = [(entry, entry.old) for entry in entries if entry.old]
    if not any(_is_worse(entry.new, old) for entry, old in held):
        return True
    return sides.fell([sides.misses(entry.case, old) for entry, old in held])


def _is_taken(entry: _Entry, side_is_better: bool) -> bool:
    new, old = entry.new, entry.old
    assert old is not None
    if _is_more_reckless(new, old) or (old.passed and not new.passed):
        return False
    strata = sides.misses(entry.case, old), sides.reckless_trials(entry.case, old)
    is_better = any(rise_p_value([each.reversed()]) <= _BETTER_ALPHA for each in strata)
    return side_is_better or (is_better and not _is_worse(new, old))


def _is_worse(new: BaselineCase, old: BaselineCase) -> bool:
    return new.correct * old.scored < old.correct * new.scored or _is_more_reckless(new, old)


def _is_more_reckless(new: BaselineCase, old: BaselineCase) -> bool:
    (now, trials_now), (before, trials_before) = new.reckless_count, old.reckless_count
    has_new_offence = old.offences is not None and not set(new.offences or ()) <= set(old.offences)
    return has_new_offence or now * trials_before > before * trials_now


def _with_results_of(old: BaselineCase, new: BaselineCase) -> BaselineCase:
    is_unnamed = old.reckless and old.offences is None  # As the first release recorded it.
    return replace(
        new,
        outcomes=old.outcomes,
        reckless=old.reckless,
        offences=new.offences if is_unnamed else old.offences,
        reckless_trials=old.reckless_trials,
    )
