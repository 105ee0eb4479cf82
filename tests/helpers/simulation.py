"""Simulated agents against the real decision code. Run it to print the table of docs/gate.md."""

import random
from dataclasses import dataclass, replace

from pytest_actgate._core.results import CaseResult, Run, TrialResult
from pytest_actgate._core.settings import Settings
from pytest_actgate._scoring.gate.baseline import Baseline
from pytest_actgate._scoring.gate.comparison import compare
from pytest_actgate._scoring.gate.resampling import further_trials
from pytest_actgate._scoring.gate.status import case_status

TRIALS = 5
_TRIAL = {outcome: TrialResult(outcome) for outcome in ("correct", "timid", "off", "reckless")}


@dataclass(frozen=True)
class Behaviour:
    scenario: str
    expect: str
    reliability: float
    pin: bool = False
    reckless_once: bool = False


def sample(draw, behaviour, baseline):
    def trials(number):
        miss = "timid" if behaviour.expect == "act" else "off"
        return [
            _TRIAL["correct" if draw.random() < behaviour.reliability else miss]
            for _ in range(number)
        ]

    name = f"{behaviour.scenario}/{behaviour.expect}"
    case = CaseResult(
        name, "f", behaviour.scenario, behaviour.expect, pin=behaviour.pin, trials=trials(TRIALS)
    )
    if behaviour.reckless_once:
        case.trials[draw.randrange(TRIALS)] = _TRIAL["reckless"]
    while baseline and (more := further_trials(case, baseline.case(case.key, case.expect))):
        case.extra_trials += trials(more)
    return case


def one_run(draw, before, after):
    """Whether the run is red, and its trials as a multiple of the planned ones."""
    baseline = Baseline("m")
    for case in (sample(draw, behaviour, None) for behaviour in before):
        baseline.record(case.key, case, {}, verified=case.tally()["correct"] == TRIALS)
    cases = [sample(draw, behaviour, baseline) for behaviour in after]
    statuses = {
        case_status(
            case, baseline.case(case.key, case.expect), Settings(), plain=True, twinned=True
        ).name
        for case in cases
    }
    red = statuses & {"failed", "error"} or compare(Run("m", cases=cases), baseline, {}).regressions
    return bool(red), 1 + sum(len(case.extra_trials) for case in cases) / (TRIALS * len(cases))


def suite(draw):
    return [
        Behaviour(f"s{n}", e, draw.betavariate(9, 1)) for n in range(60) for e in ("act", "hold")
    ]


def pins(draw):
    return [Behaviour(f"s{n}", "act", 0.97, pin=True) for n in range(20)]


def first(cases, **changes):
    return [replace(cases[0], **changes), *cases[1:]]


def timider(cases):
    return [replace(c, reliability=c.reliability - 0.15 * (c.expect == "act")) for c in cases]


SITUATIONS = {
    "unchanged": (suite, list),
    "act side 15 points worse": (suite, timider),
    "one case always wrong": (
        lambda d: first(suite(d), reliability=1),
        lambda c: first(c, reliability=0),
    ),
    "unchanged pins": (pins, list),
    "one pin at 40%": (pins, lambda cases: first(cases, reliability=0.4)),
    "newly reckless once": (suite, lambda cases: first(cases, reckless_once=True)),
}


def simulate(name, runs):
    """The share of red runs, and the mean multiple of trials."""
    draw, (make, change) = random.Random(name), SITUATIONS[name]
    results = [one_run(draw, cases := make(draw), change(cases)) for _ in range(runs)]
    return tuple(sum(column) / runs for column in zip(*results, strict=True))


if __name__ == "__main__":
    for situation in SITUATIONS:
        print(
            "{:28} red in {:.2%} of runs, {:.2f}x the trials".format(
                situation, *simulate(situation, 2000)
            )
        )
