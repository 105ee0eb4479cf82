"""The ways to share calls out among patterns that have a `total`.

Finding the best one is the subset-sum problem. Ways that have reached the same sums are kept once,
so their number stays small unless many calls of different sizes each fit several patterns.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from pytest_actgate._core.case import ANY_NUMBER, Pattern
from pytest_actgate._rules.values import amount

_MOST_WAYS = 1024


@dataclass(frozen=True, slots=True)
class Candidate:
    """A call that fits a pattern with a `total`."""

    index: int
    args: Mapping[str, Any]
    places: tuple[int, ...]
    """Every place that it fits, with a `total` or without."""
    needs_place: bool


@dataclass(frozen=True, slots=True)
class _Tally:
    """What one pattern has taken: how many calls, as far as that matters, and their sums."""

    count: int = 0
    sums: tuple[Decimal, ...] = ()

    def with_call(self, pattern: Pattern, args: Mapping[str, Any]) -> _Tally | None:
        """None if that would go above the total or `times`."""
        before = self.sums or (Decimal(),) * len(pattern.total)
        if self.count == pattern.most:
            return None
        sums = []
        for so_far, (name, span) in zip(before, pattern.total.items(), strict=True):
            sign, low, high = _upwards(span)
            part = sign * _exact(args[name])
            # A part with the wrong sign would make room for one that is too large.
            if so_far + part > high or part < 0 <= low:
                return None
            sums.append(so_far + part)
        is_counted = pattern.most != ANY_NUMBER or self.count < max(pattern.least, 1)
        return _Tally(self.count + 1 if is_counted else self.count, tuple(sums))

    def is_short(self, pattern: Pattern) -> bool:
        lows = (_upwards(span)[1] for span in pattern.total.values())
        return self.count < pattern.least or any(
            so_far < low for so_far, low in zip(self.sums, lows, strict=False)
        )


@dataclass(frozen=True, slots=True)
class Way:
    """One way to give calls to the totals."""

    tallies: tuple[_Tally, ...]
    """For each place."""
    passed_on: Mapping[Hashable, int]
    """How many calls of each kind were left to the other places."""
    taken: tuple[int, Any] | None = None
    """The last call that a total took, and the same of those before it."""

    def taken_calls(self) -> Iterator[int]:
        link = self.taken
        while link:
            index, link = link
            yield index


def ways(places: Sequence[Pattern], candidates: Sequence[Candidate]) -> list[Way]:
    """Those that serve earlier calls come first."""
    found = [Way((_Tally(),) * len(places), {})]
    for candidate in candidates:
        distinct: dict[Hashable, Way] = {}
        for way in (new for old in found for new in _continued(old, candidate, places)):
            distinct.setdefault((way.tallies, frozenset(way.passed_on.items())), way)
        found = list(distinct.values())[:_MOST_WAYS]
    return found


def _continued(way: Way, candidate: Candidate, places: Sequence[Pattern]) -> Iterator[Way]:
    was_taken = False
    for index in (index for index in candidate.places if places[index].total):
        if tally := way.tallies[index].with_call(places[index], candidate.args):
            was_taken = True
            tallies = (*way.tallies[:index], tally, *way.tallies[index + 1 :])
            yield Way(tallies, way.passed_on, (candidate.index, way.taken))
    kind = candidate.places, candidate.needs_place
    passed = way.passed_on.get(kind, 0)
    room = sum(places[index].most for index in candidate.places if not places[index].total)
    if passed < room or not was_taken or not candidate.needs_place:
        # Beyond the room there is, it matters only that there were too many.
        yield replace(way, passed_on={**way.passed_on, kind: min(passed, room) + 1})


def _upwards(span: tuple[float, float]) -> tuple[int, Decimal, Decimal]:
    """A sign, and the span times that sign: a negative total is exceeded by going below it."""
    low, high = map(_exact, span)
    return (-1, -high, -low) if low < 0 and high <= 0 else (1, low, high)


def _exact(number: Any) -> Decimal:
    exact = amount(number)
    assert exact is not None
    return exact
