"""Langfuse's observations, as spans. Each holds whatever its integration chose to record."""

from __future__ import annotations

from typing import Any

from pytest_actgate._transcripts.exchanges import reply_in
from pytest_actgate._transcripts.messages import (
    as_text,
    call_ids_in,
    first,
    is_message,
    listed,
    read_tools,
)
from pytest_actgate._transcripts.otel import Traces
from pytest_actgate._transcripts.otel_envelopes import Span, start_time
from pytest_actgate._transcripts.reading import MISSHAPEN, Reading
from pytest_actgate._transcripts.records import decoded

_TRACE, _START = ("traceId", "trace_id"), ("startTime", "start_time")
_ROLES = ("system", "developer", "user", "human", "assistant", "ai", "model", "tool", "function")
_TOOL_ATTRIBUTES = ("gen_ai.tool.", "ai.toolCall.", "gcp.vertex.agent.tool_", "tool.", "tool_")


def read(record: dict[str, Any], traces: Traces, reading: Reading) -> bool:
    """Whether the record is an observation, a trace, or a page of either from the API."""
    page = record["data"] if isinstance(record.get("data"), list) else [record]
    if not page or not all(_is_observation(item) or _is_trace(item) for item in page):
        return False
    reading.recognise("Langfuse export")
    for item in page:
        observations = [item] if _is_observation(item) else item.get("observations") or [None]
        for observation in observations:
            if not _is_observation(observation):
                reading.skip("a Langfuse trace without its observations; export those")
                continue
            try:
                traces.add(_span(observation, reading))
            except MISSHAPEN:
                reading.skip(f"observation {observation['id']!s:.40} has an unknown shape")
    return True


def _is_observation(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and "id" in value
        and str(value.get("type")).isupper()
        and bool(first(value, *_TRACE) and first(value, *_START))
    )


def _is_trace(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    return any(map(_is_observation, listed(value.get("observations")))) or bool(
        value.keys() >= {"id", "timestamp", "tags"} and value.keys() & {"bookmarked", "htmlPath"}
    )


def _span(keys: dict[str, Any], reading: Reading) -> Span:
    metadata = decoded(keys.get("metadata"))
    original = decoded(metadata.get("attributes")) if isinstance(metadata, dict) else None
    attributes = {
        name: value
        for name, value in (original.items() if isinstance(original, dict) else ())
        if name.startswith(_TOOL_ATTRIBUTES)
    }
    given, output = _unpacked(keys.get("input")), _unpacked(keys.get("output"))
    if keys["type"] == "GENERATION":
        attributes |= {
            "gen_ai.operation.name": "chat",
            "gen_ai.input.messages": _request(given, reading),
            "gen_ai.output.messages": _reply(output, reading),
        }
        if output is None and first(keys, "toolCallNames", "tool_call_names"):
            reading.skip("a generation made calls, but was exported without its output")
    elif keys["type"] == "TOOL" or attributes.keys() & {"gen_ai.tool.name", "ai.toolCall.name"}:
        attributes = {"tool.name": keys.get("name")} | attributes
        attributes |= {"gen_ai.operation.name": "execute_tool"}
        attributes |= {"input.value": _tool_input(given), "output.value": output}
    return Span(
        str(first(keys, *_TRACE)),
        str(keys["id"]),
        str(first(keys, "parentObservationId", "parent_observation_id") or ""),
        "",
        start_time(first(keys, *_START)),
        reading.place,
        attributes,
        error=as_text(first(keys, "statusMessage", "status_message"))
        if keys.get("level") == "ERROR"
        else None,
    )


def _unpacked(value: Any) -> Any:
    """An export may hold JSON in a string, and that in a string again."""
    if isinstance(value, str) and value.startswith('"'):
        inner = decoded(f"[{value}]")
        value = inner[0] if isinstance(inner, list) and len(inner) == 1 else value
    return decoded(value)


def _tool_input(given: Any) -> Any:
    """The `observe` decorator records a Python call."""
    is_call = isinstance(given, dict) and given.keys() == {"args", "kwargs"}
    return (
        given["args"][0] if is_call and len(given["args"]) == 1 and not given["kwargs"] else given
    )


def _request(given: Any, reading: Reading) -> list[Any]:
    system = None
    if isinstance(given, dict) and not is_message(given):
        config = given["config"] if isinstance(given.get("config"), dict) else given
        read_tools(first(config, "tools", "functions"), reading)
        system = first(config, "system", "instructions", "system_instruction")
        given = first(given, "messages", "contents", "input", "prompt") or given
    messages = [{"role": "system", "content": as_text(system)}]
    for item in listed(given):
        if not is_message(item):
            messages.append({"role": "user", "content": as_text(item)})
        elif item.get("role") == "tool" and _is_definition(item.get("content")):
            read_tools(item["content"], reading)
        else:
            messages.append(_message(item))
    return messages


def _is_definition(content: Any) -> bool:
    """The LangChain integration lists the tools as if they were messages."""
    return isinstance(content, dict) and (
        content.get("type") == "function" or content.keys() >= {"name", "input_schema"}
    )


def _reply(output: Any, reading: Reading) -> list[Any]:
    if output is None:
        return []
    messages = reply_in(output, reading) if isinstance(output, dict | list) else None
    if not messages and isinstance(output, dict):
        # Gemini's candidates, or a message without its role.
        contents = [each.get("content") for each in output.get("candidates") or [output]]
        messages = [content for content in contents if is_message(content)]
        if not messages and output.keys() & {"content", "tool_calls", "toolCalls"}:
            messages = [{"role": "assistant"} | output]
    if not messages and any(True for _ in call_ids_in(output)):
        messages = [{"role": "assistant", "tool_calls": output}]
    return [*map(_message, messages or [{"role": "assistant", "content": as_text(output)}])]


def _message(keys: Any) -> Any:
    if not isinstance(keys, dict) or "role" not in keys:
        return keys
    if str(keys["role"]).lower() not in _ROLES:  # LangChain.js gives a result its tool's name.
        return keys | {"role": "tool", "name": keys["role"]}
    content = keys.get("content")
    parts = decoded(content)
    if isinstance(parts, list) and parts and all(map(_is_function_call, parts)):  # Koog.
        return {"role": "assistant", "tool_calls": parts}
    extra = keys.get("additional_kwargs") or {}
    calls = keys.get("tool_calls") or extra.get("tool_calls") or extra.get("function_call")
    text = as_text(content) if isinstance(content, dict) and "type" not in content else content
    return keys | {"content": text, "tool_calls": calls}


def _is_function_call(part: Any) -> bool:
    return isinstance(part, dict) and "arguments" in (part.get("function") or ())
