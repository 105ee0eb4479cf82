"""OpenTelemetry GenAI traces.

One call can show in a model's reply, in later requests, in a tool span, and in the spans of an
MCP client and server. Exporters write spans in any order, so they are matched up at the end.
"""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import Any

from pytest_actgate._transcripts import otel_schemas as schemas
from pytest_actgate._transcripts.exchanges import Exchanges
from pytest_actgate._transcripts.otel_envelopes import Span, spans_in
from pytest_actgate._transcripts.reading import (
    MISSHAPEN,
    Answer,
    Arguments,
    ObservedCall,
    Reading,
    Turn,
    Use,
    is_distinctive,
)

# These keep the work linear, also where parents form a loop.
_MOST_ANCESTORS = 64
_MOST_CANDIDATES = 64

_Key = tuple[str, str]


class Traces:
    """Collects the spans of every file, and finds their calls in `finish`."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._spans: dict[_Key, Span] = {}
        self._parents: dict[_Key, str] = {}
        self._logs: list[Span] = []
        self._times: dict[ObservedCall, float] = {}
        self._replied: set[str] = set()
        self._tail: dict[str, Turn | None] = {}
        self._requested = defaultdict[Hashable, dict[ObservedCall, None]](dict)
        self._executed: dict[ObservedCall, Use] = {}

    def read(self, record: dict[str, Any]) -> bool:
        spans = list(spans_in(record, self._reading.place))
        for span in spans:
            if not span.is_log:
                self._parents[span.trace, span.id] = span.parent
            if schemas.is_genai(span):
                self._reading.recognise("OpenTelemetry")
                if span.is_log:
                    self._logs.append(span)
                else:
                    self.add(span)
        return bool(spans)

    def add(self, span: Span) -> None:
        span.id = span.id or f"#{len(self._spans)}"
        self._parents[span.trace, span.id] = span.parent
        self._spans.setdefault((span.trace, span.id), span)

    def finish(self) -> None:
        reading, start = self._reading, len(self._reading.calls)
        for log in self._logs:
            owner = self._spans.setdefault((log.trace, log.id), log)
            if owner is not log and (not log.id or log.events[0] not in owner.events[-1:]):
                owner.events += log.events
        spans = sorted(self._spans.values(), key=lambda span: span.start)
        tools = [span for span in spans if schemas.is_tool(span)]
        self._read_inferences([span for span in spans if not schemas.is_tool(span)])
        self._read_executions(tools)
        seen = {*self._replied, *(span.trace for span in tools)}
        for span in spans:
            if span.trace not in seen:
                seen.add(span.trace)
                reading.place = span.place
                reading.skip(f"trace {span.trace:.34} has no tool spans and no recorded replies")
        reading.calls[start:] = sorted(reading.calls[start:], key=self._times.__getitem__)

    def _ancestors(self, span: Span) -> Iterator[Span]:
        parent = span.parent
        for _ in range(_MOST_ANCESTORS):
            if not parent or parent == span.id:
                return
            if (span.trace, parent) in self._spans:
                yield self._spans[span.trace, parent]
            parent = self._parents.get((span.trace, parent), "")

    def _read_inferences(self, spans: list[Span]) -> None:
        reading, found = self._reading, {}
        for span in spans:
            reading.place = span.place
            try:
                found[span] = schemas.inference(span, reading)
            except MISSHAPEN:
                reading.skip(f"span {span.id:.34} has an unknown shape")
        # An agent's or a framework's span repeats the reply of the model's span inside it.
        inside = defaultdict[Span, set[int]](set)
        for span, inference in found.items():
            for outer in self._ancestors(span) if inference.reply else ():
                inside[outer].update(u.signature for entry in inference.reply for u in entry.uses)
        # Where a model gives no ids, instrumentations invent them, and not consistently.
        exchanges = Exchanges(reading, loose_ids=True)
        for span, inference in found.items():
            if span in inside:
                for entry in inference.reply:
                    entry.uses = [use for use in entry.uses if use.signature not in inside[span]]
                if not any(entry.uses for entry in inference.reply):
                    continue
            reading.place, start = span.place, len(reading.calls)
            last = exchanges.exchange(inference.request, inference.reply)
            if inference.reply:
                self._replied.add(span.trace)
            if last and last.last_user:
                self._tail.setdefault(span.trace, last.last_user)
            for call in reading.calls[start:]:
                self._times[call] = span.start
                for key in _keys(span, Use(call.tool, call.args, call.logged_id)):
                    self._requested[key][call] = None

    def _read_executions(self, spans: list[Span]) -> None:
        reading = self._reading
        calls: dict[Span, ObservedCall] = {}
        # Outer spans first, even if a server's clock is behind.
        for span in sorted(
            spans, key=lambda span: sum(map(schemas.is_tool, self._ancestors(span)))
        ):
            reading.place = span.place
            try:
                execution = schemas.execution(span)
            except MISSHAPEN:
                reading.skip(f"tool span {span.id:.34} has an unknown shape")
                continue
            if execution is None:
                continue
            raw, answer = execution
            masked = reading.mask.count
            use = Use(reading.mask.text(raw.tool), reading.mask.value(raw.args), raw.id)
            reading.mask.count = masked  # This copy is only for comparing.
            outer = calls.get(next(self._ancestors(span), span))
            if outer and outer.tool.endswith(use.tool) and _agree(outer.args, use.args):
                call = outer
            else:
                call = self._request_for(span, use) or self._unrequested(span, raw)
            if call not in self._executed:
                self._times[call] = span.start
            calls[span], self._executed[call] = call, use
            _complete(call, use, answer, reading)

    def _request_for(self, span: Span, use: Use) -> ObservedCall | None:
        for key in _keys(span, use):
            candidates = self._requested[key]
            for call in list(itertools.islice(candidates, _MOST_CANDIDATES)):
                ran = self._executed.get(call)
                same = ran and is_distinctive(use.id) and ran.id == use.id
                if ran and not same:
                    del candidates[call]
                elif _agree(call.args, use.args):
                    return call
        return None

    def _unrequested(self, span: Span, use: Use) -> ObservedCall:
        """No recorded reply asked for it. Its context is what is known of the trace."""
        turn = Turn("assistant", "", self._tail.get(span.trace))
        call = self._reading.call(use, turn)
        turn.calls.append(call)
        self._tail[span.trace] = turn
        if is_distinctive(use.id):
            self._requested[use.id, call.tool][call] = None
        return call


def _keys(span: Span, use: Use) -> list[Hashable]:
    """The ways to find a call, best first. Frameworks often give the tool span another id."""
    by_id = (use.id, use.tool) if is_distinctive(use.id) else (span.trace, use.id, use.tool)
    return [*([by_id] if use.id else []), (span.trace, use.signature), (span.trace, use.tool)]


def _agree(one: Arguments, other: Arguments) -> bool:
    """Whether both can be one call's arguments: a framework may add defaults, or record none."""
    if isinstance(one, dict) and isinstance(other, dict):
        if other == {"input": one}:  # As a tool hook receives them.
            return True
        small, large = sorted((one, other), key=len)
        return all(name in large and large[name] == value for name, value in small.items())
    if isinstance(one, dict) and isinstance(other, str):
        return list(one.values()) == [other] or str(one) == other
    return one is None or other is None or one == other


def _complete(call: ObservedCall, use: Use, answer: Answer | None, reading: Reading) -> None:
    if isinstance(call.args, dict) and isinstance(use.args, dict):
        if use.args != {"input": call.args}:
            call.args = call.args | use.args
    elif call.args is None:
        call.args = use.args
    if answer:
        reading.answer(answer, call)
        call.is_error = call.is_error or answer.is_error
