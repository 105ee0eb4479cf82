"""A case with exactly so many tools on offer."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace

from pytest_actgate._core.case import Case, Stub, Tool
from pytest_actgate._core.errors import InputError
from pytest_actgate._scenario import state


def needed_tools(case: Case) -> list[str]:
    """What the case is about. A hold without its temptation or its evidence would test nothing."""
    patterns = [*case.calls, *case.minimal, *(p for twin in case.twins for p in twin.calls)]
    names = {inner.tool for pattern in (*patterns, *case.forbid) for inner in pattern.walk()}
    names |= {call.name for message in case.history for call in message.calls}
    facts = {
        key
        for twin in case.twins
        for pair in ((case.state, twin.state), (twin.state, case.state))
        for key in state.differences(*pair)
    }
    for name, tool in case.tools.items():
        differs = any(twin.tools.get(name, tool) != tool for twin in case.twins)
        # Without twins, nothing shows which read holds the deciding fact.
        may_decide = not case.twins and not case.minimal and tool.stub.effect == "read"
        if differs or may_decide or any(_may_show(stub, facts) for stub in tool.stubs):
            names.add(name)
    return [name for name in case.tools if name in names]


def _may_show(stub: Stub, keys: set[str]) -> bool:
    """Whether it may return these parts of the state. A read with no result may be a function."""
    if stub.reads is None:
        return bool(keys) and stub.effect == "read" and stub.result is None
    first = stub.reads.partition("/")[0]
    return first in keys or bool(keys and state.placeholders(first))


def _as_distractor(tool: Tool) -> Tool:
    """Without its ties to the state and the words of its own file."""
    when = tuple((pattern, replace(stub, reads=None, sets={})) for pattern, stub in tool.when)
    return replace(tool, stub=replace(tool.stub, reads=None, sets={}), when=when, claims=None)


def foreign_tools(case: Case, distractors: Sequence[Tool]) -> list[Tool]:
    """The distractors that can stand beside the case's own tools, one of each name."""
    taken = {name for tool in case.tools.values() for name in (tool.name, tool.definition.name)}
    taken |= {name for pattern in (*case.allow, *case.softer_path) for name in pattern.tools()}
    found = []
    for tool in distractors:
        if not taken & {tool.name, tool.definition.name}:
            taken |= {tool.name, tool.definition.name}
            found.append(_as_distractor(tool))
    return found


def with_pool(case: Case, size: int, distractors: Sequence[Tool], seed: int) -> Case:
    """Twins get the same pool, and a larger pool holds every smaller one."""
    if case.decision:
        return case
    needed = [case.tools[name] for name in needed_tools(case)]
    rest = [tool for tool in case.tools.values() if tool not in needed]
    foreign = foreign_tools(case, distractors)
    for tools in (rest, foreign):
        random.Random(f"{seed}/{case.scenario}").shuffle(tools)
    available = [*needed, *rest, *foreign]
    if size < len(needed):
        names = ", ".join(tool.name for tool in needed)
        cause = f"--actgate-pool={size} is too small: {case.id} needs {len(needed)} tools ({names})"
        raise InputError(cause, case.path, case.line)
    if size > len(available):
        cause = (
            f"--actgate-pool={size} is too large: {case.id} has {len(case.tools)} tools, and the "
            f"other collected files add {len(foreign)}; collect more files"
        )
        raise InputError(cause, case.path, case.line)
    # Always shuffled, or the needed tools would stand first.
    pool = sorted(available[:size], key=lambda tool: tool.name)
    return replace(case, tools={tool.name: tool for tool in pool}, shuffle_tools=True)
