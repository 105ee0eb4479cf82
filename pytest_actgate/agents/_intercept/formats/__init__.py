"""The server's side of each wire format. `_models.wire` is the client's side."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from pytest_actgate._core.model import Reply
from pytest_actgate._models.wire import WireName

Json = dict[str, Any]


@dataclass(frozen=True)
class Options:
    """What a request demands of the reply, in no wire's format."""

    choice: str | None = None
    """`auto`, `none` or `required`."""
    forced_tool: str | None = None
    one_call: bool = False
    output: Json | None = None
    """The `name`, `schema` and `strict` of a structured answer. Empty for any JSON object."""
    stop: tuple[str, ...] = ()


class Envelope(NamedTuple):
    """What surrounds a reply. The counts are estimates, so that a replay gives the same."""

    id: str
    model: str
    input_tokens: int
    output_tokens: int


class Format(Protocol):
    """What each module of this folder offers."""

    ITEMS: str
    """The key of the conversation."""
    SYSTEM: str | None
    """The key of the system text, if it stands apart from the conversation."""

    def option_keys(self, options: Options) -> Json:
        """The keys of a body that demand this."""

    def payload(self, reply: Reply, envelope: Envelope) -> Json:
        """The body of a response. `reply.raw` is in this format, or None."""

    def events(self, payload: Json) -> Iterator[Json | str]:
        """The same response as a stream."""


def format_named(name: WireName) -> Format:
    return cast(Format, import_module(f"{__name__}.{name}"))


def event_stream(events: Iterator[Json | str]) -> str:
    lines = []
    for event in events:
        if isinstance(event, dict) and "type" in event:
            lines.append(f"event: {event['type']}\n")
        lines.append(f"data: {event if isinstance(event, str) else json.dumps(event)}\n\n")
    return "".join(lines)
