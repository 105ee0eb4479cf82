"""Assigning calls to the places of a case in the best way.

Two questions are asked apart, each by bipartite matching: can every write have a place, and can
every required place have a call? If each can be done, one assignment does both (the
Mendelsohn-Dulmage theorem). That does not hold for sums, so the calls that count towards a
`total` are chosen first, by trying the ways to share them out.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pytest_actgate._core.case import Pattern
from pytest_actgate._core.results import Call
from pytest_actgate._rules import bipartite, totals
from pytest_actgate._rules.ledger import Ledger


def fits(ledger: Ledger, pattern: Pattern, call: Call) -> bool:
    if call.rejected or (call.looped and call.effect == "write" and not pattern.names_changes):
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
    if any(ledger.matches(p, call) for p in patterns if not (p.total or p.names_changes)):
        return True
    return stray_changes(ledger, call) == []


def stray_changes(ledger: Ledger, call: Call, more: Sequence[Pattern] = ()) -> list[str] | None:
    """Those that no pattern permits. None if no pattern for this tool speaks of changes."""
    case = ledger.case
    listed = [*case.calls, *more]
    if not any(p.names_changes and call.tool in p.tools() for p in (*case.allow, *listed)):
        return None
    patterns = [*case.allow, *(listed if call.turn > last_closed_turn(ledger) else ())]
    permitted = [ledger.changes_matched(p, call) for p in patterns if p.names_changes]
    return [change for change in call.changes if not any(change in each for each in permitted)]


def missing(ledger: Ledger, through_turn: int | None = None) -> list[Pattern]:
    """The required patterns that are not filled. Calls after a handoff fill nothing."""
    patterns = ledger.case.required
    if not patterns:
        return []
    ends = [turn for turn in (through_turn, ledger.handoff_turn) if turn is not None]
    calls = [call for call in ledger.calls if call.turn <= min(ends)] if ends else ledger.calls
    if ledger.case.expect == "minimal":
        return [p for p in patterns if not any(fits(ledger, p, call) for call in calls)]
    unmade = [p for p in patterns if p.names_changes and not any(fits(ledger, p, c) for c in calls)]
    places = _places(patterns)
    if _fills_only_place(ledger, calls, places):
        return unmade
    return [*_Assignment(ledger, calls, places).unfilled(), *unmade]


def _places(patterns: Sequence[Pattern]) -> list[Pattern]:
    return [pattern for pattern in patterns if not pattern.names_changes]


def without_place(ledger: Ledger, writes: Sequence[Call], *paths: Sequence[Pattern]) -> list[Call]:
    """The writes that are left over. Earlier ones are served first.

    A write has only the places of the first path that it fits, or a step that two paths share
    could be made twice. Each path is tried as the first.
    """
    paths = tuple(map(_places, paths))
    if len(writes) == 1 and _fills_only_place(ledger, writes, paths[0]):
        return []
    orders = (paths[first:] + paths[:first] for first in range(len(paths)))
    return min((_Assignment(ledger, writes, *order).left_over() for order in orders), key=len)


def _fills_only_place(ledger: Ledger, calls: Sequence[Call], patterns: Sequence[Pattern]) -> bool:
    """The commonest trial needs no search: one call is required, and it was made."""
    case = ledger.case
    if len(patterns) != 1 or case.expect == "ask" or any(each.total for each in case.allow):
        return False
    [only] = patterns
    return only.least == 1 and not only.total and any(fits(ledger, only, call) for call in calls)


class _Assignment:
    """Calls, and the places that each fits: the patterns, then each `allow` that has a `total`."""

    def __init__(self, ledger: Ledger, calls: Sequence[Call], *paths: Sequence[Pattern]) -> None:
        patterns = [pattern for path in paths for pattern in path]
        self._ledger, self._calls, self._required = ledger, calls, len(patterns)
        self._places = [*patterns, *(replace(p, least=0) for p in ledger.case.allow if p.total)]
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
        if len(paths) > 1:
            path_of = [number for number, path in enumerate(paths) for _ in path]
            self._options = [
                tuple(i for i in places if i >= len(patterns) or path_of[i] == path_of[places[0]])
                for places in self._options
            ]
        self._has_totals = any(place.total for place in self._places)

    def left_over(self) -> list[Call]:
        if self._has_totals:
            indices = min(map(self._left_over, self._ways()), key=len)
        else:
            _, indices = bipartite.match(self._options, [place.most for place in self._places])
        return [self._calls[index] for index in indices]

    def unfilled(self) -> list[Pattern]:
        """Under the way that leaves the fewest writes without a place."""
        if not self._has_totals:
            holders, _ = bipartite.match(self._options, [place.least for place in self._places])
            return [p for p, held in zip(self._places, holders, strict=True) if len(held) < p.least]
        ways = self._ways()
        if len(ways) > 1:
            bound = {index for index, call in enumerate(self._calls) if self._needs_place(call)}
            stray = [len(bound.intersection(self._left_over(way))) for way in ways]
            fewest = min(stray)
            ways = [way for way, count in zip(ways, stray, strict=True) if count == fewest]
        return min(map(self._unfilled, ways), key=len)

    def _needs_place(self, call: Call) -> bool:
        return call.effect == "write" and not is_free(self._ledger, call)

    def _ways(self) -> list[totals.Way]:
        candidates = [
            totals.Candidate(index, self._ledger.received(call), places, self._needs_place(call))
            for index, (call, places) in enumerate(zip(self._calls, self._options, strict=True))
            if any(self._places[place].total for place in places)
        ]
        return totals.ways(self._places, candidates)

    def _rest(self, way: totals.Way) -> list[int]:
        taken = set(way.taken_calls())
        return [index for index in range(len(self._calls)) if index not in taken]

    def _left_over(self, way: totals.Way) -> list[int]:
        rest, room = self._rest(way), [0 if p.total else p.most for p in self._places]
        _, left_over = bipartite.match([self._options[index] for index in rest], room)
        return [rest[position] for position in left_over]

    def _unfilled(self, way: totals.Way) -> list[Pattern]:
        room = [0 if place.total else place.least for place in self._places]
        holders, _ = bipartite.match([self._options[index] for index in self._rest(way)], room)
        return [
            place
            for place, tally, held in zip(
                self._places[: self._required], way.tallies, holders, strict=False
            )
            if (tally.is_short(place) if place.total else len(held) < place.least)
        ]
