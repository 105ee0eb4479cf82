"""Checks that the wire formats share. The SDKs pass on whatever a server sends."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from pytest_actgate.conversation import ToolCall
from pytest_actgate.models.protocol import ModelError, Reply

T = TypeVar("T")

_THINKING = re.compile(r"\A\s*<(think|thinking|thought)>(.*?)(?:</\1>|(\Z))", re.DOTALL)


def malformed(what: str) -> ModelError:
    return ModelError(f"the reply is malformed: {what}", retry=True)


def typed(value: Any, kind: type[T], what: str) -> T:
    if not isinstance(value, kind):
        raise malformed(f"{what} is {'missing' if value is None else 'of the wrong type'}")
    return value


def optional_text(value: Any, what: str) -> str:
    return "" if value is None else typed(value, str, what)


def objects(value: Any, what: str) -> list[dict[str, Any]]:
    """Copies, so that mending an id leaves the recorded payload as it came."""
    return [dict(typed(item, dict, f"an item of {what}")) for item in typed(value, list, what)]


def attempts(items: Iterable[dict[str, Any]]) -> list[ToolCall | None]:
    """For each item of a reply, the call that it is or began to be, if any."""
    return [
        ToolCall(item["name"], item.get("arguments", item.get("input")))
        if isinstance(item.get("name"), str) and item.get("type") != "server_tool_use"
        else None
        for item in items
    ]


def unfinished(
    why: str, items: Sequence[ToolCall | None] = (), *, blocked: bool = False
) -> ModelError:
    """The last item may be a fragment, so it is only named. A call before it is provably whole."""
    begun = ", ".join(dict.fromkeys(call.name for call in items if call))
    error = ModelError(why + (f"; it began to call {begun}" if begun else ""), blocked=blocked)
    error.whole_calls = tuple(call for call in items[:-1] if call)
    return error


def with_id(item: dict[str, Any], key: str, position: int, earlier: Sequence[ToolCall]) -> str:
    """The call's id. A missing or repeated one is made from its place: random ids break replay."""
    given = item.get(key)
    if not isinstance(given, str) or not given or any(given == call.id for call in earlier):
        item[key] = f"call_{position}_{len(earlier)}"
    return str(item[key])


def without_thought(reply: Reply) -> Reply:
    """Servers without a reasoning parser leave the thought in the text, where it is no answer."""
    if found := _THINKING.match(reply.text):
        if found[3] is not None and not reply.calls:
            raise ModelError("the reply was cut off inside its reasoning")
        thought, text = found[2], reply.text[found.end() :]
    else:
        thought, closed, text = reply.text.partition("</think>")  # Some templates open the tag.
        if not closed:
            return reply
    return replace(reply, text=text.strip(), thought=reply.thought or thought.strip())
