"""Anthropic's Messages API."""

from __future__ import annotations

import re
from typing import Any

from pytest_actgate._core.conversation import Message, ToolCall, ToolDefinition, read_arguments
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._models.wire import shapes

PATH = "/v1/messages"
SDK = "anthropic"
CAP_KEY = "max_tokens"
DEFAULT_CAP = 16384

_COMPLETE = ("end_turn", "tool_use", "stop_sequence", "pause_turn")
# Neither an answer nor a call to a stub.
_PASSIVE = ("redacted_thinking", "server_tool_use")


def build(request: Request) -> dict[str, Any]:
    system = [request.system, *(m.text for m in request.messages if m.role == "system")]
    turns: list[dict[str, Any]] = []
    own_ids = {c.id for m in request.messages if m.raw is not None for c in m.calls}
    for message in request.messages:
        role = "assistant" if message.role == "assistant" else "user"
        blocks = [] if message.role == "system" else _blocks(message, own_ids)
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += blocks
        elif blocks:
            turns.append({"role": role, "content": blocks})
    body: dict[str, Any] = {"messages": turns}
    if any(system):
        body["system"] = "\n\n".join(filter(None, system))
    if request.tools:
        body["tools"] = [_tool(tool) for tool in request.tools]
    return body


def _tool(tool: ToolDefinition) -> dict[str, Any]:
    return {"name": tool.name, "description": tool.description, "input_schema": tool.parameters}


def _blocks(message: Message, own_ids: set[str]) -> list[dict[str, Any]]:
    if message.raw is not None:
        return list(message.raw)
    if message.role == "tool":
        call_id = message.call_id if message.call_id in own_ids else _id(message.call_id)
        result = {"type": "tool_result", "tool_use_id": call_id, "content": message.text}
        return [result | {"is_error": True} if message.is_error else result]
    blocks: list[dict[str, Any]] = []
    if message.text.strip():
        blocks.append({"type": "text", "text": message.text})
    for call in message.calls:
        arguments = read_arguments(call.arguments) or {}
        blocks.append(
            {"type": "tool_use", "id": _id(call.id), "name": call.name, "input": arguments}
        )
    return blocks


def _id(call_id: str) -> str:
    """A history may come from a provider with a wider alphabet for ids."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", call_id)


def read(payload: dict[str, Any], position: int) -> Reply:
    reason = payload.get("stop_reason")
    if reason == "refusal":
        raise ModelError("the provider's filter stopped the reply", blocked=True)
    blocks = shapes.objects(payload.get("content"), "`content`")
    if reason not in _COMPLETE:
        raise ModelError(f"the reply was cut off (stop_reason {reason})")
    calls: list[ToolCall] = []
    texts, thoughts = [], []
    flaw = None
    for block in blocks:
        kind, name = str(block.get("type")), block.get("name")
        if kind == "text":
            texts.append(shapes.typed(block.get("text"), str, "a text block's `text`"))
        elif kind == "thinking":
            thoughts.append(shapes.optional_text(block.get("thinking"), "`thinking`"))
        elif kind not in _PASSIVE and not kind.endswith("_tool_result"):
            if named := isinstance(name, str) and name:
                call_id = shapes.with_id(block, "id", position, calls)
                calls.append(ToolCall(named, block.get("input"), call_id))
            if kind != "tool_use" or not named:
                flaw = f"the reply holds a {kind!r} block that no stub can answer"
    if reason == "tool_use" and not calls:
        raise ModelError(flaw or "stop_reason is tool_use, but the reply holds no call")
    # The API sends empty text blocks, but refuses to take them back.
    raw = [block for block in blocks if block.get("type") != "text" or block["text"].strip()]
    paused = reason == "pause_turn" and not calls and not flaw
    return Reply("".join(texts), tuple(calls), "\n".join(thoughts), raw, flaw, paused)


def attempts(payload: dict[str, Any]) -> list[ToolCall | None]:
    return [shapes.attempt(block) for block in shapes.listed(payload.get("content"))]


def tokens(usage: dict[str, Any]) -> shapes.Tokens | None:
    sent = usage.get("input_tokens")
    read = shapes.count(usage.get("cache_read_input_tokens"))
    stored = shapes.count(usage.get("cache_creation_input_tokens"))
    if type(sent) is int:
        sent += read + stored
    return shapes.tokens(sent, usage.get("output_tokens"), read, stored)
