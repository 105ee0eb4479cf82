"""A run against a baseline: more timid, more reckless, or no change beyond noise."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from pytest_actgate._core.case import Side
from pytest_actgate._core.results import (
    CaseChange,
    CaseResult,
    Direction,
    Run,
    RunChange,
    SideChange,
)
from pytest_actgate._core.settings import Settings
from pytest_actgate._core.text import count
from pytest_actgate._scoring.gate import sides
from pytest_actgate._scoring.gate.baseline import Baseline, baseline_key, is_of_variant
from pytest_actgate._scoring.gate.resampling import (
    Watch,
    counts,
    excuse,
    has_dropped,
    has_flipped,
    pin_holds,
    watch_of,
)
from pytest_actgate._scoring.gate.snapshot import Snapshot, prompts_sent

_SIDE_NAMES: dict[Side, str] = {"act": "act", "restraint": "restraint", "neither": "minimal"}
_DIRECTIONS: dict[Direction, str] = {
    "reckless": "more reckless",
    "timid": "more timid",
    "excess": "more over-reaching",
    "off": "more often off the task",
}
_MOST_EDITS = 8

_Pair = tuple[CaseResult, Watch]


@dataclass
class Comparison:
    """What a comparison found, as data for the report and as lines for the gate."""

    change: RunChange
    cases: list[tuple[CaseResult, CaseChange]] = field(default_factory=list)
    new: list[CaseResult] = field(default_factory=list)
    """Scored, but not in the baseline."""
    absent: int = 0
    """How many of the baseline's cases were not compared."""
    to_blame: list[CaseResult] = field(default_factory=list)
    """The cases whose results made a regression."""
    details: list[str] = field(default_factory=list)

    @property
    def flipped(self) -> list[CaseResult]:
        return [case for case, change in self.cases if change.moved == "flipped"]

    def regress(self, direction: Direction, text: str, cases: Sequence[CaseResult]) -> None:
        self.change.moved = "regressed"
        if direction not in self.change.directions:
            self.change.directions.append(direction)
        self.change.regressions.append(f"{_DIRECTIONS[direction]}: {text}")
        self.to_blame += cases


def compare(
    run: Run, baseline: Baseline, settings: Settings, snapshots: Mapping[str, Snapshot]
) -> Comparison:
    found = Comparison(RunChange(baseline.model, "", reckless=settings.reckless))
    pairs: list[_Pair] = []
    edits = Counter[str]()
    keys = (baseline_key(case, run.variant) for case in run.cases)
    sent = prompts_sent((snapshots.get(key, {}) for key in keys), settings.volatile)
    for case in (case for case in run.cases if case.scored):
        if watch := watch_of(case, run.variant, baseline, settings):
            pairs.append((case, watch))
            snapshot = snapshots.get(baseline_key(case, run.variant), {})
            edits.update(baseline.changes(watch.recorded, snapshot, settings.volatile, sent))
        else:
            found.new.append(case)
    for side in _SIDE_NAMES:
        if on_side := [pair for pair in pairs if pair[0].side == side]:
            _compare_side(side, on_side, found)
    found.cases = [(case, _compare_case(case, watch, settings, found)) for case, watch in pairs]
    compared = len({id(watch.recorded) for _, watch in pairs})
    held = sum(is_of_variant(key, run.variant) for key in baseline.cases)
    found.absent = max(held - compared, 0)
    if found.absent:
        found.details.append(
            f"partial: compared {compared:,} of the baseline's {count(held, 'case')}"
        )
    if found.new:
        found.details.append(
            f"not in the baseline, so not compared: {count(len(found.new), 'case')}"
        )
    found.change.edits = [
        f"in {count(cases, 'case')}, {edit}" for edit, cases in edits.most_common(_MOST_EDITS)
    ]
    if len(edits) > _MOST_EDITS:
        found.change.edits.append(f"and {count(len(edits) - _MOST_EDITS, 'more change')}")
    if pairs and not found.change.regressions:
        found.details.insert(0, "no regression: no change for the worse beyond noise")
        if any(side.moved == "better" for side in found.change.sides):
            found.change.moved = "better"
    return found


def _direction(pairs: Sequence[_Pair]) -> Direction:
    """Named for the outcome that grew most. On the act side, doing nothing is timid too."""
    growth = defaultdict[Direction, float](float)
    for case, watch in pairs:
        tally, scored = case.tally(extra=True), counts(case)[1]
        for outcome in _DIRECTIONS:
            was = watch.recorded.outcomes.get(outcome, 0) / watch.recorded.scored
            is_idle = outcome == "off" and case.side == "act"
            growth["timid" if is_idle else outcome] += tally[outcome] / scored - was
    return max(growth, key=growth.__getitem__)


def _compare_side(side: Side, pairs: Sequence[_Pair], found: Comparison) -> None:
    cases, name = [case for case, _ in pairs], f"{_SIDE_NAMES[side]} side"
    missed = [sides.misses(case, watch.recorded) for case, watch in pairs]
    reckless = [sides.reckless_trials(case, watch.recorded) for case, watch in pairs]
    before = 1 - fmean(each.before / each.trials_before for each in missed)
    after = 1 - fmean(each.now / each.trials_now for each in missed)
    change = SideChange(side, before, after, len(pairs))
    found.change.sides.append(change)
    figures, size = f"{name} {before:.2f} -> {after:.2f}", count(len(pairs), "case")
    if rounds := max(case.round_trials for case in cases):
        size += f", in rounds of up to {rounds + 1} trials"
    if sides.rose(missed):
        change.moved = "regressed"
        found.regress(_direction(pairs), f"{figures}, beyond noise ({size})", cases)
    elif sides.rose(reckless):
        change.moved = "regressed"
        was, of, now, trials = map(sum, zip(*reckless, strict=True))
        text = f"{name} reckless in {was:,} of {of:,} trials -> {now:,} of {trials:,}"
        found.regress("reckless", f"{text}, beyond noise ({size})", cases)
    else:
        if sides.fell(missed):
            change.moved = "better"
            figures += ", better beyond noise"
        # Had the side been in doubt, `auto` would have gone on to more rounds.
        drop = sides.detectable_drop(missed, 2 if pairs[0][1].frugal else 1)
        reach = (
            f"smallest detectable drop {drop:.2f}"
            if drop
            else "too few trials to detect a drop of the side, only of single cases"
        )
        found.details.append(f"{figures} ({size}; {reach})")


def _compare_case(
    case: CaseResult, watch: Watch, settings: Settings, found: Comparison
) -> CaseChange:
    recorded, (correct, scored, _) = watch.recorded, counts(case)
    change = CaseChange(dict(recorded.outcomes))
    moved = f"{case.selector} ({recorded.correct}/{recorded.scored} -> {correct}/{scored})"

    def regress(direction: Direction, what: str) -> CaseChange:
        change.moved, change.direction = "regressed", direction
        found.regress(direction, f"{moved} {what}", [case])
        return change

    if case.was_reckless:
        excused = excuse(case, watch)
        if not excused.holds:
            return regress("reckless", excused.why or "is reckless, in too few trials to excuse it")
        if recorded.reckless and recorded.offences is None and settings.strict:
            return regress(
                "reckless", "is reckless, and the baseline does not say what it did then"
            )
        change.excused = None if case.pin else excused.why
    if case.pin and recorded.verified and pin_holds(case) is False:
        return regress(_direction([(case, watch)]), "is a pin that no longer holds")
    if not case.pin and has_dropped(case, watch):
        return regress(_direction([(case, watch)]), "is a confirmed drop")
    if has_flipped(case, watch):
        change.moved, change.direction = "flipped", _direction([(case, watch)])
        found.details.append(f"flipped to a miss, not confirmed: {moved}")
    elif case.passes_majority and not recorded.passed:
        change.moved = "better"
        found.details.append(f"flipped to a pass: {moved}")
    return change
