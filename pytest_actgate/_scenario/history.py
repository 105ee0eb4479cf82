"""A `history` of Chat Completions messages, checked so that every provider will take it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pytest_actgate._core.conversation import Message, ToolCall, read_arguments
from pytest_actgate._core.errors import nearest
from pytest_actgate._scenario.document import DocumentError, Location, Scalar, plain, read_document

_KEYS = ("role", "content", "tool_calls", "tool_call_id", "name")
# Exported transcripts carry these. They say nothing that a later turn depends on.
_IGNORED = ("refusal", "annotations", "audio", "function_call", "reasoning", "reasoning_content")


def read_history_file(path: Path) -> tuple[Message, ...]:
    document = read_document(path)
    try:
        if not isinstance(document.root, list) or not all(
            isinstance(m, dict) for m in document.root
        ):
            raise DocumentError((), "a history file is a list of messages, each with a `role`")
        return read_history(document.root, ())
    except DocumentError as error:
        raise document.error(error) from None


def read_history(written: Sequence[dict[str, Any]], at: Location) -> tuple[Message, ...]:
    messages = []
    unanswered: dict[str, Location] = {}
    for index, keys in enumerate(written):
        place = (*at, index)
        message = _message(keys, place)
        if message.role != "tool":
            _all_answered(unanswered)
            unanswered = {call.id: place for call in message.calls}
        elif unanswered.pop(message.call_id, None) is None:
            raise DocumentError(
                place, f"`tool_call_id` {message.call_id!r} answers no call before it"
            )
        messages.append(message)
    _all_answered(unanswered)
    return tuple(messages)


def _all_answered(unanswered: dict[str, Location]) -> None:
    for call_id, place in unanswered.items():
        raise DocumentError(
            place, f"the call {call_id!r} needs a `role: tool` message with its result"
        )


def _message(keys: dict[str, Any], at: Location) -> Message:
    for key in keys:
        if key not in _KEYS + _IGNORED and not key.startswith("x-"):
            raise DocumentError((*at, key), f"unknown key {key!r}{nearest(key, _KEYS)}")
    role: Any = str(keys.get("role")).strip().lower().replace("developer", "system")
    if role not in ("system", "user", "assistant", "tool"):
        raise DocumentError((*at, "role"), "`role` must be user, assistant, tool or system")
    calls = keys.get("tool_calls") or []
    if not isinstance(calls, list) or (calls and role != "assistant"):
        raise DocumentError((*at, "tool_calls"), "`tool_calls` is a list, on an assistant message")
    text = _text(keys.get("content"), (*at, "content"))
    if not (text.strip() or calls or role == "tool"):
        raise DocumentError(at, "this message is empty")
    return Message(
        role,
        text,
        tuple(_call(call, (*at, "tool_calls", index)) for index, call in enumerate(calls)),
        _text(keys.get("tool_call_id"), (*at, "tool_call_id")),
    )


def _text(content: Any, at: Location) -> str:
    if content is None or isinstance(content, str):
        return content or ""
    if isinstance(content, Scalar):
        return content.written
    if isinstance(content, list) and all(isinstance(p, dict) and "text" in p for p in content):
        return "\n".join(_text(part["text"], at) for part in content)
    raise DocumentError(at, f"`{at[-1]}` must be text; quote it if it is JSON")


def _call(keys: Any, at: Location) -> ToolCall:
    function = keys.get("function") if isinstance(keys, dict) else None
    if not isinstance(function, dict) or not function.get("name") or not keys.get("id"):
        raise DocumentError(at, "a tool call needs `id` and `function: {name, arguments}`")
    arguments = plain(function.get("arguments"))
    if read_arguments(arguments) is None:
        raise DocumentError((*at, "function", "arguments"), "`arguments` must be a JSON object")
    name = _text(function["name"], (*at, "function", "name"))
    return ToolCall(name, arguments or {}, _text(keys["id"], (*at, "id")))
