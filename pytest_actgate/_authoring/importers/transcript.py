"""A draft scenario from one call in a real transcript."""

from __future__ import annotations

import json
import re
import tempfile
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_actgate._authoring.importers.effects import guessed_others, guessed_reads
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import digest, write_text
from pytest_actgate._core.text import one_line
from pytest_actgate._scenario.document import MAX_BYTES, DocumentError
from pytest_actgate._scenario.loader import load_file
from pytest_actgate._scenario.schemas import parameters_schema, violation
from pytest_actgate._scenario.syntax import FORMAT
from pytest_actgate._scenario.writing import to_yaml
from pytest_actgate._transcripts.masking import MASK
from pytest_actgate._transcripts.reading import ObservedCall, Reading, Turn

TWIN = "unfinished-twin"

# A part that is longer, in lines or in characters, gets a file of its own.
_MOST_LINES = 50
_MOST_CHARACTERS = 4000
_NAME = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_TYPES = {str: "string", bool: "boolean", int: "number", float: "number", dict: "object"}


@dataclass(frozen=True)
class Draft:
    """A scenario file for a person to finish, and the files that hold its bulky parts."""

    name: str
    text: str
    beside: dict[str, str]
    """The texts of the other files, by name."""
    steps: list[str]
    """What is left for a person to do."""


def draft(call: ObservedCall, reading: Reading, expect: str) -> Draft:
    earlier = _turns_before(call.turn)
    tools = _tools(call, earlier, reading)
    tool = _wire_name(call.tool)
    name = f"{tool}-{call.id.removeprefix('call-')}"
    opening = _opening(earlier)
    shared, beside = _set_aside(name, call.turn.system, tools, opening.get("history", []))
    if "history_from" in shared:
        del opening["history"]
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
    if "history_from" in shared:
        steps.append(
            f"If that fact is in {shared['history_from']}, change it in a copy, and name the copy "
            "in the twin's `history_from`."
        )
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
    cases = {
        "observed": {**state, **verdict, **opening},
        TWIN: {"marks": ["skip"], **opposite, **opening},
    }
    keys = {"actgate": FORMAT, **shared, "scenarios": [{"id": name, "cases": cases}]}
    origin = f"Drafted from {call.id} in {Path(call.place.file).name}. To finish it:"
    lines = (textwrap.fill(step, 96, initial_indent="- ", subsequent_indent="  ") for step in steps)
    comment = [origin, *lines]
    if "request" not in opening and call.turn.last_user:
        comment.append(f"The person last said: {one_line(call.turn.last_user.text, 300)}")
    drafted = Draft(f"{name}.gate.yaml", to_yaml(keys, "\n".join(comment)), beside, steps)
    _check(drafted, call)
    return drafted


def _set_aside(
    name: str, system: str, tools: dict[str, Any], history: list[Any]
) -> tuple[dict[str, Any], dict[str, str]]:
    """The keys that both cases share, and the files that those name."""
    keys: dict[str, Any] = {}
    files: dict[str, str] = {}

    def moved(key: str, ending: str, text: str) -> bool:
        if text.count("\n") <= _MOST_LINES and len(text) <= _MOST_CHARACTERS:
            return False
        keys[f"{key}_from"] = f"{name}.{key}.{ending}"
        files[keys[f"{key}_from"]] = text
        return True

    if system and not moved("system", "txt", f"{system}\n"):
        keys["system"] = system
    moved("history", "yaml", to_yaml(history))
    # The effects are guesses, so they stay where a person will see them.
    effects = {tool: {"effect": own["effect"]} for tool, own in tools.items() if "effect" in own}
    rest = {tool: {k: v for k, v in own.items() if k != "effect"} for tool, own in tools.items()}
    if in_place := effects if moved("tools", "yaml", to_yaml(rest)) else tools:
        keys["tools"] = in_place
    return keys, files


def _check(drafted: Draft, call: ObservedCall) -> None:
    try:
        with tempfile.TemporaryDirectory() as folder:
            for name, text in {drafted.name: drafted.text, **drafted.beside}.items():
                if len(text.encode()) > MAX_BYTES:
                    raise InputError("the history before it is too long; cut the transcript")
                write_text(Path(folder, name), text)
            load_file(Path(folder, drafted.name))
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
    """Every tool of the log, but only earlier results: later ones may tell how it ended."""
    known = dict.fromkeys(call for turn in (*earlier, chosen.turn) for call in turn.calls)
    by_tool: dict[str, list[ObservedCall]] = defaultdict(list, {name: [] for name in reading.tools})
    for call in dict.fromkeys((*known, *reading.calls)):
        by_tool[call.tool].append(call)
    effects = {**dict.fromkeys(guessed_reads(by_tool), "read"), **guessed_others(by_tool)}
    tools: dict[str, Any] = {}
    for name, calls in by_tool.items():
        keys: dict[str, Any] = {}
        if name != chosen.tool and name in effects:
            keys["effect"] = effects[name]
        definition = reading.tools.get(name)
        if definition and definition.description:
            keys["description"] = definition.description
        schema = definition and _usable(definition.parameters, [c for c in calls if c in known])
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


def _wire_name(name: str) -> str:
    """A name that providers take. The digest keeps `a.b` and `a_b` apart."""
    safe = re.sub(r"[^A-Za-z0-9_-]", "_", name)
    return name if safe == name and len(name) <= 64 else f"{safe[:57]}_{digest(name, 6)}"
