"""OpenAI's Responses API, as a server speaks it."""

from __future__ import annotations

from collections.abc import Iterator

from pytest_actgate._core.model import Reply
from pytest_actgate.agents._intercept.formats import Envelope, Json, Options

ITEMS = "input"
SYSTEM = "instructions"


def option_keys(options: Options) -> Json:
    keys: Json = {}
    if options.forced_tool:
        keys["tool_choice"] = {"type": "function", "name": options.forced_tool}
    elif options.choice:
        keys["tool_choice"] = options.choice
    if options.one_call:
        keys["parallel_tool_calls"] = False
    if options.output:
        keys["text"] = {"format": {"type": "json_schema", "strict": False, **options.output}}
    return keys


def payload(reply: Reply, envelope: Envelope) -> Json:
    came = reply.raw
    if came is None:
        came = [{"type": "message", "content": reply.text}] if reply.text or not reply.calls else []
    items = [
        _message(item) if item.get("type") == "message" else item
        for item in came
        if item.get("type") != "function_call"
    ]
    extras = {item.get("call_id"): item for item in came}
    for call in reply.calls:
        keys = {"call_id": call.id, "name": call.name, "arguments": call.arguments_text()}
        items.append(
            {"type": "function_call", "status": "completed"} | extras.get(call.id, {}) | keys
        )
    return {
        "id": f"resp_{envelope.id}",
        "object": "response",
        "created_at": 1,
        "model": envelope.model,
        "status": "completed",
        "error": None,
        "incomplete_details": None,
        "output": [{"id": f"item_{envelope.id}_{n}"} | item for n, item in enumerate(items)],
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": {
            "input_tokens": envelope.input_tokens,
            "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
            "output_tokens": envelope.output_tokens,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": envelope.input_tokens + envelope.output_tokens,
        },
    }


def _message(item: Json) -> Json:
    """With the keys that typed clients insist on, and that some servers leave out."""
    parts = item["content"]
    if isinstance(parts, str):
        parts = [{"type": "output_text", "text": parts}]
    parts = [{"annotations": []} | part if "text" in part else part for part in parts]
    return {"role": "assistant", "status": "completed"} | item | {"content": parts}


def events(payload: Json) -> Iterator[Json | str]:
    for number, (kind, keys) in enumerate(_events(payload)):
        yield {"type": f"response.{kind}", "sequence_number": number, **keys}


def _events(payload: Json) -> Iterator[tuple[str, Json]]:
    started: Json = payload | {"status": "in_progress", "output": [], "usage": None}
    yield "created", {"response": started}
    yield "in_progress", {"response": started}
    for index, item in enumerate(payload["output"]):
        at = {"output_index": index, "item_id": item["id"]}
        if item["type"] == "message":
            empty: Json = {"content": [], "status": "in_progress"}
        elif item["type"] == "function_call":
            empty = {"arguments": "", "status": "in_progress"}
        else:
            empty = {}
        yield "output_item.added", {"output_index": index, "item": item | empty}
        if item["type"] == "message":
            for number, part in enumerate(item["content"]):
                yield from _part_events(part, at | {"content_index": number})
        elif item["type"] == "function_call":
            yield "function_call_arguments.delta", at | {"delta": item["arguments"]}
            yield "function_call_arguments.done", at | {k: item[k] for k in ("name", "arguments")}
        yield "output_item.done", {"output_index": index, "item": item}
    yield "completed", {"response": payload}


def _part_events(part: Json, at: Json) -> Iterator[tuple[str, Json]]:
    kind, key = ("output_text", "text") if "text" in part else ("refusal", "refusal")
    yield "content_part.added", at | {"part": part | {key: ""}}
    yield f"{kind}.delta", at | {"delta": part[key], "logprobs": []}
    yield f"{kind}.done", at | {key: part[key], "logprobs": []}
    yield "content_part.done", at | {"part": part}
