"""OpenAI's Responses API."""

from __future__ import annotations

from typing import Any

from pytest_actgate._core.conversation import Message, ToolCall
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._models.wire import shapes

PATH = "/responses"
SDK = "openai"
CAP_KEY = "max_output_tokens"
DEFAULT_CAP = 16384


def build(request: Request) -> dict[str, Any]:
    items = [item for message in request.messages for item in _items(message)]
    body: dict[str, Any] = {"input": items, "store": False}
    if request.system:
        body["instructions"] = request.system
    if request.tools:
        # Left out, `strict` means true, and the model then fills in every optional argument.
        body["tools"] = [{"type": "function", **dict(t), "strict": False} for t in request.tools]
    return body


def _items(message: Message) -> list[dict[str, Any]]:
    if message.raw is not None:
        return list(message.raw)
    if message.role == "tool":
        return [
            {"type": "function_call_output", "call_id": message.call_id, "output": message.text}
        ]
    items: list[dict[str, Any]] = []
    if message.text:
        items.append({"type": "message", "role": message.role, "content": message.text})
    return items + [
        {"type": "function_call", "call_id": c.id, "name": c.name, "arguments": c.arguments_text()}
        for c in message.calls
    ]


def read(payload: dict[str, Any], position: int) -> Reply:
    _check_complete(payload)
    items = shapes.objects(payload.get("output"), "`output`")
    calls: list[ToolCall] = []
    texts, thoughts, phases = [], [], set()
    flaw = None
    for item in items:
        kind, name = item.get("type"), item.get("name")
        if kind == "message":
            texts.append(_text(item.get("content")))
            phases.add(str(item.get("phase")))
        elif kind == "reasoning":
            thoughts += _thoughts(item.get("content")) or _thoughts(item.get("summary"))
        else:
            if named := isinstance(name, str) and name:
                call_id = shapes.with_id(item, "call_id", position, calls)
                calls.append(ToolCall(named, item.get("arguments", item.get("input")), call_id))
            if kind != "function_call" or not named:
                flaw = f"the reply holds a {kind!r} item that no stub can answer"
    if phases == {"commentary"} and not calls:
        flaw = flaw or "the reply ends with commentary, before any call or answer"
    return Reply("\n".join(filter(None, texts)), tuple(calls), "\n".join(thoughts), items, flaw)


def _check_complete(payload: dict[str, Any]) -> None:
    details = payload.get("incomplete_details")
    reason = details.get("reason") if isinstance(details, dict) else details
    if reason == "content_filter":
        raise ModelError("the provider's filter stopped the reply", blocked=True)
    status = shapes.typed(payload.get("status"), str, "`status`")
    if status != "completed" or reason:
        raise ModelError(f"the reply was cut off ({reason or f'status {status}'})")
    for item in shapes.listed(payload.get("output")):
        if item.get("status") not in (None, "completed"):
            raise ModelError(f"the reply was cut off (an item is {item['status']})")


def _text(content: Any) -> str:
    if isinstance(content, str):
        return content
    return "".join(
        shapes.typed(part.get("text", part.get("refusal")), str, "a message's text")
        for part in shapes.objects(content, "a message's `content`")
    )


def _thoughts(parts: Any) -> list[str]:
    if not isinstance(parts, list):
        return []
    return [p["text"] for p in parts if isinstance(p, dict) and isinstance(p.get("text"), str)]


def attempts(payload: dict[str, Any]) -> list[ToolCall | None]:
    return [shapes.attempt(item) for item in shapes.listed(payload.get("output"))]


def tokens(usage: dict[str, Any]) -> shapes.Tokens | None:
    cached = shapes.cache_counts(usage.get("input_tokens_details"))
    return shapes.tokens(usage.get("input_tokens"), usage.get("output_tokens"), *cached)
