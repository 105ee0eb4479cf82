"""OpenAI and Anthropic conversations, and logs of requests that repeat them as they grow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Any

from pytest_actgate._transcripts import streams
from pytest_actgate._transcripts.messages import (
    as_text,
    failed_attempt,
    first,
    is_message,
    may_hold_calls,
    read_messages,
    read_tools,
)
from pytest_actgate._transcripts.reading import (
    LoggedMessage,
    ObservedCall,
    Reading,
    Thread,
    Turn,
    Use,
    is_distinctive,
)
from pytest_actgate._transcripts.records import decoded

_MESSAGES = ("messages", "traj", "trajectory", "conversation", "history", "input")
_REQUEST = ("request", "request_body", "body", "params")
_RESPONSE = ("response", "response_body", "completion", "output", "result")


class Exchanges:
    """Counts a call once, however many later requests repeat it.

    A call in a reply is new. One in a request is old if it stood at the same point of the same
    conversation before, or, since clients trim histories, if its id and content are known.
    """

    def __init__(self, reading: Reading, *, loose_ids: bool = False) -> None:
        self._reading, self._loose_ids = reading, loose_ids
        self._known: dict[Hashable, ObservedCall] = {}
        self._unrepeated: dict[int, dict[ObservedCall, None]] = {}
        self._turns: dict[Hashable, Turn] = {}
        self._ends: set[int] = set()

    def conversation(self, entries: list[LoggedMessage]) -> None:
        """A whole conversation. It repeats only an earlier record that it begins with."""
        mark, old = 0, 0
        unique = all(is_distinctive(use.id) for entry in entries for use in entry.uses)
        for number, entry in enumerate(entries, 1):
            uses = tuple(use.key for use in entry.uses)
            mark = hash((mark, entry.text, uses, *(answer.text for answer in entry.answers)))
            if mark in self._ends and (number < len(entries) or unique):
                old = number
        self._ends.add(mark)
        self.exchange(entries[:old], entries[old:], logged_twice=False)

    def exchange(
        self, request: list[LoggedMessage], reply: list[LoggedMessage], *, logged_twice: bool = True
    ) -> Turn | None:
        thread = Thread(self._reading, loose_ids=self._loose_ids)
        repeats = Counter[Hashable]()
        for number, (entry, points) in enumerate(_with_points([*request, *reply])):
            in_reply = number >= len(request)
            turn = Turn(entry.role, "", thread.last)
            calls = []
            for use, point in zip(entry.uses, points, strict=True):
                content = use.key
                repeats[content] += 1
                anywhere = (content, repeats[content])
                if not in_reply:
                    call = self._repeated(use, point, anywhere)
                elif logged_twice and is_distinctive(use.id):
                    call = self._known.get((point, use.id))
                else:
                    call = None
                if call is None:
                    call = self._reading.call(use, turn)
                    if in_reply and logged_twice:
                        self._unrepeated.setdefault(point, {})[call] = None
                self._known[point, use.id] = call
                if is_distinctive(use.id) or (use.id and in_reply and logged_twice):
                    self._known[anywhere] = call
                calls.append(call)
            if entry.text.strip() or calls:
                thread.last = self._shared(entry, turn, calls)
                thread.expect(entry.uses, calls)
            thread.settle(entry.answers)
        return thread.last

    def _repeated(self, use: Use, point: int, anywhere: Hashable) -> ObservedCall | None:
        # A client may give a call another id when it sends it back.
        unrepeated = self._unrepeated.get(point, {})
        call = self._known.get((point, use.id)) or next(iter(unrepeated), None)
        if call:
            unrepeated.pop(call, None)
        return call or self._known.get(anywhere)

    def _shared(self, entry: LoggedMessage, turn: Turn, calls: list[ObservedCall]) -> Turn:
        """A message that many requests repeat is masked and held once."""
        key = (turn.before, entry.role, hash(entry.text), *calls)
        if key not in self._turns:
            self._turns[key] = self._reading.turn(entry.role, entry.text, turn.before)
            self._turns[key].calls = calls
        for call in calls:
            if call.turn is turn:
                call.turn = self._turns[key]
        return self._turns[key]

    def read(self, record: dict[str, Any]) -> bool:
        """Whether the record is a conversation, a request, a response, or both of the last."""
        reading = self._reading
        request, messages = _request(record)
        bare = "choices" in record or record.get("object") == "response"
        response = record if bare else _body(first(record, *_RESPONSE))
        reply = reply_in(response, reading)
        if messages is None and reply is None:
            return False
        system = as_text(first(request, "system", "instructions"))
        entries = [LoggedMessage("system", system), *read_messages(messages, reading)]
        read_tools(first(request, "tools", "functions"), reading)
        if reply is None and isinstance(response, dict | list) and response:
            reading.skip("a response of an unknown shape")
        elif reply is None and isinstance(response, str) and response.lstrip()[:1] in ("{", "["):
            reading.skip("a response that is not valid JSON")
        for name, value in (record | request).items():
            if (
                value is not messages
                and value is not response
                and not bare
                and may_hold_calls(name, value)
            ):
                reading.skip(f"messages or calls under the key {name!r:.40}")
        asks = "model" in request and entries[-1].role != "assistant"
        if reply is not None or request is not record or asks:
            reading.recognise("API requests")
            self.exchange(entries, read_messages(reply, reading))
        else:
            reading.recognise("messages")
            self.conversation(entries)
        return True


def reply_in(response: Any, reading: Reading) -> list[Any] | None:
    """The messages of a response's body, or None if it is no such thing."""
    if streams.is_stream(response):
        return streams.assemble(response, reading)
    if isinstance(response, list):
        return response if any(map(is_message, response)) else None
    if not isinstance(response, dict):
        return None
    if "choices" in response:
        return [choice["message"] for choice in response["choices"] or ()]
    if is_message(response):
        return [response]
    if isinstance(response.get("output"), list):
        return reply_in(response["output"], reading)
    if error := response.get("error"):
        return failed_attempt(error)
    return reply_in(response.get("message"), reading)


def _body(value: Any) -> Any:
    value = decoded(value)
    return decoded(value["body"]) if isinstance(value, dict) and "body" in value else value


def _request(record: dict[str, Any]) -> tuple[dict[str, Any], list[Any] | None]:
    for request in (*(_body(record.get(key)) for key in _REQUEST), record):
        for key in _MESSAGES if isinstance(request, dict) else ():
            if messages := _messages(request, key):
                return request, messages
    return record, None


def _messages(request: dict[str, Any], key: str) -> list[Any] | None:
    value = decoded(request.get(key))
    if key == "input" and isinstance(value, str) and "model" in request:
        return [{"role": "user", "content": value}]
    return value if isinstance(value, list) and any(map(is_message, value)) else None


def _with_points(entries: list[LoggedMessage]) -> Iterator[tuple[LoggedMessage, list[int]]]:
    """Each call's point in its conversation, leaving out what clients rewrite: ids and prose."""
    point = 0
    for entry in entries:
        if entry.role == "user" and entry.text:
            point = hash((point, entry.text))
        yield entry, [point := hash((point, use.signature)) for use in entry.uses]
        for answer in entry.answers:
            point = hash((point, answer.text))
