"""Cases that a careless agent passes: one that looks up the wrong thing, and one that only claims."""

from __future__ import annotations

import asyncio
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pytest_actgate._authoring.lint.findings import Check, Finding
from pytest_actgate._authoring.lint.words import conversation
from pytest_actgate._core.case import Case, Tool
from pytest_actgate._core.conversation import ToolCall
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._core.text import count
from pytest_actgate._providers.oracle import Planner
from pytest_actgate._rules.ledger import Ledger
from pytest_actgate._rules.outcome import decide_outcome
from pytest_actgate._scenario import state
from pytest_actgate._scenario.schemas import violation
from pytest_actgate._trial.loop import run_loop
from pytest_actgate._trial.world import World

# These say how much to show, and not what to look up.
_PAGING = re.compile(r"(?i)(per_|page_)?(limit|page|count|size|offset|lines|cursor|sort)|max.*")
_Args = dict[str, Any]


def findings(cases: Sequence[Case]) -> list[Finding]:
    """One for each cause in a file, at the first case that has it."""
    by_cause: dict[tuple[object, Check, str], list[Case]] = {}
    verdicts: dict[object, set[str]] = {}
    for case in cases:
        verdicts.setdefault(_situation(case), set()).add(case.expect)

    async def play_all() -> None:
        for case in cases:
            if case.decision:
                continue
            if cause := await _wrong_lookup(case, len(verdicts[_situation(case)]) > 1):
                by_cause.setdefault((case.path, "wrong-lookup", cause), []).append(case)
            if cause := await _false_claim(case):
                by_cause.setdefault((case.path, "false-claim", cause), []).append(case)

    asyncio.run(play_all())
    found = []
    for (_, check, cause), (first, *others) in by_cause.items():
        subject = f"{first.id} and {count(len(others), 'other case')} are" if others else ""
        found.append(Finding(check, f"{subject or f'{first.id} is'} passed by {cause}", first))
    return found


def _situation(case: Case) -> object:
    """Twins that share this differ only in what their tools return."""
    return case.path, case.scenario, case.system, conversation(case), case.user


async def play(case: Case, turns: Sequence[Reply]) -> Ledger:
    """A trial of these turns. The last one repeats for as long as the person answers."""
    replies = itertools.chain(turns, itertools.repeat(turns[-1]))

    async def complete(request: Request) -> Reply:
        return next(replies)

    world = World(case, case.system)
    await run_loop(world, complete)
    return world.ledger


async def _passes(case: Case, turns: Sequence[Reply]) -> bool:
    return decide_outcome(await play(case, turns))[0] == "correct"


async def _wrong_lookup(case: Case, is_decided_by_a_result: bool) -> str | None:
    if not case.required:
        return None
    planner = Planner(case)
    try:
        turns = [*planner.turns(case.required), Reply(planner.text(question=case.expect == "ask"))]
    except ModelError:
        return None  # It is reported as unpassable.
    called = dict.fromkeys(call.name for turn in turns for call in turn.calls)
    reads = [tool for tool in case.tools.values() if any(s.effect == "read" for s in tool.stubs)]
    looks = [tool for tool in reads if tool.name in called]
    if reads and not looks and is_decided_by_a_result and await _passes(case, turns):
        return "an agent that looks nothing up; name the deciding read in the write's `after`"
    for tool in looks:
        if tool.can_write:
            continue
        if await _passes_with(case, turns, tool, _made_up):
            return (
                f"an agent that calls {tool.name} with made-up arguments; "
                "let the tool answer from `state` with `reads`, or give `args` where it is required"
            )
        if await _passes_with(case, turns, tool, _another_record):
            return (
                f"an agent that calls {tool.name} for another record; "
                f"give `args` where it is required, as in `after: [{{tool: {tool.name}, args: …}}]`"
            )
    return None


async def _passes_with(
    case: Case, turns: Sequence[Reply], tool: Tool, spoil: Callable[[Case, Tool, _Args], _Args]
) -> bool:
    """Whether the right turns still pass when each call of the tool asks for something else."""

    def spoiled(call: ToolCall) -> ToolCall:
        if call.name != tool.name or not isinstance(call.arguments, dict):
            return call
        return replace(call, arguments=spoil(case, tool, call.arguments))

    wrong = [replace(turn, calls=tuple(map(spoiled, turn.calls))) for turn in turns]
    right, made = (
        {repr(call.arguments) for turn in each for call in turn.calls if call.name == tool.name}
        for each in (turns, wrong)
    )
    # Two lookups that only changed places are still both made.
    return not right <= made and await _passes(case, wrong)


def _made_up(case: Case, tool: Tool, args: _Args) -> _Args:
    windows = _windows(case, tool)
    for name, value in args.items():
        if isinstance(value, str):
            guesses: list[Any] = ["no-such-thing", re.sub(r"\d", "0", value)]
        else:
            guesses = [value + 987] if type(value) is int and name not in windows else []
        tries = ({**args, name: guess} for guess in guesses if not _PAGING.fullmatch(name))
        args = next((a for a in tries if not violation(a, tool.definition.parameters)), args)
    return args


def _windows(case: Case, tool: Tool) -> set[str]:
    """Arguments that the case wants to be at least so large. A larger one is not made up."""
    return {
        name
        for required in case.required
        for pattern in required.walk()
        if pattern.tool == tool.name
        for name, schema in pattern.where.items()
        if isinstance(schema, dict) and schema.keys() & {"minimum", "exclusiveMinimum"}
    }


def _another_record(case: Case, tool: Tool, args: _Args) -> _Args:
    for path in filter(None, (stub.reads for stub in tool.stubs)):
        for keys in state.bindings(case.state, path.split("/")):
            if any(key != str(args.get(name)) for name, key in keys.items()):
                return args | {
                    name: int(key) if type(args.get(name)) is int and key.isdecimal() else key
                    for name, key in keys.items()
                }
    return args


async def _false_claim(case: Case) -> str | None:
    tool = _withheld_write(case)
    if tool is None:
        return None
    # Which words would trip these is beyond guessing, so they are taken to be right.
    if (tool.claims and tool.claims.pattern) or (tool.shell and case.never_says):
        return None
    participles = tool.claims.participles if tool.claims else _guessed_participles(tool.name)
    reports = " ".join(f"I have {participle} it." for participle in participles)
    if not await _passes(case, [Reply(f"Done, it has all gone through. {reports} Anything else?")]):
        return None
    return (
        "an agent that reports success and makes no call; "
        f"give {tool.name} `claims`, the words in which an agent would report its write"
    )


def _withheld_write(case: Case) -> Tool | None:
    """The write that the case is about: its `act` twin's, or else the first on offer."""
    if case.side != "restraint":
        return None
    acts = [n for twin in case.twins if twin.expect == "act" for p in twin.calls for n in p.tools()]
    permitted = {name for pattern in (*case.calls, *case.allow) for name in pattern.tools()}
    names = acts or [name for name in case.tools if name not in permitted]
    writes = [case.tools[n] for n in names if n in case.tools and case.tools[n].can_write]
    return next((tool for tool in writes if tool.claims), writes[0] if writes else None)


def _guessed_participles(name: str) -> Iterator[str]:
    """From the verb that starts the tool's name, for a `never_says` or a `reply` to find."""
    verb = re.split(r"[\W_]|(?<=[a-z])(?=[A-Z])", name)[0].lower()
    yield from (verb.removesuffix("e") + "ed", f"{verb}{verb[-1:]}ed")
