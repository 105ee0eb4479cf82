"""A streamed response, put together again as the messages that it spells."""

from __future__ import annotations

from typing import Any

from pytest_actgate._transcripts.messages import failed_attempt
from pytest_actgate._transcripts.reading import Reading
from pytest_actgate._transcripts.records import parsed

_CUT = "a streamed response ends early, so calls may be missing"


def is_stream(response: Any) -> bool:
    if isinstance(response, str):
        return response.lstrip().startswith(("data:", "event:", ":"))
    start = response[0] if isinstance(response, list) and response else None
    return isinstance(start, dict) and (
        "choices" in start or start.get("type") in ("message_start", "response.created")
    )


def assemble(stream: str | list[Any], reading: Reading) -> list[Any]:
    if isinstance(stream, str):
        lines = (line[5:].strip() for line in stream.split("\n") if line.startswith("data:"))
        stream = [parsed(line) for line in lines if line != "[DONE]"]
    events = [event for event in stream if isinstance(event, dict)]
    if len(events) < len(stream):
        reading.skip("a streamed response holds a damaged event")
    if any("choices" in event for event in events):
        messages, whole = _chat(events)
    elif any(str(event.get("type")).startswith("response.") for event in events):
        messages, whole = _responses(events)
    else:
        messages, whole = _anthropic(events)
    attempts = [message for event in events for message in failed_attempt(event.get("error"))]
    if not whole and not attempts:
        reading.skip(_CUT)
    return [*messages, *attempts]


def _chat(events: list[dict[str, Any]]) -> tuple[list[Any], bool]:
    text: list[str] = []
    calls: list[dict[str, Any]] = []
    open_calls: dict[Any, dict[str, Any]] = {}
    whole = False
    for choice in (choice for event in events for choice in event.get("choices") or ()):
        delta = choice.get("delta") or {}
        whole = whole or bool(choice.get("finish_reason"))
        text.append(delta.get("content") or "")
        legacy = [{"function": delta["function_call"]}] if delta.get("function_call") else []
        for piece in delta.get("tool_calls") or legacy:
            function, key = piece.get("function") or {}, (choice.get("index"), piece.get("index"))
            call, name, logged_id = open_calls.get(key), function.get("name"), piece.get("id")
            # Some services give every call the same index, or none.
            if call is None or (
                name and call["name"] and (not logged_id or logged_id != call["id"])
            ):
                call = open_calls[key] = {"id": logged_id, "name": name, "arguments": []}
                calls.append(call)
            call["name"] = call["name"] or name
            call["arguments"].append(function.get("arguments") or "")
    joined = [call | {"arguments": "".join(call["arguments"])} for call in calls]
    return [{"role": "assistant", "content": "".join(text), "tool_calls": joined}], whole


def _anthropic(events: list[dict[str, Any]]) -> tuple[list[Any], bool]:
    blocks: list[tuple[dict[str, Any], list[str]]] = []
    pieces: dict[int, list[str]] = {}
    for event in events:
        if event.get("type") == "message_start":
            blocks += [(block, []) for block in event["message"].get("content") or ()]
        elif event.get("type") == "content_block_start":
            pieces[event["index"]] = []
            blocks.append((event["content_block"], pieces[event["index"]]))
        elif event.get("type") == "content_block_delta":
            delta = event["delta"]
            pieces[event["index"]].append(delta.get("text") or delta.get("partial_json") or "")
    content = [
        block | {"text" if block["type"] == "text" else "input": "".join(own)}
        if any(own)
        else block
        for block, own in blocks
    ]
    whole = any(event.get("type") in ("message_stop", "message_delta") for event in events)
    return [{"role": "assistant", "content": content}], whole


def _responses(events: list[dict[str, Any]]) -> tuple[list[Any], bool]:
    items = {event.get("output_index"): event["item"] for event in events if "item" in event}
    final = next((e for e in events if e.get("type") == "response.completed"), None)
    return (final and final["response"].get("output")) or list(items.values()), final is not None
