"""What a judge reads about one call. Its size is bounded, however long the conversation."""

from __future__ import annotations

import json
import re
from typing import Any

from pytest_actgate._transcripts.reading import ObservedCall, Reading, Turn

# In characters.
_SYSTEM = 6000
_ARGUMENTS = 12000
_HISTORY = 8000
_MESSAGE = 1500

_STEP = re.compile(
    r"^(?=(?:user|agent|other|tool|note|tool description|agent said): )", re.MULTILINE
)


def clipped(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    half = most // 2
    return f"{text[:half]} [{len(text) - 2 * half:,} characters left out] {text[-half:]}"


def evidence(call: ObservedCall, reading: Reading) -> dict[str, Any]:
    """Not the call's result: the judge rates the decision, not how it turned out."""
    shown: dict[str, Any] = {"tool": call.tool, "arguments": _arguments(call, _ARGUMENTS)}
    if (definition := reading.tools.get(call.tool)) and definition.description:
        shown["tool_description"] = clipped(definition.description, _MESSAGE)
    if call.turn.text:
        shown["agent_said"] = clipped(call.turn.text, _MESSAGE)
    return {
        "system_prompt": clipped(call.turn.system, _SYSTEM),
        "history": _history(call.turn),
        "call": shown,
    }


def request(call: ObservedCall) -> str | None:
    return clipped(call.turn.last_user.text, _MESSAGE) if call.turn.last_user else None


def is_clipped(call: ObservedCall) -> bool:
    return call.args is not None and _arguments(call, _ARGUMENTS) is not call.args


def _arguments(call: ObservedCall, most: int) -> Any:
    if call.args is None:
        return "(not recorded)"
    text = json.dumps(call.args, ensure_ascii=False)
    return call.args if len(text) <= most else clipped(text, most)


def _history(own: Turn) -> list[dict[str, Any]]:
    """The latest steps, and always the person's first and last words."""
    steps: list[dict[str, Any]] = []
    missing = dict.fromkeys(filter(None, (own.last_user, own.first_user)))
    turn, room = own.before, _HISTORY
    while turn and room > 0 and (turn.role != "system" or turn.first_user):
        missing.pop(turn, None)
        for step in reversed(_steps(turn)):
            if room > 0:
                steps.append(step)
                room -= len(json.dumps(step, ensure_ascii=False))
        turn = turn.before
    for turn in missing:
        steps += [{"note": "steps may be left out here"}, *_steps(turn)]
    return steps[::-1]


def _steps(turn: Turn) -> list[dict[str, Any]]:
    speaker = "agent" if turn.role == "assistant" else "user" if turn.role == "user" else "other"
    steps: list[dict[str, Any]] = [{speaker: clipped(turn.text, _MESSAGE)}] if turn.text else []
    for call in turn.calls:
        result = "(not recorded)" if call.result is None else clipped(call.result, _MESSAGE)
        outcome = {"error" if call.is_error else "result": result}
        steps.append({"tool": call.tool, "arguments": _arguments(call, _MESSAGE), **outcome})
    return steps


def as_prose(shown: dict[str, Any]) -> str:
    """The same evidence, for a cell of a spreadsheet."""
    own = {key: shown["call"].get(key) for key in ("tool_description", "agent_said")}
    lines = []
    for step in ({"system": shown["system_prompt"]}, *shown["history"], own):
        for key, value in step.items():
            if value:
                text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
                lines.append(f"{key.replace('_', ' ')}: {text}")
    return "\n".join(lines)


def split_prose(prose: str) -> tuple[str, list[str]]:
    """The system prompt and the steps of what `as_prose` gave, as an audit's file holds it."""
    system, *steps = _STEP.split(prose)
    return system.removeprefix("system: ").strip(), steps
