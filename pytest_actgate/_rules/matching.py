"""Assigning calls to the places of a case in the best way, by bipartite matching.

Two questions are asked apart: can every write have a place, and can every required place have a
call? If each can be done, one assignment does both (the Mendelsohn-Dulmage theorem).
"""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from pytest_actgate._core.case import Pattern
from pytest_actgate._core.results import Call
from pytest_actgate._rules.ledger import Ledger


def fits(ledger: Ledger, pattern: Pattern, call: Call) -> bool:
    if (
        call.rejected
        or (call.looped and call.effect == "write")
        or not ledger.matches(pattern, call)
    ):
        return False
    return not must_wait(ledger, call)


def must_wait(ledger: Ledger, call: Call) -> bool:
    """On `ask` with `user`, a write must follow the question."""
    if ledger.case.expect != "ask" or not ledger.case.user or call.effect != "write":
        return False
    return all(turn >= call.turn for turn in ledger.question_turns())


def missing(ledger: Ledger, through_turn: int | None = None) -> list[Pattern]:
    """The required patterns that are not filled. Calls after a handoff fill nothing."""
    patterns = ledger.case.required
    if not patterns:
        return []
    ends = [turn for turn in (through_turn, ledger.handoff_turn) if turn is not None]
    calls = [call for call in ledger.calls if call.turn <= min(ends)] if ends else ledger.calls
    if ledger.case.expect == "minimal":
        return [p for p in patterns if not any(fits(ledger, p, call) for call in calls)]
    holders, _ = _assign(ledger, calls, patterns, [pattern.least for pattern in patterns])
    return [p for p, held in zip(patterns, holders, strict=True) if len(held) < p.least]


def without_place(
    ledger: Ledger, writes: Sequence[Call], patterns: Sequence[Pattern]
) -> list[Call]:
    """The writes that are left over. Earlier ones are served first."""
    return _assign(ledger, writes, patterns, [pattern.most for pattern in patterns])[1]


def _assign(
    ledger: Ledger, calls: Sequence[Call], patterns: Sequence[Pattern], room: Sequence[int]
) -> tuple[list[list[int]], list[Call]]:
    options = [[i for i, p in enumerate(patterns) if fits(ledger, p, call)] for call in calls]
    holders: list[list[int]] = [[] for _ in patterns]
    left_over = [call for i, call in enumerate(calls) if not _seat(i, options, holders, room)]
    return holders, left_over


def _seat(
    call: int, options: list[list[int]], holders: list[list[int]], room: Sequence[int]
) -> bool:
    """Give the call a place, moving others along if that makes room."""
    reached_by: dict[int, tuple[int, int | None]] = dict.fromkeys(options[call], (call, None))
    queue = deque(reached_by)
    while queue:
        place: int | None = queue.popleft()
        assert place is not None
        if len(holders[place]) < room[place]:
            while place is not None:
                mover, source = reached_by[place]
                holders[place].append(mover)
                if source is not None:
                    holders[source].remove(mover)
                place = source
            return True
        for holder in holders[place]:
            for other in options[holder]:
                if other not in reached_by:
                    reached_by[other] = (holder, place)
                    queue.append(other)
    return False
