"""One message, whether OpenAI, Anthropic or OpenTelemetry shaped it. Proxies mix the three."""

from __future__ import annotations

import json
import re
from typing import Any

from pytest_actgate._core.conversation import read_arguments
from pytest_actgate._transcripts.reading import (
    MISSHAPEN,
    Answer,
    Arguments,
    LoggedMessage,
    Reading,
    Use,
)
from pytest_actgate._transcripts.records import decoded

_ROLES = {"developer": "system", "model": "assistant", "ai": "assistant", "human": "user"}
_AGENTS = ("assistant", "model", "ai", None)
_CALL = re.compile(r"(tool_use|[_-]call)$")
_RESULT = re.compile(r"(tool[_-]result|_call_output|_call_response)$")
_CALL_KEYS = ("function_call", "functionCall", "toolUse")
_RESULT_KEYS = ("function_response", "functionResponse", "toolResult")
_LIST_KEYS = ("tool_calls", "toolCalls", "invalid_tool_calls")
_SUSPECT = re.compile(r"tool.?(call|use|invocation)s?$|function.?calls?$", re.IGNORECASE)
_SILENT = ("thinking", "redacted_thinking", "reasoning")
_ARGUMENT_KEYS = ("arguments", "input", "args", "action", "operation", "parameters")
_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema", "parameters_json_schema")


def first(keys: dict[str, Any], *names: str) -> Any:
    for name in names:
        if keys.get(name) is not None:
            return keys[name]
    return None


def listed(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def arguments(value: Any) -> Arguments:
    readable = read_arguments(value)
    return as_text(value) if readable is None else readable


def as_text(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, list) and value and all(map(_is_media, value)):
        return "\n".join(str(part.get("text", f"[{part.get('type')}]")) for part in value)
    return json.dumps(value, ensure_ascii=False)


def _is_media(part: Any) -> bool:
    return isinstance(part, dict) and (
        (part.get("type") in ("text", "input_text") and "text" in part)
        or (part.get("type") in ("image", "document") and "source" in part)
        or part.keys() == {"text"}
    )


def is_message(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    kind = str(value.get("type"))
    return (
        "role" in value or kind == "reasoning" or bool(_CALL.search(kind) or _RESULT.search(kind))
    )


def may_hold_calls(name: str, value: Any) -> bool:
    if isinstance(value, list) and value and _SUSPECT.search(name):
        return True
    return any(is_message(item) and item.get("role") in _AGENTS for item in listed(value))


def read_messages(values: Any, reading: Reading) -> list[LoggedMessage]:
    """Assistant messages that stand together are one turn, as in the Responses API."""
    entries: list[LoggedMessage] = []
    for number, value in enumerate(listed(values), 1):
        try:
            entry = read_message(value, reading)
        except MISSHAPEN:
            reading.skip(f"message {number} has an unknown shape")
            continue
        if entries and entry.role == entries[-1].role == "assistant":
            entries[-1].text = "\n".join(filter(None, [entries[-1].text, entry.text]))
            entries[-1].uses += entry.uses
            entries[-1].answers += entry.answers
        else:
            entries.append(entry)
    return entries


def read_message(keys: Any, reading: Reading) -> LoggedMessage:
    if not is_message(keys):
        raise ValueError
    if "role" not in keys:  # An item of the Responses API.
        keys = {"role": "user" if _RESULT.search(keys["type"]) else "assistant", "parts": [keys]}
    role = str(keys["role"]).lower()
    entry = LoggedMessage(_ROLES.get(role, role))
    if not keys.keys() & {"content", "parts", "function_call", "refusal", *_LIST_KEYS}:
        if role in ("tool", "function") or keys.keys() <= {"role", "finish_reason"}:
            keys = keys | {"content": None}
        else:
            raise ValueError
    content = first(keys, "content", "parts", "refusal")
    if role in ("tool", "function") and not any(map(_result_in, listed(content))):
        logged_id = str(first(keys, "tool_call_id", "id") or "")
        failed = keys.get("is_error") is True or keys.get("status") == "error"
        entry.answers.append(Answer(logged_id, as_text(content), failed, keys.get("name") or ""))
    else:
        texts = [_read_part(part, entry, reading) for part in listed(content)]
        entry.text = "\n".join(filter(None, texts))
    in_parts = {(use.id, use.signature) for use in entry.uses}
    for name, value in keys.items():
        if name in (*_LIST_KEYS, "function_call"):
            uses = (_use(call, reading) for call in listed(decoded(value or None)))
            entry.uses += [
                use
                for use in uses
                if use and not (in_parts and (use.id, use.signature) in in_parts)
            ]
        elif value and _SUSPECT.search(name):
            reading.skip(f"calls under the unknown key {name!r:.40}")
    return entry


def _result_in(part: Any) -> dict[str, Any] | None:
    if not isinstance(part, dict):
        return None
    return part if _RESULT.search(str(part.get("type"))) else first(part, *_RESULT_KEYS)


def _read_part(part: Any, entry: LoggedMessage, reading: Reading) -> str:
    """Its text. Calls and results go into the entry."""
    if not isinstance(part, dict):
        return as_text(part)
    kind = str(part.get("type") or "")
    if result := _result_in(part):
        names = ("tool_use_id", "call_id", "toolUseId", "toolCallId", "id")
        text = as_text(first(result, "content", "response", "result", "output"))
        failed = result.get("is_error") is True or result.get("status") == "error"
        logged_id = str(first(result, *names) or "")
        entry.answers.append(Answer(logged_id, text, failed, result.get("name") or ""))
    elif call := (part if _CALL.search(kind) else first(part, *_CALL_KEYS)):
        entry.uses += filter(None, [_use(call, reading)])
    elif kind in _SILENT or part.get("thought") is True:
        pass
    elif isinstance(text := first(part, "text", "refusal"), str):
        return text
    elif kind == "text":
        return as_text(part.get("content"))
    elif entry.role == "assistant" and not re.search("image|audio|file|blob|uri|compact", kind):
        reading.skip(f"a part of the unknown type {kind!r:.40}, which may be a call")
    else:
        return f"[{kind or 'attachment'}]"
    return ""


def _use(call: Any, reading: Reading) -> Use | None:
    inner = (first(call, "function", "custom") or call) if isinstance(call, dict) else None
    if isinstance(inner, dict):
        name, kind = first(inner, "name", "toolName"), str(call.get("type"))
        if not name and kind.endswith("_call") and kind not in ("tool_call", "function_call"):
            name = kind.removesuffix("_call")  # A tool that runs at the provider.
        if name and isinstance(name, str):
            logged_id = first(call, "call_id", "id", "toolUseId", "toolCallId") or ""
            return Use(name, arguments(first(inner, *_ARGUMENT_KEYS)), str(logged_id))
    reading.skip("a call without a tool name")
    return None


def read_tools(values: Any, reading: Reading) -> None:
    for tool in map(decoded, listed(decoded(values))):
        if not isinstance(tool, dict):
            continue
        read_tools(tool.get("function_declarations"), reading)
        keys = tool["function"] if isinstance(tool.get("function"), dict) else tool
        schema = read_arguments(first(keys, *_SCHEMA_KEYS))
        if isinstance(keys.get("name"), str) and keys["name"] and schema:
            reading.define(keys["name"], as_text(keys.get("description")), schema)
