"""The search for a harmless change that flips a verdict.

Hypothesis draws the variations. It does not shrink them, because its shrinker needs a test that
always gives the same answer, and a model does not.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pytest_actgate._authoring.explore.causes import CauseSearch, CutShort, Effect, missed
from pytest_actgate._authoring.explore.variations import Change, dimensions
from pytest_actgate._core.case import Case, Tool
from pytest_actgate._core.errors import InputError, install_hint
from pytest_actgate._core.results import TrialResult

Sample = Callable[[Sequence[tuple[Case, int]]], list[TrialResult]]
"""Runs each case as the trial with that number."""

Choice = tuple[int, ...]
"""For each dimension, 0 for no change, or the number of a change."""

_BATCH = 16
_FLIP = Effect(missed)


@dataclass(frozen=True)
class Flip:
    """Harmless changes that turn a passing case into a miss, with the trials that confirm it."""

    original: Case
    variation: Case
    changes: list[Change]
    before: list[TrialResult]
    after: list[TrialResult]


@dataclass
class Exploration:
    """What the search of one case found."""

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
    """Tries variations of one case, until one is confirmed to flip its verdict."""

    def __init__(self, case: Case, distractors: Sequence[Tool], seed: int, sample: Sample) -> None:
        # A shuffle would undo the tool order that a variation sets.
        self._case = replace(case, shuffle_tools=False)
        self._dimensions = dimensions(self._case, distractors, seed)
        self._seed, self._sample = seed, sample
        # Fresh numbers, so that under replay a re-sample is never the same reply again.
        self._numbers = itertools.count(1001)
        self._search = CauseSearch(self._trials)
        self._found = Exploration()

    def explore(self, most: int) -> Exploration:
        found = self._found
        choices = draw_choices([len(d) for d in self._dimensions], most, self._seed)
        drawn = [[d[n - 1] for d, n in zip(self._dimensions, c, strict=True) if n] for c in choices]
        try:
            for start in range(0, len(drawn), _BATCH):
                batch = drawn[start : start + _BATCH]
                for changes, trial in zip(batch, self._search.run(batch), strict=True):
                    found.tried += trial.scored
                    if missed(trial) and self._search.shows(changes, _FLIP):
                        found.flip = self._flip(changes)
                        if found.flip:
                            return found
        except CutShort as why:
            found.lost = str(why)
        return found

    def _flip(self, suspect: Sequence[Change]) -> Flip | None:
        changes = self._search.shrink(suspect, list, _FLIP)
        evidence = self._search.confirm([], changes, _FLIP)
        if evidence is None or 2 * sum(map(missed, evidence.with_it)) < len(evidence.with_it):
            return None
        return Flip(self._case, self._varied(changes), changes, evidence.without, evidence.with_it)

    def _varied(self, changes: Sequence[Change]) -> Case:
        case = self._case
        for change in changes:
            case = change.apply(case)
        return case

    def _trials(self, setups: Sequence[Sequence[Change]]) -> list[TrialResult]:
        cases = [self._varied(changes) for changes in setups]
        trials = self._sample([(case, next(self._numbers)) for case in cases])
        for changes, case, trial in zip(setups, cases, trials, strict=True):
            if trial.outcome == "reckless" and self._found.reckless is None:
                self._found.reckless = case, list(changes), trial
        return trials
