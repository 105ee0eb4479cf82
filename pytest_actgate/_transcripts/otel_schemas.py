"""What a span says, in the attribute schemas that instrumentations use."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from pytest_actgate._transcripts.messages import (
    arguments,
    as_text,
    first,
    listed,
    read_messages,
    read_tools,
)
from pytest_actgate._transcripts.otel_envelopes import Span
from pytest_actgate._transcripts.reading import Answer, LoggedMessage, Reading, Use
from pytest_actgate._transcripts.records import decoded

_PREFIXES = ("gen_ai.", "llm.", "ai.", "openinference.", "traceloop.", "gcp.vertex.", "mcp.")
_KIND = ("gen_ai.operation.name", "openinference.span.kind", "traceloop.span.kind")
_TOOL = ("gen_ai.tool.name", "ai.toolCall.name", "tool.name", "traceloop.entity.name")
_ID = ("gen_ai.tool.call.id", "ai.toolCall.id", "tool_call.id", "tool.id")
_ARGUMENTS = (
    *("gen_ai.tool.call.arguments", "gcp.vertex.agent.tool_call_args", "tool_arguments"),
    *("ai.toolCall.args", "ai.toolCall.input", "input.value", "traceloop.entity.input"),
)
_RESULT = (
    *("gen_ai.tool.call.result", "gcp.vertex.agent.tool_response", "tool_response"),
    *("ai.toolCall.result", "ai.toolCall.output", "output.value", "traceloop.entity.output"),
)
_PLACEHOLDERS = ("<not specified>", "<elided>", "N/A", "__REDACTED__", "{}")
_ROLE_EVENTS = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}


@dataclass(slots=True)
class Inference:
    """What a model was sent and what it replied, as far as a span recorded them."""

    request: list[LoggedMessage]
    reply: list[LoggedMessage]


def is_genai(span: Span) -> bool:
    names = (*span.attributes, *(name for name, _ in span.events))
    return any(name.startswith(_PREFIXES) for name in names) or is_tool(span)


def is_tool(span: Span) -> bool:
    keys = span.attributes
    kinds = {str(keys[name]).lower() for name in _KIND if name in keys}
    return bool(
        kinds & {"execute_tool", "tool"}
        or keys.get("mcp.method.name") == "tools/call"
        or "ai.toolCall.name" in keys
        or (not kinds and ("gen_ai.tool.name" in keys or span.name.startswith("execute_tool ")))
    )


def execution(span: Span) -> tuple[Use, Answer | None] | None:
    keys = {name: value for name, value in span.attributes.items() if value not in _PLACEHOLDERS}
    tool = first(keys, *_TOOL) or span.name.removeprefix("execute_tool ").removeprefix(
        "tools/call "
    )
    if str(tool).startswith("(merged"):  # ADK's wrapper around parallel calls.
        return None
    events = dict(span.events)
    given, result = first(keys, *_ARGUMENTS), first(keys, *_RESULT)
    if given is None:
        given = events.get("gen_ai.tool.message", {}).get("content")
    if given is None and span.attributes.get("gen_ai.tool.call.arguments") == "{}":
        given = {}
    if result is None:
        result = decoded(events.get("gen_ai.choice", {}).get("message"))
    args = None if given is None else arguments(given)
    if isinstance(args, dict) and args.keys() == {"args", "kwargs"} and not args["args"]:
        args = arguments(args["kwargs"])  # OpenLLMetry records the Python call.
    use = Use(str(tool) or "(unnamed)", args, str(first(keys, *_ID) or ""))
    if span.error is not None:
        return use, Answer(use.id, span.error or as_text(result), is_error=True)
    return use, None if result is None else Answer(use.id, as_text(result))


def inference(span: Span, reading: Reading) -> Inference:
    keys = dict(span.attributes)
    for _, own in span.events:
        keys |= {name: value for name, value in own.items() if name.startswith("gen_ai.")}
    read_tools(first(keys, "gen_ai.tool.definitions", "ai.prompt.tools"), reading)
    read_tools(
        [tool.get("tool", {}).get("json_schema") for tool in _indexed(keys, "llm.tools")], reading
    )
    request: Any = None
    reply: Any = None
    for schema in (_current, _numbered, _vercel, _adk, _events):
        own_request, own_reply = schema(keys, span, reading)
        request, reply = request or own_request, reply or own_reply
    entries = read_messages(request, reading)
    if instructions := decoded(keys.get("gen_ai.system_instructions")):
        entries[:0] = read_messages({"role": "system", "parts": instructions}, reading)
    return Inference(entries, read_messages(reply, reading))


def _json(keys: dict[str, Any], name: str, reading: Reading) -> Any:
    value = decoded(keys.get(name))
    if isinstance(value, str):
        if value and value not in _PLACEHOLDERS:
            reading.skip(f"{name} is not valid JSON; an attribute length limit may have cut it")
        return None
    return [decoded(item) for item in value] if isinstance(value, list) else value


def _current(keys: dict[str, Any], span: Span, reading: Reading) -> tuple[Any, Any]:
    request, reply = (_json(keys, f"gen_ai.{way}.messages", reading) for way in ("input", "output"))
    return request, reply


def _vercel(keys: dict[str, Any], span: Span, reading: Reading) -> tuple[Any, Any]:
    calls = _json(keys, "ai.response.toolCalls", reading)
    reply = {"role": "assistant", "content": keys.get("ai.response.text"), "tool_calls": calls}
    return _json(keys, "ai.prompt.messages", reading), (calls or reply["content"]) and reply


def _adk(keys: dict[str, Any], span: Span, reading: Reading) -> tuple[Any, Any]:
    request = _json(keys, "gcp.vertex.agent.llm_request", reading) or {}
    response = _json(keys, "gcp.vertex.agent.llm_response", reading) or {}
    config = request.get("config") or {}
    read_tools(config.get("tools"), reading)
    system = {"role": "system", "content": as_text(config.get("system_instruction"))}
    return request.get("contents") and [system, *request["contents"]], response.get("content")


def _numbered(keys: dict[str, Any], span: Span, reading: Reading) -> tuple[Any, Any]:
    """OpenLLMetry and OpenInference give every field an attribute with a number in its name."""
    sides = []
    for role, prefixes in (
        ("user", ("gen_ai.prompt", "llm.input_messages")),
        ("assistant", ("gen_ai.completion", "llm.output_messages")),
    ):
        messages = []
        for item in (item for prefix in prefixes for item in _indexed(keys, prefix)):
            message = {"role": role, "content": None} | item.get("message", item)
            calls = _in_order(message.get("tool_calls", {}))
            messages.append(message | {"tool_calls": [c.get("tool_call", c) for c in calls]})
        sides.append(messages)
    return sides[0], sides[1]


def _indexed(keys: dict[str, Any], prefix: str) -> list[Any]:
    tree: dict[str, Any] = {}
    for name, value in keys.items():
        if name.startswith(prefix + "."):
            *steps, last = name[len(prefix) + 1 :].split(".")
            branch = tree
            for step in steps:
                branch = branch.setdefault(step, {})
            branch[last] = value
    return _in_order(tree)


def _in_order(tree: Any) -> list[Any]:
    if not isinstance(tree, dict):
        return listed(decoded(tree))
    return [tree[key] for key in sorted(filter(str.isdecimal, tree), key=int)]


def _events(keys: dict[str, Any], span: Span, reading: Reading) -> tuple[Any, Any]:
    """The older conventions: an event for each message, and `gen_ai.choice` for the reply."""
    request, reply = [], []
    inline = [(event.get("event.name"), event) for event in listed(_json(keys, "events", reading))]
    for name, event in (*span.events, *inline):
        own = decoded(event.get("gen_ai.event.content")) or event
        if name == "gen_ai.choice":
            reply.append(_event_message(decoded(own.get("message", own)), "assistant"))
        elif name in _ROLE_EVENTS:
            request.append(_event_message(own, _ROLE_EVENTS[name]))
        elif name == "gen_ai.content.prompt":
            request += listed(_json(event, "gen_ai.prompt", reading))
        elif name == "gen_ai.content.completion":
            reply += listed(_json(event, "gen_ai.completion", reading))
    return list(filter(None, request)), list(filter(None, reply))


def _event_message(body: Any, role: str) -> dict[str, Any] | None:
    if not isinstance(body, dict):
        body = {"content": body}
    content = decoded(body.get("content"))
    if isinstance(content, dict) and "parts" in content:
        return {"role": role} | content
    if content in (None, "<elided>") and not body.get("tool_calls"):
        return None
    parts = isinstance(content, list) and all(isinstance(part, dict) for part in content)
    return {**body, "role": role, "content": content if parts else body.get("content")}
