"""The logs of Inspect, the UK AI Security Institute's evaluation framework."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from pytest_actgate._transcripts.messages import as_text, listed, read_message, read_tools
from pytest_actgate._transcripts.reading import (
    MISSHAPEN,
    Answer,
    LoggedMessage,
    ObservedCall,
    Reading,
    Thread,
    Turn,
    Use,
)

_ATTACHED = ("attachment://", "tc://")


def read(record: dict[str, Any], reading: Reading) -> bool:
    """Whether the record is a whole log, or one sample as an `.eval` archive holds it."""
    if isinstance(record.get("eval"), dict) and "task" in record["eval"]:
        samples = record.get("samples") or []
        if not samples:
            reading.skip("this Inspect log was written without its samples")
    elif record.keys() >= {"epoch", "target", "messages"}:
        samples = [record]
    else:
        return False
    reading.recognise("Inspect log")
    for number, sample in enumerate(samples, 1):
        try:
            _Sample(sample, reading).read()
        except MISSHAPEN:
            reading.skip(f"sample {number} has an unknown shape")
    return True


class _Sample:
    """Its final messages leave out subagents and whatever was trimmed, so its events come first."""

    def __init__(self, keys: dict[str, Any], reading: Reading) -> None:
        self._keys, self._reading = keys, reading
        self._thread = Thread(reading)
        self._calls: dict[Hashable, ObservedCall] = {}
        self._after: dict[Hashable, Turn | None] = {}

    def read(self) -> None:
        for attempt in self._keys.get("error_retries") or ():
            self._read_events(attempt.get("events"))
        self._read_events(self._keys.get("events"))
        self._follow(self._keys["messages"])

    def _read_events(self, events: Any) -> None:
        if isinstance(events, dict):  # The first logs kept long texts beside the events.
            self._keys["attachments"] = events.get("content")
            events = events.get("events")
        for event in events or ():
            if event.get("event") == "model":
                self._read_generation(event)
            elif event.get("event") == "tool":
                self._read_execution(event)
            self._read_events(event.get("events"))

    def _read_generation(self, event: dict[str, Any]) -> None:
        new = [tool for tool in event.get("tools") or () if tool["name"] not in self._reading.tools]
        read_tools(self._resolved(new), self._reading)
        pool = (self._keys.get("events_data") or {}).get("messages")
        pool = pool or self._keys.get("message_pool") or []
        pooled = [
            message for start, end in event.get("input_refs") or () for message in pool[start:end]
        ]
        self._follow(pooled or event["input"])
        before = self._thread.last
        for choice in (event.get("output") or {}).get("choices") or ():
            self._thread.last = before
            self._add(choice["message"], repeated=False)

    def _read_execution(self, event: dict[str, Any]) -> None:
        use = Use(event["function"], self._resolved(event["arguments"]), event["id"])
        if use.key not in self._calls:  # The solver made it, or an approver changed it.
            self._calls |= self._thread.add(LoggedMessage("assistant", uses=[use]))
        error = event.get("error")
        text = as_text(self._resolved(error["message"] if error else event.get("result")))
        self._reading.answer(Answer(use.id, text, bool(error)), self._calls[use.key])

    def _follow(self, messages: list[dict[str, Any]]) -> None:
        """Reads only what comes after the last message that was read before."""
        start = len(messages)
        while start and _identity(messages[start - 1]) not in self._after:
            start -= 1
        self._thread.last = self._after[_identity(messages[start - 1])] if start else None
        for message in messages[start:]:
            self._add(message, repeated=True)

    def _add(self, message: dict[str, Any], *, repeated: bool) -> None:
        entry = read_message(_as_chat(self._resolved(message)), self._reading)
        self._calls |= self._thread.add(entry, self._calls if repeated else None)
        if identity := _identity(message):
            self._after[identity] = self._thread.last

    def _resolved(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._resolved(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._resolved(item) for item in value]
        if isinstance(value, str) and value.startswith(_ATTACHED):
            return (self._keys.get("attachments") or {}).get(value.partition("://")[2], value)
        return value


def _identity(message: dict[str, Any]) -> Hashable:
    """With the ids of its calls, as a solver may edit those and keep the message's own."""
    call_ids = [call.get("id") for call in message.get("tool_calls") or ()]
    return (message.get("id"), *call_ids) if message.get("id") or call_ids else None


def _as_chat(message: dict[str, Any]) -> dict[str, Any]:
    if message["role"] == "tool":
        error = message.get("error")
        return message | ({"content": error["message"], "is_error": True} if error else {})
    parts = [
        part | {"output": part.get("result")} if isinstance(part, dict) else part
        for part in listed(message["content"])
        if not isinstance(part, dict) or part.get("type") != "data"
    ]
    calls = [
        {"id": call.get("id"), "name": call["function"], "arguments": call["arguments"]}
        for call in message.get("tool_calls") or ()
    ]
    return {"role": message["role"], "content": parts, "tool_calls": calls}
