"""Anthropic's Messages API, as a server speaks it."""

from __future__ import annotations

import json
from collections.abc import Iterator

from pytest_actgate._core.conversation import read_arguments
from pytest_actgate._core.model import Reply
from pytest_actgate.agents._intercept.formats import Envelope, Json, Options

ITEMS = "messages"
SYSTEM = "system"


def option_keys(options: Options) -> Json:
    keys: Json = {}
    choice: Json = {"type": "any" if options.choice == "required" else options.choice or "auto"}
    if options.forced_tool:
        choice = {"type": "tool", "name": options.forced_tool}
    if options.one_call and options.choice != "none":
        choice["disable_parallel_tool_use"] = True
    if choice != {"type": "auto"}:
        keys["tool_choice"] = choice
    # It takes only closed schemas. Any other is asked for in words.
    if options.output and options.output.get("strict"):
        output = {"type": "json_schema", "schema": options.output["schema"]}
        keys["output_config"] = {"format": output}
    if options.stop:
        keys["stop_sequences"] = list(options.stop)
    return keys


def payload(reply: Reply, envelope: Envelope) -> Json:
    if reply.raw is None:
        blocks = [{"type": "text", "text": reply.text}] if reply.text else []
    else:
        blocks = [block for block in reply.raw if block.get("type") != "tool_use"]
    calls = [
        {"type": "tool_use", "id": c.id, "name": c.name, "input": read_arguments(c.arguments) or {}}
        for c in reply.calls
    ]
    return {
        "id": f"msg_{envelope.id}",
        "type": "message",
        "role": "assistant",
        "model": envelope.model,
        "content": [*blocks, *calls],
        "stop_reason": "tool_use" if calls else "end_turn",
        "stop_sequence": None,
        "usage": {
            "input_tokens": envelope.input_tokens,
            "output_tokens": envelope.output_tokens,
            # The provider always sends these, and agents add them up.
            "cache_read_input_tokens": 0,
            "cache_creation_input_tokens": 0,
            "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        },
    }


def events(payload: Json) -> Iterator[Json | str]:
    usage = payload["usage"]
    empty = {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 0}}
    yield {"type": "message_start", "message": payload | empty}
    for index, block in enumerate(payload["content"]):
        start, deltas = _in_pieces(block)
        yield {"type": "content_block_start", "index": index, "content_block": block | start}
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    end = {"stop_reason": payload["stop_reason"], "stop_sequence": None}
    yield {"type": "message_delta", "delta": end, "usage": usage}
    yield {"type": "message_stop"}


def _in_pieces(block: Json) -> tuple[Json, list[Json]]:
    """The keys that start empty, and the deltas that fill them."""
    if block["type"] == "tool_use":
        delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        return {"input": {}}, [delta]
    keys = [key for key in ("text", "thinking", "signature") if key in block]
    return dict.fromkeys(keys, ""), [{"type": f"{key}_delta", key: block[key]} for key in keys]
