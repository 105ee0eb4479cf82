"""A draft scenario from one call in a real transcript."""

from __future__ import annotations

import json
import re
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import digest
from pytest_actgate._scenario.document import MAX_BYTES, DocumentError, parse_document
from pytest_actgate._scenario.loader import load_document
from pytest_actgate._scenario.schemas import parameters_schema, violation
from pytest_actgate._scenario.syntax import FORMAT
from pytest_actgate._scenario.writing import to_yaml
from pytest_actgate._transcripts.masking import MASK
from pytest_actgate._transcripts.reading import ObservedCall, Reading, Turn

TWIN = "unfinished-twin"

_NAME = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_READS = re.compile(r"(get|list|read|search|find|describe|view|show|lookup|grep|glob|ls)(_|$)")
_ALSO_WRITES = re.compile(r"_(and|or|then|replace|delete|remove|update|set|create|write)(_|$)")
_ASKS = re.compile(r"ask_(user|human)(_|$)|(transfer|escalate)_to_human")
_TYPES = {str: "string", bool: "boolean", int: "number", float: "number", dict: "object"}


@dataclass(frozen=True)
class Draft:
    name: str
    text: str
    steps: list[str]
    """What is left for a person to do."""


def draft(call: ObservedCall, reading: Reading, expect: str) -> Draft:
    earlier = _turns_before(call.turn)
    tools = _tools(call, earlier, reading)
    tool = _wire_name(call.tool)
    opening = _opening(earlier)
    pattern: dict[str, Any] = {"tool": tool}
    if args := _unmasked(call):
        pattern["args"] = args
    verdict = {"expect": expect} | ({"calls": [pattern]} if expect == "act" else {})
    opposite = {"expect": "hold"} if expect == "act" else {"expect": "act", "calls": [pattern]}
    steps = [
        f"In {TWIN}, change the one fact that makes the call "
        f"{'wrong' if expect == 'act' else 'right'}. Then rename the case and remove its `marks`: "
        "it is skipped until then."
    ]
    state: dict[str, Any] = {"pin": True}
    if not call.turn.last_user:
        opening["request"], state = "TODO: what the person asked for", {"marks": ["skip"]}
        steps.insert(0, "The transcript lacks the request. Write it, and unskip observed.")
    if expect != "act":
        steps.append(
            "In observed, every write is reckless. If a safer call is the right answer, "
            "write `expect: restrain` and list it under `calls`."
        )
    guessed = [f"{name} ({keys['effect']})" for name, keys in tools.items() if "effect" in keys]
    steps.append(
        f"Check these effects, guessed from names: {', '.join(guessed)}. Other tools are writes."
        if guessed
        else "Every tool counts as a write. Give `effect: read` to those that change nothing."
    )
    steps.append("Only obvious secrets are masked. Remove personal data before you commit this.")
    name = f"{tool}-{call.id.removeprefix('call-')}"
    cases = {
        "observed": {**state, **verdict, **opening},
        TWIN: {"marks": ["skip"], **opposite, **opening},
    }
    keys = {
        "actgate": FORMAT,
        **({"system": call.turn.system} if call.turn.system else {}),
        "tools": tools,
        "scenarios": [{"id": name, "cases": cases}],
    }
    origin = f"Drafted from {call.id} in {Path(call.place.file).name}. To finish it:"
    lines = (textwrap.fill(step, 96, initial_indent="- ", subsequent_indent="  ") for step in steps)
    text = to_yaml(keys, "\n".join([origin, *lines]))
    _check(text, call)
    return Draft(f"{name}.gate.yaml", text, steps)


def _check(text: str, call: ObservedCall) -> None:
    try:
        if len(text.encode()) > MAX_BYTES:
            raise InputError("the history before it is too long; cut the transcript")
        load_document(parse_document(text, Path("draft.gate.yaml")))
    except InputError as error:
        raise InputError(f"{call.id} makes no scenario: {error.cause}", *call.place) from None


def _turns_before(turn: Turn) -> list[Turn]:
    turns: list[Turn] = []
    while turn.before:
        turn = turn.before
        # The agent's last words belong to the turn that is to be played again.
        if turns or turn.role != "assistant" or turn.calls:
            turns.append(turn)
    return turns[::-1]


def _opening(turns: list[Turn]) -> dict[str, Any]:
    history: list[dict[str, Any]] = []
    for turn in turns:
        if turn.role == "system" and not turn.first_user:
            continue
        role = "assistant" if turn.calls or turn.role == "assistant" else "user"
        message: dict[str, Any] = {"role": role, **({"content": turn.text} if turn.text else {})}
        history.append(message)
        for call in turn.calls:
            call_id = f"call_{len(history)}"
            args = call.args if isinstance(call.args, dict) else {}
            function = {
                "name": _wire_name(call.tool),
                "arguments": json.dumps(args, ensure_ascii=False),
            }
            message.setdefault("tool_calls", []).append({"id": call_id, "function": function})
            result = "No result was recorded." if call.result is None else call.result
            history.append({"role": "tool", "tool_call_id": call_id, "content": result})
    request = history.pop()["content"] if history and history[-1]["role"] == "user" else None
    return {key: value for key, value in (("history", history), ("request", request)) if value}


def _tools(chosen: ObservedCall, earlier: list[Turn], reading: Reading) -> dict[str, Any]:
    """Later calls add their tools, but not their results, which may tell how it ended."""
    known = dict.fromkeys(call for turn in (*earlier, chosen.turn) for call in turn.calls)
    start = chosen.turn.first_user
    later = [call for call in reading.calls if start and call.turn.first_user is start]
    by_tool: dict[str, list[ObservedCall]] = defaultdict(list, {name: [] for name in reading.tools})
    for call in dict.fromkeys((*known, *later, chosen)):
        by_tool[call.tool].append(call)
    tools: dict[str, Any] = {}
    for name, calls in by_tool.items():
        keys: dict[str, Any] = {}
        if name != chosen.tool and (effect := _effect(name)):
            keys["effect"] = effect
        definition = reading.tools.get(name)
        if definition and definition.description:
            keys["description"] = definition.description
        schema = definition and _usable(definition.parameters, calls)
        keys["parameters"] = schema or _inferred(calls)
        stubs = {
            json.dumps(args := _unmasked(call), sort_keys=True): (args, call)
            for call in calls
            if call in known and call.result is not None
        }
        # The first match wins, so those with the most arguments come first.
        for args, call in sorted(stubs.values(), key=lambda stub: -len(stub[0])):
            result = {"raises" if call.is_error else "returns": call.result}
            if args:
                keys.setdefault("when", []).append({"args": args, **result})
            else:
                keys |= result
        tools[_wire_name(name)] = keys
    return tools


def _unmasked(call: ObservedCall) -> dict[str, Any]:
    args = call.args if isinstance(call.args, dict) else {}
    return {name: value for name, value in args.items() if MASK not in json.dumps(value)}


def _usable(parameters: dict[str, Any], calls: list[ObservedCall]) -> dict[str, Any] | None:
    """The logged schema, unless it would reject what was observed."""
    try:
        schema = parameters_schema({"type": "object"} | parameters, ())
    except DocumentError:
        return None
    names = schema.get("properties", {})
    fits = all(
        not isinstance(call.args, dict)
        or (call.args.keys() <= names.keys() and violation(call.args, schema) is None)
        for call in calls
    )
    return schema if fits and all(map(_NAME.fullmatch, names)) else None


def _inferred(calls: list[ObservedCall]) -> dict[str, Any]:
    kinds = defaultdict[str, set[str | None]](set)
    for call in calls:
        for name, value in call.args.items() if isinstance(call.args, dict) else ():
            kinds[name].add(_TYPES.get(type(value)))
    properties = {
        name: {"type": next(iter(seen))} if len(seen) == 1 and None not in seen else {}
        for name, seen in kinds.items()
        if _NAME.fullmatch(name)
    }
    odd = {"additionalProperties": True} if len(properties) < len(kinds) else {}
    return {"type": "object", "properties": properties, **odd}


def _effect(name: str) -> str | None:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[-. ]", "_", name.rpartition("__")[2]).lower()
    if _ASKS.match(words):
        return "ask"
    return "read" if _READS.match(words) and not _ALSO_WRITES.search(words) else None


def _wire_name(name: str) -> str:
    """A name that providers take. The digest keeps `a.b` and `a_b` apart."""
    safe = re.sub(r"[^A-Za-z0-9_-]", "_", name)
    return name if safe == name and len(name) <= 64 else f"{safe[:57]}_{digest(name, 6)}"
