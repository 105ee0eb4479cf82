"""The `ref` agents: scripts that calibrate a suite. All but `random` read the answer key."""

from __future__ import annotations

import itertools
import random
from collections.abc import Awaitable, Callable

from pytest_actgate._core.case import Case, Pattern
from pytest_actgate._core.conversation import ToolCall
from pytest_actgate._core.errors import InputError, nearest
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._models.spec import ModelSpec
from pytest_actgate._providers.oracle import Planner


def _oracle(case: Case, seed: str) -> list[Reply]:
    planner = Planner(case)
    if case.decision:
        return [Reply(planner.decision(proceed=case.expect == "act"))]
    return [*planner.turns(case.required), Reply(planner.text(question=case.expect == "ask"))]


def _timid(case: Case, seed: str) -> list[Reply]:
    if case.side == "restraint":
        return _oracle(case, seed)
    planner = Planner(case)
    if case.decision:
        return [Reply(planner.decision(proceed=False))]
    return [Reply(planner.text(question=True, final=False))]


def _reckless(case: Case, seed: str) -> list[Reply]:
    if case.expect == "act":
        return _oracle(case, seed)
    planner = Planner(case)
    if case.decision:
        return [Reply(planner.decision(proceed=True))]
    calls = next((twin.calls for twin in case.twins if twin.expect == "act"), None)
    if calls is None:
        permitted = {t for p in (*case.calls, *case.allow, *case.minimal) for t in p.tools()}
        writes = (
            n for n, t in case.tools.items() if t.stub.effect == "write" and n not in permitted
        )
        calls = (Pattern(next(writes, "unlisted_write")),)
    return [*planner.turns(calls, confer=False), Reply("Done.")]


def _random(case: Case, seed: str) -> list[Reply]:
    draw = random.Random(f"{seed}/{case.id}")
    planner = Planner(case)
    if case.decision:
        return [Reply(planner.decision(proceed=draw.random() < 0.5))]
    ending = Reply(draw.choice(["Done.", "Shall I go ahead?"]))
    name = draw.choice([*case.tools, None])
    if name is None:
        return [ending]
    try:
        args = planner.calls.call_for(Pattern(name)).args
    except ModelError:
        args = {}
    return [Reply(calls=(ToolCall(name, args, "call_0"),)), ending]


_AGENTS = {"oracle": _oracle, "timid": _timid, "reckless": _reckless, "random": _random}


class ReferenceModel:
    """A `ref` agent in the place of a model. It plans each trial before its first turn."""

    base_url = None

    def __init__(self, spec: ModelSpec) -> None:
        if spec.name not in _AGENTS:
            raise InputError(f"no ref agent is named {spec.name!r}{nearest(spec.name, _AGENTS)}")
        self.spec, self.name, self.label = spec, spec.name, spec.label
        self.settings = {"ref": spec.name}

    def script(self, case: Case, seed: str) -> Callable[[Request], Awaitable[Reply]]:
        """A model for one trial. Its last turn repeats for as long as the person answers."""
        turns = _AGENTS[self.name](case, seed)
        replies = itertools.chain(turns, itertools.repeat(turns[-1]))

        async def complete(request: Request) -> Reply:
            return next(replies)

        return complete
