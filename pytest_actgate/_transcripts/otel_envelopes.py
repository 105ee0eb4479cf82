"""Spans and log records, out of the envelopes that OpenTelemetry exporters put them in."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pytest_actgate._transcripts.messages import first, listed
from pytest_actgate._transcripts.reading import Place

_LAYERS = (
    *("resourceSpans", "resource_spans", "scopeSpans", "scope_spans", "spans", "batches"),
    *("instrumentationLibrarySpans", "instrumentation_library_spans", "trace", "traces"),
    *("resourceLogs", "resource_logs", "scopeLogs", "scope_logs", "logRecords", "log_records"),
    *("data", "result"),
)
_TRACE = ("traceId", "trace_id", "traceID")
_SPAN = ("spanId", "span_id", "spanID")
_START = ("startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime", "timeUnixNano")


@dataclass(slots=True, eq=False)
class Span:
    """One step of a trace, whichever exporter wrote it."""

    trace: str
    id: str
    parent: str
    name: str
    start: float
    place: Place
    attributes: dict[str, Any]
    events: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    error: str | None = None
    is_log: bool = False
    """A log record. Its id is that of the span that it belongs to."""


def spans_in(value: Any, place: Place, layer: str = "") -> Iterator[Span]:
    for keys in listed(value):
        if not isinstance(keys, dict):
            continue
        is_log = layer in ("logRecords", "log_records")
        context = keys["context"] if isinstance(keys.get("context"), dict) else keys
        described = keys.keys() & {"attributes", "tags", "name"}
        if is_log or layer == "spans" or (first(context, *_SPAN) and described):
            yield _span(keys, context, place, is_log or "body" in keys)
        else:
            for name in keys:
                if name in _LAYERS:
                    yield from spans_in(keys[name], place, name)


def _span(keys: dict[str, Any], context: dict[str, Any], place: Place, is_log: bool) -> Span:
    attributes = _attributes(first(keys, "attributes", "tags"))
    references = [reference.get("spanID") for reference in keys.get("references") or ()]
    parent = first(keys, "parentSpanId", "parent_span_id", "parent_id") or "".join(references[:1])
    span = Span(
        str(first(context, *_TRACE) or ""),
        str(first(context, *_SPAN) or ""),
        str(parent),
        str(first(keys, "name", "operationName") or ""),
        start_time(first(keys, *_START)),
        place,
        attributes,
        is_log=is_log,
    )
    if is_log:
        name = first(keys, "eventName", "event_name") or attributes.get("event.name")
        body = _value(keys.get("body"))
        span.events.append((str(name), attributes | (body if isinstance(body, dict) else {})))
    for event in first(keys, "events", "span_events", "logs") or ():
        own = _attributes(first(event, "attributes", "fields"))
        span.events.append((str(first(event, "name", "event_name") or own.get("event")), own))
    status = keys["status"] if isinstance(keys.get("status"), dict) else {}
    code = first(status, "code", "status_code") or attributes.get("otel.status_code")
    if code == 2 or str(code).endswith("ERROR") or "error.type" in attributes:
        span.error = str(
            first(status, "message", "description") or attributes.get("error.type", "")
        )
    return span


def start_time(value: Any) -> float:
    """Only the order matters. A span without a time keeps its place in the file."""
    with contextlib.suppress(ValueError, TypeError, OverflowError):
        return int(value)
    with contextlib.suppress(ValueError, TypeError, OSError):
        return datetime.fromisoformat(value).timestamp() * 1e9
    return 0


def _attributes(written: Any) -> dict[str, Any]:
    if isinstance(written, dict):
        return written
    return {pair["key"]: _value(pair.get("value")) for pair in written or ()}


def _value(value: Any) -> Any:
    """OTLP wraps every value in an object that names its type."""
    if not isinstance(value, dict) or len(value) > 1:
        return value
    for name, inner in value.items():
        kind = name.replace("_v", "V")
        if kind == "kvlistValue":
            return _attributes(inner.get("values"))
        if kind == "arrayValue":
            return [_value(item) for item in inner.get("values") or ()]
        if kind == "intValue":
            return int(inner)
        return inner if kind in ("stringValue", "boolValue", "doubleValue", "bytesValue") else value
    return None
