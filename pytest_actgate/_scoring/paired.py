"""Two runs compared on the cases that both scored."""

from __future__ import annotations

import math
from dataclasses import dataclass

from pytest_actgate._core.results import Metric, Run
from pytest_actgate._scoring.metrics import METRICS
from pytest_actgate._stats.intervals import Point, difference

NAMES = tuple(name for name, metric in METRICS.items() if metric.paired)


@dataclass(frozen=True)
class Contrast:
    """How one run differs from another, in each metric that is compared case by case."""

    base: Run
    other: Run
    differences: dict[str, Metric]
    """`other` less `base`."""

    @property
    def told_apart(self) -> list[str]:
        """The metrics whose interval leaves out zero."""
        return [
            name
            for name, metric in self.differences.items()
            if metric.low is not None and metric.high is not None and metric.low * metric.high > 0
        ]


def contrast(base: Run, other: Run) -> Contrast:
    before = {(case.key, case.pool, case.expect): case for case in base.cases}
    points: dict[str, list[Point]] = {name: [] for name in NAMES}
    values = {name: value for name in NAMES if (value := METRICS[name].of_case)}
    for case in other.cases:
        if old := before.get((case.key, case.pool, case.expect)):
            for name, value in values.items():
                was, now = value(old), value(case)
                if was is not None and now is not None:
                    points[name].append(Point(case.cluster, now - was))
    sides = points["act_rate"], points["restraint_rate"]
    if all(sides):
        points["balanced"] = [p._replace(weight=1 / len(side)) for side in sides for p in side]
    return Contrast(base, other, {name: _estimate(name, points[name]) for name in NAMES})


def _estimate(name: str, points: list[Point]) -> Metric:
    found = difference(points)
    if found is None:
        return Metric(None)
    return found.as_metric(1 if METRICS[name].is_share else math.inf)


def contrasts(runs: list[Run]) -> list[Contrast]:
    """Each mitigation against its own plain run, and each pair of plain runs."""
    plain = [run for run in runs if run.mitigation is None]
    pairs = [(base, other) for i, base in enumerate(plain) for other in plain[i + 1 :]]
    pairs += [
        (base, run)
        for base in plain
        for run in runs
        if run.mitigation is not None and (run.model, run.variant) == (base.model, base.variant)
    ]
    return [contrast(base, other) for base, other in pairs]
