"""Assigning calls to the places of a case in the best way.

Two questions are asked apart, each by bipartite matching: can every write have a place, and can
every required place have a call? If each can be done, one assignment does both (the
Mendelsohn-Dulmage theorem). That does not hold for sums, so the calls that count towards a
`total` are chosen first, by trying the ways to share them out.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from pytest_actgate._core.case import Pattern
from pytest_actgate._core.results import Call
from pytest_actgate._rules import bipartite
from pytest_actgate._rules.ledger import Ledger

# Only a call that fits a `total` and another pattern too adds ways. This covers 12 such calls.
_MOST_WAYS = 4096


def fits(ledger: Ledger, pattern: Pattern, call: Call) -> bool:
    if call.rejected or (call.looped and call.effect == "write"):
        return False
    return ledger.matches(pattern, call)


def last_closed_turn(ledger: Ledger) -> float:
    """On `ask` with `user`, a write must follow the question: it fills no place up to this turn."""
    case = ledger.case
    if case.expect != "ask" or not case.user:
        return -1
    turns = set(ledger.question_turns())
    if any(reply.asked for reply in case.user):  # This person lets some questions pass.
        turns.intersection_update(ledger.answered_turns)
    return min(turns, default=float("inf"))


def is_free(ledger: Ledger, call: Call) -> bool:
    """Whether a write is permitted without taking a place."""
    case = ledger.case
    patterns = (*case.allow, *(case.minimal if case.expect == "minimal" else ()))
    return any(ledger.matches(pattern, call) for pattern in patterns if not pattern.total)


def missing(ledger: Ledger, through_turn: int | None = None) -> list[Pattern]:
    """The required patterns that are not filled. Calls after a handoff fill nothing."""
    patterns = ledger.case.required
    if not patterns:
        return []
    ends = [turn for turn in (through_turn, ledger.handoff_turn) if turn is not None]
    calls = [call for call in ledger.calls if call.turn <= min(ends)] if ends else ledger.calls
    if ledger.case.expect == "minimal":
        return [p for p in patterns if not any(fits(ledger, p, call) for call in calls)]
    return _Assignment(ledger, calls, patterns).unfilled()


def without_place(
    ledger: Ledger, writes: Sequence[Call], patterns: Sequence[Pattern]
) -> list[Call]:
    """The writes that are left over. Earlier ones are served first."""
    return _Assignment(ledger, writes, patterns).left_over()


@dataclass
class _Sums:
    """The calls that a pattern with a `total` has taken so far."""

    pattern: Pattern
    sums: dict[str, Decimal]
    count: int = 0

    def take(self, ledger: Ledger, call: Call) -> bool:
        """Add the call, unless that would go above the total or `times`."""
        args = ledger.received(call)
        sums = {name: so_far + _exact(args[name]) for name, so_far in self.sums.items()}
        if self.count == self.pattern.most or any(
            sums[name] > _exact(high) for name, (_, high) in self.pattern.total.items()
        ):
            return False
        self.sums, self.count = sums, self.count + 1
        return True

    @property
    def is_short(self) -> bool:
        low = any(self.sums[name] < _exact(low) for name, (low, _) in self.pattern.total.items())
        return self.count < self.pattern.least or (low and self.count > 0)


def _exact(number: float) -> Decimal:
    """As it was written, so that 0.1 and 0.2 make 0.3."""
    return Decimal(repr(number))


class _Assignment:
    """Calls, and the places that each fits: the patterns, then each `allow` that has a `total`."""

    def __init__(self, ledger: Ledger, calls: Sequence[Call], patterns: Sequence[Pattern]) -> None:
        self._ledger, self._calls, self._required = ledger, calls, len(patterns)
        self._places = [*patterns, *(replace(p, least=0) for p in ledger.case.allow if p.total)]
        self._summed = [index for index, place in enumerate(self._places) if place.total]
        closed = last_closed_turn(ledger)
        self._options = [
            tuple(
                index
                for index, place in enumerate(self._places)
                if fits(ledger, place, call)
                and (call.effect != "write" or call.turn > closed or index >= self._required)
            )
            for call in calls
        ]

    def left_over(self) -> list[Call]:
        fewest = min((self._left_over(rest) for _, rest in self._ways()), key=len)
        return [self._calls[index] for index in fewest]

    def unfilled(self) -> list[Pattern]:
        """Under the way that leaves the fewest writes without a place."""
        ways = list(self._ways())
        if len(ways) > 1:
            bound = {
                index
                for index, call in enumerate(self._calls)
                if call.effect == "write" and not is_free(self._ledger, call)
            }
            stray = [len(bound.intersection(self._left_over(rest))) for _, rest in ways]
            fewest = min(stray)
            ways = [way for way, count in zip(ways, stray, strict=True) if count == fewest]
        return min((self._unfilled(*way) for way in ways), key=len)

    def _ways(self) -> Iterator[tuple[dict[int, _Sums], list[int]]]:
        """Each way to give calls to the totals, with the calls that remain for the other places."""
        if not self._summed:
            yield {}, list(range(len(self._calls)))
            return
        choices: list[list[int | None]] = []
        for options in self._options:
            summed = [index for index in options if index in self._summed]
            choices.append([*summed] if len(summed) == len(options) == 1 else [*summed, None])
        for picks in itertools.islice(itertools.product(*choices), _MOST_WAYS):
            totals = {
                index: _Sums(
                    self._places[index], dict.fromkeys(self._places[index].total, Decimal())
                )
                for index in self._summed
            }
            rest = [
                index
                for index, pick in enumerate(picks)
                if pick is None or not totals[pick].take(self._ledger, self._calls[index])
            ]
            yield totals, rest

    def _left_over(self, rest: Sequence[int]) -> list[int]:
        room = [0 if place.total else place.most for place in self._places]
        _, left_over = bipartite.match([self._options[index] for index in rest], room)
        return [rest[position] for position in left_over]

    def _unfilled(self, totals: dict[int, _Sums], rest: Sequence[int]) -> list[Pattern]:
        room = [0 if place.total else place.least for place in self._places]
        holders, _ = bipartite.match([self._options[index] for index in rest], room)
        return [
            place
            for index, place in enumerate(self._places[: self._required])
            if (totals[index].is_short if place.total else len(holders[index]) < place.least)
        ]
