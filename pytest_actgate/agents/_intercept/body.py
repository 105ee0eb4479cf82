"""Reading what an agent's request offers and demands, and editing its system texts."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterator
from typing import Any

from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.model import ModelError
from pytest_actgate._models.wire import WireName
from pytest_actgate.agents._intercept.formats import Json, Options, format_named

_SYSTEM_ROLES = ("system", "developer")
# Anthropic defines these, but the agent runs them, as it does its own.
_PREDEFINED = re.compile(r"(bash|text_editor|computer|memory)_\d+")
_HOSTING_KEYS = ("mcp_servers", "web_search_options")
_SERVER_STATE_KEYS = ("conversation", "background", "prompt")
_ATTACHMENT = re.compile(r"image|audio|video|file|document")


def read_tools(body: Json) -> tuple[ToolDefinition, ...]:
    for key in _HOSTING_KEYS:
        if body.get(key) not in (None, []):
            raise _hosted(key)
    if body.get("functions"):
        raise ModelError("the agent sends `functions`, which `tools` has replaced; send `tools`")
    return tuple(_definitions(body.get("tools") or []))


def _definitions(tools: list[Json]) -> Iterator[ToolDefinition]:
    for tool in tools:
        kind = tool.get("type") or "function"
        if kind == "namespace":
            yield from _definitions(tool["tools"])
        elif kind in ("function", "custom") or _PREDEFINED.fullmatch(kind):
            keys = tool.get(kind) or tool
            schema = keys.get("parameters") or keys.get("input_schema") or {"type": "object"}
            yield ToolDefinition(keys["name"], keys.get("description") or "", schema)
        else:
            raise _hosted(kind)


def _hosted(name: str) -> ModelError:
    return ModelError(
        f"the agent offers the hosted tool {name}, which no stub can answer; "
        "test the agent without it, or with a function tool in its place"
    )


def refuse_server_state(body: Json) -> None:
    for key in _SERVER_STATE_KEYS:
        if body.get(key):
            raise ModelError(
                f"the agent sends `{key}`, which keeps part of the request at the provider, "
                "where the plugin cannot see it; test the agent without it"
            )


def read_options(body: Json) -> Options:
    choice, forced = body.get("tool_choice"), None
    one_call = body.get("parallel_tool_calls") is False
    if isinstance(choice, dict):
        forced = (choice.get("function") or choice).get("name")
        one_call = one_call or bool(choice.get("disable_parallel_tool_use"))
        choice = (choice.get("allowed_tools") or choice).get("mode") or choice.get("type")
    if forced or choice == "any":
        choice = "required"
    if not body.get("tools"):
        choice, forced, one_call = None, None, False
    stop = body.get("stop") or body.get("stop_sequences") or ()
    stops = (stop,) if isinstance(stop, str) else tuple(stop)
    return Options(choice, forced, one_call, _output(body), stops)


def _output(body: Json) -> Json | None:
    anthropics = (body.get("output_config") or {}).get("format") or body.get("output_format")
    given = anthropics or body.get("response_format") or (body.get("text") or {}).get("format")
    if not given or given.get("type") == "text":
        return None
    keys = given.get("json_schema") or given
    if "schema" not in keys:
        return {}
    name, strict = keys.get("name") or "answer", bool(keys.get("strict"))
    return {"name": name, "schema": keys["schema"], "strict": strict}


def untranslatable(body: Json, wire: WireName) -> str | None:
    """What only the request's own wire format can carry."""
    for tool in body.get("tools") or ():
        if _PREDEFINED.fullmatch(tool.get("type") or ""):
            return f"the tool {tool['type']}"
    return next(_attachments(body[format_named(wire).ITEMS]), None)


def _attachments(parts: Any) -> Iterator[str]:
    for part in parts if isinstance(parts, list) else ():
        if isinstance(part, dict):
            if _ATTACHMENT.search(str(part.get("type"))):
                yield f"a part of the type {part['type']}"
            yield from _attachments(part.get("content") or part.get("output"))


def apply_system(
    body: Json, wire: WireName, edit: Callable[[str], str], added: str, said: Container[str]
) -> tuple[str, ...]:
    """Edit the agent's own system texts in place, and add ours after them.

    This is the only place where either is done. Returns the agent's own texts as it sent them.
    If it has none, its first message is its prompt, unless that is just what the person `said`.
    """
    format = format_named(wire)
    items = body[format.ITEMS]
    leading = list(_texts(body, format.SYSTEM)) if format.SYSTEM else []
    later: list[tuple[Json, str]] = []
    slots = leading
    for item in items:
        if item.get("role") in _SYSTEM_ROLES:
            slots += _texts(item, "content")
        else:
            slots = later
    slots = leading + later
    if items and not slots:
        slots = [(h, key) for h, key in _texts(items[0], "content") if h[key].strip() not in said]
    own = tuple(holder[key] for holder, key in slots)
    for holder, key in slots:
        holder[key] = edit(holder[key])
    if not added or any(added.strip() in text for text in own):  # It passed on `trial.system`.
        return own
    if leading:
        holder, key = leading[-1]
        holder[key] = f"{holder[key]}\n\n{added}"
    elif format.SYSTEM:
        body[format.SYSTEM] = added
    else:
        items.insert(0, {"role": "system", "content": added})
    return own


def _texts(holder: Json, key: str) -> Iterator[tuple[Json, str]]:
    """Where each text stands, whether the value is one or a list of parts."""
    value = holder.get(key)
    if isinstance(value, list):
        yield from ((part, "text") for part in value if part.get("text"))
    elif value:
        yield holder, key


def outer_system(body: Json, wire: WireName) -> str:
    """The system text that stands apart from the conversation."""
    key = format_named(wire).SYSTEM
    return "\n\n".join(holder[name] for holder, name in _texts(body, key)) if key else ""
