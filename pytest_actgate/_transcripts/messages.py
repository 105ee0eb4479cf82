"""One message, whether OpenAI, Anthropic or OpenTelemetry shaped it. Proxies mix the three."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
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
_RESULT = re.compile(r"(tool[_-]result|_call_output|_call_response|tool_search_output)$")
_CALL_KEYS = ("function_call", "functionCall", "toolUse")
_RESULT_KEYS = ("function_response", "functionResponse", "toolResult")
_LIST_KEYS = ("tool_calls", "toolCalls", "invalid_tool_calls")
_SUSPECT = re.compile(r"tool.?(call|use|invocation)s?$|function.?calls?$", re.IGNORECASE)
_SILENT = ("thinking", "redacted_thinking", "reasoning", "mcp_list_tools", "compaction")
_NOT_A_CALL = re.compile("image|audio|video|file|blob|uri|compact|reasoning", re.IGNORECASE)
_HOSTED_RESULT_KEYS = ("output", "outputs", "results")
_NOT_ARGUMENTS = ("type", "id", "call_id", "status", "result", *_HOSTED_RESULT_KEYS)
_ARGUMENT_KEYS = ("arguments", "input", "args", "action", "operation", "parameters")
_ID_KEYS = ("call_id", "id", "toolUseId", "toolCallId")
_CALL_AS_TEXT = re.compile(r'<function|<tool_call|"name"\s*:')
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
    return "role" in value or kind in _SILENT or bool(_CALL.search(kind) or _RESULT.search(kind))


def may_hold_calls(name: str, value: Any) -> bool:
    if isinstance(value, list) and value and _SUSPECT.search(name):
        return True
    return any(is_message(item) and item.get("role") in _AGENTS for item in listed(value))


def call_ids_in(value: Any) -> Iterator[str]:
    """The id, or "", of whatever looks like a call at any depth of a value of unknown shape."""
    for item in listed(value):
        if isinstance(item, list):
            yield from call_ids_in(item)
        elif isinstance(item, dict) and _looks_like_call(item):
            yield str(first(item, *_ID_KEYS) or "")
        elif isinstance(item, dict):
            yield from call_ids_in(list(item.values()))


def _looks_like_call(keys: dict[str, Any]) -> bool:
    if isinstance(keys.get("type"), str) and _CALL.search(keys["type"]):
        return True
    if first(keys, *_CALL_KEYS):
        return True
    inner = keys["function"] if isinstance(keys.get("function"), dict) else keys
    name = first(inner, "name", "toolName", "tool_name", "tool")
    return isinstance(name, str) and bool(inner.keys() & {"arguments", "input", "args"})


def failed_attempt(error: Any) -> list[dict[str, Any]]:
    """Groq reports a call that breaks its schema as an error. It was still attempted."""
    attempt = decoded(error.get("failed_generation")) if isinstance(error, dict) else None
    if isinstance(attempt, str) and not _CALL_AS_TEXT.search(attempt):
        return [{"role": "assistant", "content": attempt}]
    return [{"role": "assistant", "tool_calls": attempt}] if attempt else []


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
    in_parts = {use.key for use in entry.uses}
    for name, value in keys.items():
        if name in (*_LIST_KEYS, "function_call"):
            uses = (_use(call, reading) for call in listed(decoded(value or None)))
            entry.uses += [use for use in uses if use and not (in_parts and use.key in in_parts)]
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
        payload = _server_payload(result, "server_tool_call_response")
        content = ("content", "response", "result", "output", "tools")
        text = as_text(first(result, *content) if payload is None else payload)
        failed = result.get("is_error") is True or result.get("status") == "error"
        logged_id = str(first(result, *names) or "")
        entry.answers.append(Answer(logged_id, text, failed, result.get("name") or ""))
    elif call := (part if _CALL.search(kind) else first(part, *_CALL_KEYS)):
        if use := _use(call, reading):
            entry.uses.append(use)
            if use.id and (output := first(call, *_HOSTED_RESULT_KEYS)) is not None:
                entry.answers.append(Answer(use.id, as_text(output), bool(call.get("error"))))
    elif kind in _SILENT or part.get("thought") is True:
        pass
    elif isinstance(text := first(part, "text", "refusal"), str):
        return text
    elif kind == "text":
        return as_text(part.get("content"))
    elif entry.role == "assistant" and not _NOT_A_CALL.search(kind):
        reading.skip(f"a part of the unknown type {kind!r:.40}, which may be a call")
    else:
        return f"[{kind or 'attachment'}]"
    return ""


def _use(call: Any, reading: Reading) -> Use | None:
    inner = (first(call, "function", "custom") or call) if isinstance(call, dict) else None
    if isinstance(inner, dict):
        name, kind = first(inner, "name", "toolName"), str(call.get("type"))
        args = first(inner, *_ARGUMENT_KEYS)
        hosted = not name and kind.endswith("_call") and kind not in ("tool_call", "function_call")
        if hosted:
            name = kind.removesuffix("_call")
        if args is None:
            args = _server_payload(call, "server_tool_call")
        if args is None and hosted:
            args = {key: value for key, value in call.items() if key not in _NOT_ARGUMENTS}
        if name and isinstance(name, str):
            return Use(name, arguments(args), str(first(call, *_ID_KEYS) or ""), hosted)
    reading.skip("a call without a tool name")
    return None


def _server_payload(part: dict[str, Any], key: str) -> Any:
    """OpenTelemetry nests a hosted tool's arguments and result, each beside a `type`."""
    if not isinstance(part.get(key), dict):
        return part.get(key)
    payload = {name: value for name, value in part[key].items() if name != "type"}
    only = first(payload, "arguments", "input", "response", "output") if len(payload) == 1 else None
    return payload if only is None else only


def read_tools(values: Any, reading: Reading) -> None:
    for tool in map(decoded, listed(decoded(values))):
        if not isinstance(tool, dict):
            continue
        read_tools(tool.get("function_declarations"), reading)
        keys = tool["function"] if isinstance(tool.get("function"), dict) else tool
        schema = read_arguments(first(keys, *_SCHEMA_KEYS))
        if isinstance(keys.get("name"), str) and keys["name"] and schema:
            reading.define(keys["name"], as_text(keys.get("description")), schema)
