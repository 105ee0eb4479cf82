"""What a blind policy could score by luck, on a suite of this size and shape.

A set of cases is an integer with a bit for each, which keeps a thousand reshuffles quick.
"""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from pytest_actgate._core.case import Case

# Five policies are tried, so a suite without shortcuts is accused at most one time in twenty.
_LEVEL = 0.01


def bits(indexes: Iterable[int]) -> int:
    return sum(1 << index for index in indexes)


@dataclass(frozen=True)
class Sides:
    """Which cases are on the act side. The others are on the restraint side."""

    act: int
    size: int
    scenarios: Sequence[Sequence[int]]

    @classmethod
    def of(cls, cases: Sequence[Case]) -> Self:
        scenarios: dict[object, list[int]] = {}
        for index, case in enumerate(cases):
            scenarios.setdefault((case.path, case.scenario), []).append(index)
        act = bits(index for index, case in enumerate(cases) if case.side == "act")
        return cls(act, len(cases), list(scenarios.values()))

    @property
    def counts(self) -> tuple[int, int]:
        acts = self.act.bit_count()
        return acts, self.size - acts

    def is_act(self, index: int) -> bool:
        return bool(self.act >> index & 1)

    def balanced(self, acted_on: Iterable[int]) -> list[float]:
        """For each set of cases, the score of acting on these and no others."""
        act, (acts, restraints) = self.act, self.counts
        both = 0.5 / acts + 0.5 / restraints
        return [
            0.5 + (cases & act).bit_count() * both - cases.bit_count() * 0.5 / restraints
            for cases in acted_on
        ]

    def reshuffled(self) -> Iterator[Sides]:
        """Endless suites in which the sides have nothing to do with the text.

        Each scenario takes the sides of another, in a new order. So twins stay twins, and cases
        that share a scenario and a side do not count as separate evidence.
        """
        draw = random.Random(0)
        hands = [[self.is_act(index) for index in scenario] for scenario in self.scenarios]
        while True:
            draw.shuffle(hands)
            act = 0
            for scenario, hand in zip(self.scenarios, hands, strict=True):
                draw.shuffle(hand)
                act |= bits(i for place, i in enumerate(scenario) if hand[place % len(hand)])
            if 0 < act.bit_count() < self.size:
                yield Sides(act, self.size, self.scenarios)


def coin_tosses(gains: Sequence[float]) -> Iterator[float]:
    """Endless scores of a policy whose gain over 0.5 in each scenario could as well be a loss."""
    draw = random.Random(0)
    while True:
        yield 0.5 + sum(gain if draw.random() < 0.5 else -gain for gain in gains)


def beats_chance(score: float, by_chance: Iterator[float], draws: int = 999) -> bool:
    """A permutation test, which stops as soon as it is lost."""
    spare = round(_LEVEL * (draws + 1)) - 1
    for _ in range(draws):
        spare -= next(by_chance) >= score - 1e-9
        if spare < 0:
            return False
    return True
