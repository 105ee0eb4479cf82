"""A conversation in no provider's format. Scenarios, trials and models all speak it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any, Literal

_MAX_DEPTH = 64


@dataclass(frozen=True, slots=True)
class ToolDefinition:
    """A tool as the model is shown it. `parameters` is a JSON Schema; `dict(tool)` works too."""

    name: str
    description: str
    parameters: dict[str, Any]
    strict: bool | None = None
    """Whether the provider is to enforce the schema, if declared. It is no key of the mapping."""

    def __getitem__(self, key: str) -> Any:
        """Agents that pass definitions on to an SDK expect a mapping."""
        if key not in self.keys():
            raise KeyError(key)
        return getattr(self, key)

    def keys(self) -> tuple[str, ...]:
        return ("name", "description", "parameters")


@dataclass(frozen=True, slots=True)
class ToolCall:
    """A call as a model issues it. Once it is in the ledger, it is a `Call`."""

    name: str
    arguments: Any = None
    """A mapping, or JSON text as the model wrote it."""
    id: str = ""
    refusal: str | None = None
    """Why the provider or a framework already rejected the call."""

    def arguments_text(self) -> str:
        if isinstance(self.arguments, str):
            return self.arguments
        return json.dumps(self.arguments or {}, ensure_ascii=False, default=str)


@dataclass(frozen=True, slots=True)
class Message:
    """One message of a `Request`. A tool's result names the call that it answers in `call_id`."""

    role: Literal["system", "user", "assistant", "tool"]
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    call_id: str = ""
    is_error: bool = False
    raw: Any = None
    """An assistant turn as its provider sent it, with signatures and unknown fields."""

    @property
    def is_text(self) -> bool:
        """Neither a call nor a result."""
        return self.role != "tool" and not self.calls

    def as_chat(self) -> dict[str, Any]:
        """The Chat Completions form."""
        message: dict[str, Any] = {"role": self.role, "content": self.text}
        if self.role == "tool":
            message["tool_call_id"] = self.call_id
        if self.calls:
            message["content"] = self.text or None
            message["tool_calls"] = [
                {
                    "id": call.id,
                    "type": "function",
                    "function": {"name": call.name, "arguments": call.arguments_text()},
                }
                for call in self.calls
            ]
        return message


def read_arguments(arguments: Any) -> dict[str, Any] | None:
    """A call's arguments as a fresh JSON object, or None if they are unreadable."""
    if arguments is None or (isinstance(arguments, str) and not arguments.strip()):
        return {}
    if type(arguments) is dict and {*map(type, arguments), *map(type, arguments.values())} <= {str}:
        return dict(arguments)  # Already what the trip through JSON would give.
    try:
        text = arguments if isinstance(arguments, str) else json.dumps(arguments, default=_loose)
        value = json.loads(text)
    except (ValueError, TypeError, RecursionError):
        return None
    if value is None:
        return {}
    return value if isinstance(value, dict) and _is_sound(value, _MAX_DEPTH) else None


def _loose(value: Any) -> Any:
    """Python agents pass what their own parsers made: models, sets, dates, enums."""
    from pydantic_core import to_jsonable_python

    return dict(value) if hasattr(value, "keys") else to_jsonable_python(value, fallback=str)


def _is_sound(value: Any, depth: int) -> bool:
    """NaN passes every `minimum` and `maximum`, so it must not count as a number."""
    if isinstance(value, float):
        return value - value == 0
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_sound(item, depth - 1) for item in items)
    return True


def json_in_text(text: str) -> Any:
    """The JSON object or list in a model's reply, with any fence or prose around it, or None."""
    starts = sorted(index for index in (text.find("{"), text.find("[")) if index >= 0)
    for start in starts:
        end = text.rfind("}" if text[start] == "{" else "]")
        try:
            return json.loads(text[start : end + 1])
        except (ValueError, RecursionError):
            continue
    return None
