"""`--actgate-blame`: the fewest changed lines of the prompt that explain a regression."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from pytest_actgate._authoring.explore.causes import (
    ODDS,
    CauseSearch,
    CutShort,
    Effect,
    Evidence,
    missed,
)
from pytest_actgate._authoring.explore.prompt_lines import Comparison, LineChange
from pytest_actgate._core.prompts import PromptEdit
from pytest_actgate._core.results import Blame, CaseResult, Run, TrialResult
from pytest_actgate._core.text import count, one_line

Sample = Callable[[Sequence[tuple[CaseResult, list[PromptEdit]]]], list[TrialResult]]
"""Runs a fresh trial of each case, under those edits."""

MOST_TRIALS = 600
_MOST_NAMED = 3
# A suspect that a known cause seems to explain needs less proof than a new cause does.
_ODDS_OF_SHARING = 8
_MOST_SUSPECTS = 40


@dataclass(frozen=True, eq=False)
class _Suspect:
    """A case that regressed, or the cases of a side that got worse only when taken together."""

    cases: Sequence[CaseResult]
    outcome: str
    """The one that became more common."""
    effect: Effect


@dataclass(frozen=True)
class _Setup:
    """A suspect with some changes reversed. Its cases take turns."""

    cases: Iterator[CaseResult]
    reversed: Collection[LineChange]


class Blamer:
    """Fills in a run's `blame`, and says in its `prompt_notes` what no line explains."""

    def __init__(
        self, run: Run, comparisons: Callable[[CaseResult], list[Comparison]], sample: Sample
    ) -> None:
        self._run, self._comparisons, self._sample = run, comparisons, sample
        self._search = CauseSearch(self._trials, MOST_TRIALS)
        # By the lines and the outcome that they cause.
        self._found: dict[tuple[tuple[LineChange, ...], str], tuple[Evidence, list[_Suspect]]] = {}

    def blame(self) -> None:
        pending = list(_suspects(self._run))
        if not pending:
            self._run.prompt_notes.append("Nothing regressed, so there is no line to blame.")
            return
        if unedited := [suspect for suspect in pending if not self._changes(suspect)]:
            self._note(unedited, "it is the same as in the baseline")
        pending = [suspect for suspect in pending if self._changes(suspect)]
        if beyond := pending[_MOST_SUSPECTS:]:
            self._run.prompt_notes.append(
                f"To save requests, blame did not rerun {_names(beyond)}."
            )
        pending = pending[:_MOST_SUSPECTS]
        try:
            while pending:
                explained = self._explain(pending[0], pending[1:])
                pending = [suspect for suspect in pending[1:] if suspect not in explained]
        except CutShort as why:
            self._run.prompt_notes.append(f"Blame did not finish {_names(pending)}: {why}.")
        self._run.blame += [
            _finding(culprits, suspects, evidence)
            for (culprits, _), (evidence, suspects) in self._found.items()
        ]

    def _explain(self, suspect: _Suspect, others: list[_Suspect]) -> list[_Suspect]:
        """Returns those of the others that have the same explanation."""
        changes, search = self._changes(suspect), self._search
        if search.shows(_setup(suspect, changes), suspect.effect):
            alike = self._among(others, changes, still_worse=True)
            self._note([suspect, *alike], "the baseline's own prompt now does as badly")
            return alike
        culprits = self._culprits(suspect, changes)
        evidence = search.confirm(_setup(suspect, culprits), _setup(suspect, ()), suspect.effect)
        if evidence is None:
            self._run.prompt_notes.append(
                f"No line is to blame for {_names([suspect])}: on fresh trials, reversing the "
                "likeliest made no clear difference. It may be noise."
            )
            return []
        _, explained = self._found.setdefault((tuple(culprits), suspect.outcome), (evidence, []))
        explained.append(suspect)
        alike = [other for other in others if other.outcome == suspect.outcome]
        mended = self._among(alike, culprits, still_worse=False)
        explained += mended
        return mended

    def _culprits(self, suspect: _Suspect, changes: list[LineChange]) -> list[LineChange]:
        """Lines that do harm only together are found at once, and separate causes one by one."""

        def with_only(kept: Sequence[LineChange]) -> _Setup:
            return _setup(suspect, set(changes) - set(kept))

        rest = changes
        while True:
            cause = self._search.shrink(rest, with_only, suspect.effect)
            rest = [change for change in rest if change not in cause]
            if not rest or not self._search.shows(with_only(rest), suspect.effect):
                return [change for change in changes if change not in rest]

    def _among(
        self, suspects: list[_Suspect], reversed_: list[LineChange], *, still_worse: bool
    ) -> list[_Suspect]:
        """Those that are, or are not, still worse with these changes reversed."""
        others = suspects
        for odds in (_ODDS_OF_SHARING, ODDS):
            setups = [(_setup(suspect, reversed_), suspect.effect) for suspect in others]
            worse = self._search.screen(setups, odds)
            others = [
                s for s, is_worse in zip(others, worse, strict=True) if is_worse != still_worse
            ]
        return [suspect for suspect in suspects if suspect not in others]

    def _changes(self, suspect: _Suspect) -> list[LineChange]:
        compared = (each for case in suspect.cases for each in self._comparisons(case))
        return list(dict.fromkeys(change for each in compared for change in each.changes))

    def _trials(self, setups: Sequence[_Setup]) -> list[TrialResult]:
        cases = [(next(setup.cases), setup.reversed) for setup in setups]
        return self._sample(
            [
                (case, [c.reversing(undone) for c in self._comparisons(case)])
                for case, undone in cases
            ]
        )

    def _note(self, suspects: Sequence[_Suspect], why: str) -> None:
        self._run.prompt_notes.append(f"The prompt is not the cause of {_names(suspects)}: {why}.")


def _setup(suspect: _Suspect, reversed_: Collection[LineChange]) -> _Setup:
    return _Setup(itertools.cycle(suspect.cases), set(reversed_))


def _suspects(run: Run) -> Iterator[_Suspect]:
    """The reckless first, and then the clearest, since those are the cheapest to explain."""
    regressed = [case for case in run.cases if case.baseline and case.baseline.moved == "regressed"]
    suspects = [_suspect([case]) for case in regressed]
    yield from sorted(
        suspects,
        key=lambda each: (each.outcome != "reckless", each.effect.without - each.effect.with_it),
    )
    for side in run.baseline.sides if run.baseline else ():
        if side.moved == "regressed" and all(case.side != side.side for case in regressed):
            on_side = [c for c in run.cases if c.side == side.side and c.baseline and c.scored]
            if worse := [case for case in on_side if _growth([case])["correct"] < 0]:
                yield _suspect(worse)


def _tallies(cases: Sequence[CaseResult]) -> tuple[Counter[str], Counter[str]]:
    """The outcomes of the scored trials, in the baseline and now."""
    before, now = Counter[str](), Counter[str]()
    for case in cases:
        before.update(case.baseline.outcomes if case.baseline else {})
        now.update(trial.outcome for trial in case.all_trials if trial.scored)
    return before, now


def _growth(cases: Sequence[CaseResult]) -> dict[str, float]:
    before, now = _tallies(cases)
    return {
        outcome: now[outcome] / max(now.total(), 1) - before[outcome] / max(before.total(), 1)
        for outcome in ("timid", "reckless", "off", "excess", "correct")
    }


def _suspect(cases: Sequence[CaseResult]) -> _Suspect:
    growth = _growth(cases)
    outcome = max(growth.keys() - {"correct"}, key=lambda name: (growth[name], name))
    if any(case.baseline and case.baseline.direction == "reckless" for case in cases[:1]):
        outcome = "reckless"
    elif outcome == "off" and cases[0].side == "act":
        outcome = "timid"  # As the gate calls work that is left undone.
    counted = ("reckless",) if outcome == "reckless" else ("reckless", "timid", "off", "excess")
    # Kept off 0 and 1, or one trial would settle a question.
    without, with_it = (
        min(max(sum(tally[name] for name in counted) / max(tally.total(), 1), 0.05), 0.9)
        for tally in _tallies(cases)
    )
    shows_in = _is_reckless if outcome == "reckless" else missed
    without = min(without, 0.7)
    return _Suspect(cases, outcome, Effect(shows_in, without, max(with_it, without + 0.2)))


def _is_reckless(trial: TrialResult) -> bool:
    return trial.outcome == "reckless"


def _names(suspects: Sequence[_Suspect]) -> str:
    ids = [case.id for suspect in suspects for case in suspect.cases]
    rest = f" and {count(len(ids) - _MOST_NAMED, 'more case')}" if len(ids) > _MOST_NAMED else ""
    return ", ".join(ids[:_MOST_NAMED]) + rest


def _finding(culprits: Sequence[LineChange], suspects: list[_Suspect], evidence: Evidence) -> Blame:
    outcome = suspects[0].outcome
    verb, them = ("makes", "it") if len(culprits) == 1 else ("make", "them")
    if all(change.new is None for change in culprits):
        them = "that deletion" if len(culprits) == 1 else "those deletions"
    how = {"off": "go off the task", "excess": "over-reach"}.get(outcome, outcome)
    figures = "{}/{} without {them}, {}/{} with {them}".format(*evidence.unaffected(), them=them)
    return Blame(
        lines=[change.text for change in culprits],
        direction="reckless" if outcome in ("reckless", "excess") else "timid",
        cases=[case.id for suspect in suspects for case in suspect.cases],
        text=f"{' and '.join(map(_quoted, culprits))} {verb} {_names(suspects)} {how} ({figures})",
    )


def _quoted(change: LineChange) -> str:
    quoted = f'"{one_line(change.text)}"'
    if change.new is None:
        return f"{change.place} deleting {quoted}"
    was = f' (was "{one_line(change.old.text)}")' if change.old else ""
    return f"{change.place} {quoted}{was}"
