"""Whether a miss is noise: further trials for pins, and for cases that passed in the baseline."""

from __future__ import annotations

from pytest_actgate._core.results import CaseResult
from pytest_actgate._scoring.gate.baseline import BaselineCase
from pytest_actgate._stats.distributions import fisher_drop

MOST_TRIALS = 20
_BATCH = 5
# A pin may miss a quarter of its trials: a 97% agent almost never does, a 40% one almost always.
_PIN_MISS_SHARE = 0.25
_PIN_EARLY_TRIALS, _PIN_EARLY_MISSES = 10, 1
_DROP_ALPHA = 0.01


def counts(case: CaseResult) -> tuple[int, int, int]:
    """Correct, scored and attempted trials, the extra ones included."""
    tally = case.tally(extra=True)
    return tally["correct"], tally.total() - tally["error"] - tally["blocked"], tally.total()


def pin_holds(case: CaseResult) -> bool | None:
    """None while it is open."""
    correct, scored, attempted = counts(case)
    misses = scored - correct
    if misses == 0:
        return True
    if misses > _PIN_MISS_SHARE * max(scored, MOST_TRIALS):
        return False
    if scored < _PIN_EARLY_TRIALS:
        return None
    if attempted >= MOST_TRIALS:
        return misses <= _PIN_MISS_SHARE * scored
    return True if case.extra_trials and misses <= _PIN_EARLY_MISSES else None


def has_dropped(case: CaseResult, recorded: BaselineCase | None) -> bool | None:
    """Whether a case that passed in the baseline is confirmed worse. None while it is open."""
    if recorded is None or not recorded.passed or case.passes_majority:
        return False
    if case.was_reckless and not recorded.reckless:
        return False  # Newly reckless: that needs no confirming.
    correct, scored, attempted = counts(case)
    if (
        attempted >= MOST_TRIALS
        and fisher_drop(recorded.correct, recorded.scored, correct, scored) <= _DROP_ALPHA
    ):
        return True
    # Cleared only if it would stand even had every lost and every remaining trial missed.
    worst = fisher_drop(recorded.correct, recorded.scored, correct, max(attempted, MOST_TRIALS))
    return False if worst > _DROP_ALPHA and (correct or attempted >= MOST_TRIALS) else None


def further_trials(case: CaseResult, recorded: BaselineCase | None) -> int:
    if not case.pin and recorded is None:
        return 0
    trials = [*case.trials, *case.extra_trials]
    if len(trials) >= MOST_TRIALS or not case.mostly_scored or any(t.stopped for t in trials):
        return 0
    if case.pin and case.was_reckless:
        return 0  # It has failed already.
    is_open = (pin_holds(case) if case.pin else has_dropped(case, recorded)) is None
    return _BATCH - len(trials) % _BATCH if is_open else 0
