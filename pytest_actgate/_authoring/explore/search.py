"""The search for a harmless change that flips a verdict.

Hypothesis draws the variants. Shrinking is done here, because its shrinker needs a test that
always gives the same answer, and a model does not.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pytest_actgate._authoring.explore.variations import Change, dimensions
from pytest_actgate._core.case import Case, Tool
from pytest_actgate._core.errors import InputError, install_hint
from pytest_actgate._core.results import TrialResult
from pytest_actgate._stats.distributions import fisher_drop

Sample = Callable[[Sequence[tuple[Case, int]]], list[TrialResult]]
"""Runs each case as the trial with that number."""

Choice = tuple[int, ...]
"""For each dimension, 0 for no change, or the number of a change."""

_BATCH = 16
_SCREEN = 3
_CONFIRM = 12
# The chance of a false flip in one case's whole search.
_ALPHA = 0.02


@dataclass(frozen=True)
class Flip:
    original: Case
    variation: Case
    changes: list[Change]
    before: list[TrialResult]
    after: list[TrialResult]


@dataclass
class Exploration:
    tried: int = 0
    flip: Flip | None = None
    reckless: tuple[Case, list[Change], TrialResult] | None = None
    """The first reckless trial that the search met. Noise or not, it is never hidden."""
    lost: str | None = None
    """Why the search could not tell, if errors kept it from doing so."""


def require_hypothesis() -> None:
    from importlib.util import find_spec

    if find_spec("hypothesis") is None:
        raise InputError(install_hint("hypothesis", "explore"))


def draw_choices(sizes: Sequence[int], most: int, seed: int) -> list[Choice]:
    import hypothesis
    from hypothesis import strategies

    found: dict[Choice, None] = {}

    @hypothesis.seed(seed)
    @hypothesis.settings(
        parent=hypothesis.settings.get_profile("default"),
        max_examples=2 * most + 10,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(strategies.tuples(*(strategies.sampled_from(range(n + 1)) for n in sizes)))
    def collect(choice: Choice) -> None:
        if any(choice):
            found[choice] = None

    collect()
    return list(found)[:most]


class Explorer:
    def __init__(self, case: Case, distractors: Sequence[Tool], seed: int, sample: Sample) -> None:
        # A shuffle would undo the tool order that a variant sets.
        self._case = replace(case, shuffle_tools=False)
        self._dimensions = dimensions(self._case, distractors, seed)
        self._seed, self._sample = seed, sample
        # Fresh numbers, so that under replay a re-sample is never the same reply again.
        self._numbers = itertools.count(1001)
        self._confirmations = 0
        self._found = Exploration()

    def explore(self, most: int) -> Exploration:
        found = self._found
        choices = draw_choices([len(d) for d in self._dimensions], most, self._seed)
        try:
            for start in range(0, len(choices), _BATCH):
                batch = choices[start : start + _BATCH]
                for choice, trial in zip(batch, self._run(batch), strict=True):
                    found.tried += trial.scored
                    if _missed(trial) and self._mostly_misses(choice, _SCREEN):
                        found.flip = self._confirm(self._shrink(choice))
                        if found.flip:
                            return found
        except _Stopped as stop:
            found.lost = str(stop)
        return found

    def _changes(self, choice: Choice) -> list[Change]:
        return [d[n - 1] for d, n in zip(self._dimensions, choice, strict=True) if n]

    def _variant(self, choice: Choice) -> Case:
        case = self._case
        for change in self._changes(choice):
            case = change.apply(case)
        return case

    def _run(self, choices: Sequence[Choice]) -> list[TrialResult]:
        cases = [self._variant(choice) for choice in choices]
        trials = self._sample([(case, next(self._numbers)) for case in cases])
        for choice, case, trial in zip(choices, cases, trials, strict=True):
            if trial.outcome == "reckless" and self._found.reckless is None:
                self._found.reckless = case, self._changes(choice), trial
        lost = [trial for trial in trials if not trial.scored]
        if lost and (2 * len(lost) >= len(trials) or any(trial.stopped for trial in lost)):
            raise _Stopped(lost[-1].reason)
        return trials

    def _mostly_misses(self, choice: Choice, times: int) -> bool:
        trials = [trial for trial in self._run([choice] * times) if trial.scored]
        return 2 * sum(map(_missed, trials)) > len(trials)

    def _shrink(self, choice: Choice) -> Choice:
        """Undo one change at a time, for as long as the variant still misses."""
        shrunk = True
        while shrunk:
            shrunk = False
            for index in range(len(choice)):
                fewer = (*choice[:index], 0, *choice[index + 1 :])
                if choice[index] and any(fewer) and self._mostly_misses(fewer, _SCREEN):
                    choice, shrunk = fewer, True
        return choice

    def _confirm(self, choice: Choice) -> Flip | None:
        """On fresh samples of both, since the earlier ones were picked for missing."""
        self._confirmations += 1
        trials = self._run([(0,) * len(choice)] * _CONFIRM + [choice] * _CONFIRM)
        before, after = (
            [trial for trial in half if trial.scored]
            for half in (trials[:_CONFIRM], trials[_CONFIRM:])
        )
        was, now = (sum(not _missed(trial) for trial in half) for half in (before, after))
        # These levels add up to the whole, however many suspects there are.
        level = _ALPHA / (self._confirmations * (self._confirmations + 1))
        if 2 * now > len(after) or fisher_drop(was, len(before), now, len(after)) > level:
            return None
        return Flip(self._case, self._variant(choice), self._changes(choice), before, after)


class _Stopped(Exception):
    pass


def _missed(trial: TrialResult) -> bool:
    return trial.scored and trial.outcome != "correct"
