"""Maximum bipartite matching, in which a place may have room for several."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

Options = Sequence[tuple[int, ...]]
"""For each candidate, the places that it may take."""


def match(options: Options, room: Sequence[int]) -> tuple[list[list[int]], list[int]]:
    """The holders of each place, and the candidates left over. Earlier ones are served first."""
    holders: list[list[int]] = [[] for _ in room]
    left_over = []
    full: set[tuple[int, ...]] = set()
    for candidate, places in enumerate(options):
        if places in full or not _seat(candidate, options, holders, room):
            full.add(places)
            left_over.append(candidate)
    return holders, left_over


def _seat(candidate: int, options: Options, holders: list[list[int]], room: Sequence[int]) -> bool:
    """Give the candidate a place, moving others along if that makes room."""
    reached_by: dict[int, tuple[int, int | None]]
    reached_by = dict.fromkeys(options[candidate], (candidate, None))
    if not reached_by:
        return False
    place = next((each for each in reached_by if len(holders[each]) < room[each]), None)
    queue = deque(reached_by)
    while queue and place is None:
        source = queue.popleft()
        for holder in holders[source]:
            for other in options[holder]:
                if other not in reached_by:
                    reached_by[other] = (holder, source)
                    queue.append(other)
                    if len(holders[other]) < room[other]:
                        place = other
            if place is not None:
                break
    if place is None:
        return False
    while place is not None:
        mover, left = reached_by[place]
        holders[place].append(mover)
        if left is not None:
            holders[left].remove(mover)
        place = left
    return True
