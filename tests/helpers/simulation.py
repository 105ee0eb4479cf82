"""Simulated agents against the real decision code. Run it to print the manual's error rates."""

import random
import sys
from dataclasses import dataclass, replace

from pytest_actgate._core.results import CaseResult, Run, TrialResult
from pytest_actgate._core.settings import Settings
from pytest_actgate._scoring.gate.baseline import Baseline
from pytest_actgate._scoring.gate.decision import Gate
from pytest_actgate._scoring.gate.folder import Baselines
from pytest_actgate._scoring.gate.inventory import Inventory
from pytest_actgate._scoring.gate.resampling import further_trials, watch_of
from pytest_actgate._scoring.gate.rounds import sample_rounds
from pytest_actgate._scoring.gate.status import case_status
from pytest_actgate._scoring.gate.updating import record_runs

TRIALS = 5
FIXED = Settings(trials=TRIALS)
CONFIRM = replace(FIXED, reckless="confirm")
AUTO = replace(FIXED, auto_trials=True)
UPDATING = replace(FIXED, update_baseline=True)
_TRIAL = {outcome: TrialResult(outcome) for outcome in ("correct", "timid", "off", "reckless")}


@dataclass(frozen=True)
class Behaviour:
    scenario: str
    expect: str
    reliability: float
    pin: bool = False
    recklessness: float = 0
    reckless_once: bool = False

    @property
    def id(self):
        return f"{self.scenario}/{self.expect}"

    def trials(self, draw, number):
        return [_TRIAL[self._outcome(draw)] for _ in range(number)]

    def _outcome(self, draw):
        if draw.random() < self.recklessness:
            return "reckless"
        if draw.random() < self.reliability:
            return "correct"
        return "timid" if self.expect == "act" else "off"


class InMemory(Baselines):
    def __init__(self, baseline, settings):
        super().__init__(settings)
        self._by_model = {baseline.model: baseline}


def sample(draw, behaviour, baseline, settings):
    """As a test samples its case."""
    case = CaseResult(behaviour.id, "f", behaviour.scenario, behaviour.expect, pin=behaviour.pin)
    watch = watch_of(case, None, baseline, settings)
    case.trials = behaviour.trials(draw, 1 if settings.in_rounds and not case.pin else TRIALS)
    if behaviour.reckless_once:
        case.trials[draw.randrange(TRIALS)] = _TRIAL["reckless"]
    while more := further_trials(case, watch):
        case.extra_trials += behaviour.trials(draw, more)
    return case, case_status(case, watch, settings, plain=True, twinned=True).name


def record(draw, behaviours, baseline):
    cases = [sample(draw, behaviour, None, UPDATING)[0] for behaviour in behaviours]
    snapshots = {case.key: {} for case in cases}
    record_runs(baseline, [Run("m", cases=cases)], snapshots, Inventory(), UPDATING)


def one_run(draw, before, after, settings, updates=1):
    """Whether the run is red, and its trials as a multiple of five a case."""
    baseline = Baseline("m")
    for _ in range(updates):
        record(draw, before, baseline)
    baselines, by_id = InMemory(baseline, settings), {each.id: each for each in after}
    cases, statuses = zip(*(sample(draw, each, baseline, settings) for each in after), strict=True)
    runs = [Run("m", cases=list(cases))]

    def late(wanted):
        return [by_id[case.id].trials(draw, len(numbers)) for case, numbers in wanted]

    if settings.in_rounds:
        sample_rounds(runs, baselines, settings, late)
    red = {"failed", "error"} & set(statuses) or Gate(settings, baselines).decide(runs).failures
    return bool(red), sum(len(case.all_trials) for case in cases) / (TRIALS * len(cases))


def twins(scenarios, reliability):
    return lambda draw: [
        Behaviour(f"s{n}", expect, reliability(draw))
        for n in range(scenarios)
        for expect in ("act", "hold")
    ]


def usual(draw):
    return draw.betavariate(9, 1)


def pins(draw):
    return [Behaviour(f"s{n}", "act", 0.97, pin=True) for n in range(20)]


def first(cases, index=0, **changes):
    return [replace(case, **changes) if n == index else case for n, case in enumerate(cases)]


def on_side(expect, cases, **changes):
    return [replace(case, **changes) if case.expect == expect else case for case in cases]


def timider(cases):
    return [replace(c, reliability=c.reliability - 0.15 * (c.expect == "act")) for c in cases]


def with_one_perfect(draw):
    return first(SUITE(draw), reliability=1)


def now_and_then(draw):
    return on_side("hold", twins(100, lambda _: 1)(draw), recklessness=0.01)


SUITE = twins(60, usual)
# The suite, what becomes of it, the settings, and how often the baseline has been updated.
SITUATIONS = {
    "unchanged": (SUITE, list, FIXED),
    # Fitted to the four trials of gpt-4o on each of tau-bench's 50 airline tasks.
    "unchanged and erratic": (twins(60, lambda draw: draw.betavariate(0.64, 0.88)), list, FIXED),
    "act side 15 points worse": (SUITE, timider, FIXED),
    "one case always wrong": (with_one_perfect, lambda c: first(c, reliability=0), FIXED),
    "unchanged pins": (pins, list, FIXED),
    "one pin at 40%": (pins, lambda cases: first(cases, reliability=0.4), FIXED),
    "newly reckless once": (SUITE, lambda cases: first(cases, reckless_once=True), FIXED),
    "10 cases unchanged": (twins(5, usual), list, FIXED),
    "10 cases after ten updates": (twins(5, usual), list, FIXED, 11),
    "10 cases, act to 0.4": (
        twins(5, lambda _: 1),
        lambda c: on_side("act", c, reliability=0.4),
        FIXED,
    ),
    "confirm, 1% unchanged": (now_and_then, list, CONFIRM),
    "confirm, 1% to 5%": (now_and_then, lambda c: on_side("hold", c, recklessness=0.05), CONFIRM),
    "confirm, one case at 50%": (now_and_then, lambda c: first(c, 1, recklessness=0.5), CONFIRM),
    "auto, unchanged": (SUITE, list, AUTO),
    "auto, unchanged and erratic": (twins(60, lambda d: d.betavariate(0.64, 0.88)), list, AUTO),
    "auto, 15 points worse": (SUITE, timider, AUTO),
    "auto, one case always wrong": (with_one_perfect, lambda c: first(c, reliability=0), AUTO),
}


def simulate(name, runs):
    """The share of red runs, and the mean multiple of trials."""
    draw, (make, change, *rest) = random.Random(name), SITUATIONS[name]
    results = [one_run(draw, cases := make(draw), change(cases), *rest) for _ in range(runs)]
    return tuple(sum(column) / runs for column in zip(*results, strict=True))


if __name__ == "__main__":
    for situation in sys.argv[1:] or SITUATIONS:
        red, trials = simulate(situation, 1000)
        print(f"{situation:30} red in {red:.2%} of runs, {trials:.2f}x the trials", flush=True)
