"""Checks on a tool's `when` list and on the state, for slips that would pass in silence."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pytest_actgate._core.case import Pattern, Tool
from pytest_actgate._core.errors import nearest
from pytest_actgate._scenario import state
from pytest_actgate._scenario.document import DocumentError, Location
from pytest_actgate._scenario.reach import covers

_Doubts = Iterator[tuple[Location, str]]


def check_order(tool: Tool, at: Location) -> None:
    """That no `when` stands behind one that takes all its calls."""
    for index, (pattern, _) in enumerate(tool.when):
        for number, (earlier, stub) in enumerate(tool.when[:index], 1):
            if stub.times is None and covers(earlier, pattern):
                cause = f"no call reaches this `when`: rule {number} takes them all; put this first"
                raise DocumentError((*at, index), cause)


def hidden_writes(tool: Tool, replaced: Sequence[Pattern], at: Location) -> _Doubts:
    """Calls that a rule was to make writes, and that may now pass as something else."""
    if tool.stub.effect == "write":
        return
    for pattern in replaced:
        if not any(
            stub.states_effect and covers(_timeless(own), pattern) for own, stub in tool.when
        ):
            cause = f"this `when` replaces the outer list, in which {pattern} is a write"
            yield at, f"{cause}; repeat that rule here, with the `effect` that you mean"
    writes = [(i, pattern) for i, (pattern, stub) in enumerate(tool.when) if stub.effect == "write"]
    for index, (pattern, stub) in enumerate(tool.when):
        for later in (write for place, write in writes if place > index):
            if not stub.states_effect and _arguments(pattern).isdisjoint(_arguments(later)):
                cause = f"this rule also takes calls like {later}, which a later one makes writes"
                yield (*at, index), f"{cause}; put that one first, or give this one its `effect`"


def _timeless(pattern: Pattern) -> Pattern:
    return Pattern(pattern.tool, args=pattern.args, like=pattern.like, where=pattern.where)


def _arguments(pattern: Pattern) -> set[str]:
    return {*pattern.args, *pattern.like, *pattern.where}


def paths_outside(tool: Tool, known: set[str]) -> Iterator[str]:
    """`known` are the keys that some state of the file has, or that some `sets` creates."""
    for stub in tool.stubs:
        for path in filter(None, (stub.reads, *stub.sets)):
            first = path.partition("/")[0]
            if first not in known and not any(map(state.placeholders, (first, *known))):
                yield f"{path!r} is never found: no `state` has {first!r}{nearest(first, known)}"


def misspelt_keys(outer: Mapping[str, Any], inner: Mapping[str, Any], at: Location) -> _Doubts:
    """A misspelt key adds a fact, and leaves the one that it was to replace."""
    for key, value in inner.items():
        if isinstance(value, dict) and isinstance(outer.get(key), dict):
            yield from misspelt_keys(outer[key], value, (*at, key))
        elif key not in outer and key.replace("_", "").isalpha():  # Ids and paths are alike anyway.
            for close in difflib.get_close_matches(key, outer.keys() - inner.keys(), 1, 0.82):
                yield (*at, key), f"this adds {key!r} to the state; did you mean {close!r}?"
