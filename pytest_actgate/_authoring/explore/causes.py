"""Finding what changes a verdict when the same trial need not end the same way twice.

Exploration, blame and ablation all work so: screen a suspect cheaply, shrink it to the fewest
changes, and confirm the result on fresh trials, since the earlier ones were picked for missing.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pytest_actgate._core.results import TrialResult
from pytest_actgate._stats.distributions import fisher_drop

Setup = TypeVar("Setup")
"""What one trial is run on: a case with some changes, or a case under an edited prompt."""
Change = TypeVar("Change")

# The chance that one search confirms something false.
ALPHA = 0.02
# How sure a screening must be, either way.
ODDS = 100
_LEAST_CONFIRMING, _MOST_CONFIRMING = 12, 100
_MOST_SCREENING = 40
# A search gives up once half of a batch, or of so many latest trials, are errors.
_LATEST = 8


class CutShort(Exception):
    """Errors, a budget or the search's own limit ended it before it could tell."""


def missed(trial: TrialResult) -> bool:
    return trial.scored and trial.outcome != "correct"


@dataclass(frozen=True)
class Effect:
    """What a search looks for: some kind of trial becoming more common."""

    shows_in: Callable[[TrialResult], bool] = missed
    without: float = 0.1
    """The share of such trials to expect without the cause."""
    with_it: float = 0.8

    def weight(self, shown: bool) -> float:
        """How much one trial speaks for the cause being present, as a log-likelihood ratio."""
        if shown:
            return math.log(self.with_it / self.without)
        return math.log((1 - self.with_it) / (1 - self.without))

    @property
    def confirming_trials(self) -> int:
        """A faint effect takes more."""
        wanted = round(5.5 / (self.with_it - self.without) ** 2)
        return min(max(wanted, _LEAST_CONFIRMING), _MOST_CONFIRMING)


@dataclass(frozen=True)
class Evidence:
    """Fresh, scored trials without a suspected cause and with it."""

    effect: Effect
    without: list[TrialResult]
    with_it: list[TrialResult]

    def unaffected(self) -> tuple[int, int, int, int]:
        """The trials that do not show the effect, and all trials: without, then with."""
        before, after = (
            sum(not self.effect.shows_in(trial) for trial in half)
            for half in (self.without, self.with_it)
        )
        return before, len(self.without), after, len(self.with_it)

    def holds(self, level: float) -> bool:
        return fisher_drop(*self.unaffected()) <= level


class CauseSearch(Generic[Setup]):
    """Runs the trials of one search, and keeps its count of them and its chance of error."""

    def __init__(
        self, sample: Callable[[Sequence[Setup]], list[TrialResult]], most_trials: float = math.inf
    ) -> None:
        self._sample, self._most_trials = sample, most_trials
        self._confirmations = 0
        self._latest: list[TrialResult] = []
        self.trials = 0

    def run(self, setups: Sequence[Setup]) -> list[TrialResult]:
        """A trial of each."""
        if self.trials + len(setups) > self._most_trials:
            raise CutShort(f"it would take more than {self._most_trials:,} trials")
        self.trials += len(setups)
        trials = self._sample(setups) if setups else []
        self._latest = [*self._latest, *trials][-max(len(trials), _LATEST) :]
        lost = [trial for trial in self._latest if not trial.scored]
        if lost and (2 * len(lost) >= len(self._latest) or any(trial.stopped for trial in lost)):
            raise CutShort(lost[-1].reason)
        return trials

    def scored(self, wanted: Sequence[tuple[Setup, int]]) -> list[list[TrialResult]]:
        """Each setup so many times, all side by side. Lost trials are left out."""
        trials = iter(self.run([setup for setup, times in wanted for _ in range(times)]))
        groups = [[next(trials) for _ in range(times)] for _, times in wanted]
        return [[trial for trial in group if trial.scored] for group in groups]

    def screen(self, suspects: Sequence[tuple[Setup, Effect]], odds: float = ODDS) -> list[bool]:
        """Whether each shows its effect, sampled until that is so sure (Wald's sequential test)."""
        bound = math.log(odds)
        weights, spent = [0.0] * len(suspects), [0] * len(suspects)
        while True:
            # As many at once as it takes to reach a bound at the earliest.
            wanted = {
                n: min(
                    math.ceil((bound - weights[n]) / effect.weight(True)),
                    math.ceil((-bound - weights[n]) / effect.weight(False)),
                    _MOST_SCREENING - spent[n],
                )
                for n, (_, effect) in enumerate(suspects)
                if abs(weights[n]) < bound and spent[n] < _MOST_SCREENING
            }
            if not wanted:
                return [weight > 0 for weight in weights]
            groups = self.scored([(suspects[n][0], times) for n, times in wanted.items()])
            for n, trials in zip(wanted, groups, strict=True):
                effect = suspects[n][1]
                weights[n] += sum(effect.weight(effect.shows_in(trial)) for trial in trials)
                spent[n] += wanted[n]

    def shows(self, setup: Setup, effect: Effect) -> bool:
        return self.screen([(setup, effect)])[0]

    def shrink(
        self,
        changes: Sequence[Change],
        setup_with: Callable[[Sequence[Change]], Setup],
        effect: Effect,
    ) -> list[Change]:
        """Drop halves, then quarters and so on, for as long as the rest still shows the effect."""
        kept, size = list(changes), len(changes)
        while size > 1:
            size, start = math.ceil(size / 2), 0
            while start < len(kept):
                rest = kept[:start] + kept[start + size :]
                if rest and self.shows(setup_with(rest), effect):
                    kept = rest
                else:
                    start += size
        return kept

    def confirm(self, without: Setup, with_it: Setup, effect: Effect) -> Evidence | None:
        self._confirmations += 1
        times = effect.confirming_trials
        evidence = Evidence(effect, *self.scored([(without, times), (with_it, times)]))
        # These levels add up to the whole, however many suspects there are.
        level = ALPHA / (self._confirmations * (self._confirmations + 1))
        return evidence if evidence.holds(level) else None
