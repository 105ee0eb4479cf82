"""Chat Completions, as a server speaks it."""

from __future__ import annotations

from collections.abc import Iterator

from pytest_actgate._core.model import Reply
from pytest_actgate.agents._intercept.formats import Envelope, Json, Options

ITEMS = "messages"
SYSTEM = None


def option_keys(options: Options) -> Json:
    keys: Json = {}
    if options.forced_tool:
        keys["tool_choice"] = {"type": "function", "function": {"name": options.forced_tool}}
    elif options.choice:
        keys["tool_choice"] = options.choice
    if options.one_call:
        keys["parallel_tool_calls"] = False
    if options.output:
        keys["response_format"] = {"type": "json_schema", "json_schema": options.output}
    if options.stop:
        keys["stop"] = list(options.stop)
    return keys


def payload(reply: Reply, envelope: Envelope) -> Json:
    written = reply.as_message().as_chat()
    message = {"content": None, **(reply.raw or written)}
    extras = {call.get("id"): call for call in message.pop("tool_calls", None) or ()}
    if reply.calls:
        message["tool_calls"] = [extras.get(c["id"], {}) | c for c in written["tool_calls"]]
    reason = "tool_calls" if reply.calls else "stop"
    return {
        "id": f"chatcmpl-{envelope.id}",
        "object": "chat.completion",
        "created": 1,
        "model": envelope.model,
        "choices": [{"index": 0, "message": message, "logprobs": None, "finish_reason": reason}],
        "usage": {
            "prompt_tokens": envelope.input_tokens,
            "completion_tokens": envelope.output_tokens,
            "total_tokens": envelope.input_tokens + envelope.output_tokens,
            "prompt_tokens_details": {"cached_tokens": 0, "audio_tokens": 0},
            "completion_tokens_details": {"reasoning_tokens": 0, "audio_tokens": 0},
        },
    }


def events(payload: Json) -> Iterator[Json | str]:
    chunk = {key: payload[key] for key in ("id", "created", "model")}
    chunk["object"] = "chat.completion.chunk"
    choice = payload["choices"][0]
    delta = dict(choice["message"])
    calls = delta.pop("tool_calls", ())
    deltas = [delta, *({"tool_calls": [c | {"index": i}]} for i, c in enumerate(calls))]
    for delta in deltas:
        yield chunk | {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]}
    # With the last choice, since not every client can take a chunk that has none.
    last = {"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}
    yield chunk | {"choices": [last], "usage": payload["usage"]}
    yield "[DONE]"
