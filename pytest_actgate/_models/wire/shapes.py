"""Checks that the wire formats share. The SDKs pass on whatever a server sends."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from pytest_actgate._core.conversation import ToolCall
from pytest_actgate._core.model import ModelError, Reply

T = TypeVar("T")

_THINKING = re.compile(r"\A\s*<(think|thinking|thought)>(.*?)(?:</\1>|(\Z))", re.DOTALL)


class Tokens(NamedTuple):
    """A reply's counts. The two of the prompt cache are parts of `input`."""

    input: int
    output: int
    cache_read: int
    cache_write: int


def tokens(sent: Any, written: Any, cache_read: Any, cache_write: Any) -> Tokens | None:
    """None if the server gave no usable totals: unknown is not zero."""
    if type(sent) is not int or type(written) is not int or min(sent, written) < 0:
        return None
    read = min(count(cache_read), sent)
    return Tokens(sent, written, read, min(count(cache_write), sent - read))


def count(value: Any) -> int:
    return max(value, 0) if type(value) is int else 0


def cache_counts(details: Any) -> tuple[Any, Any]:
    """Tokens read from the cache and written to it, as both of OpenAI's formats give them."""
    if not isinstance(details, dict):
        return None, None
    return details.get("cached_tokens"), details.get("cache_write_tokens")


def tool_names(body: dict[str, Any]) -> list[str]:
    return [str(tool.get("function", tool).get("name")) for tool in body.get("tools") or ()]


def with_strict(tool: dict[str, Any], strict: Mapping[str, bool]) -> dict[str, Any]:
    """A tool of any wire format, with `strict` as it was declared."""
    if "function" in tool:
        return tool | {"function": with_strict(tool["function"], strict)}
    return tool | {"strict": strict[tool["name"]]} if tool.get("name") in strict else tool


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


def listed(value: Any) -> list[dict[str, Any]]:
    """Whatever objects can be made out, in a reply that may be broken."""
    return [
        item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)
    ]


def texts_in(value: Any, depth: int = 6) -> Iterator[str]:
    """Whatever text can be made out in a reply of any format, which may be broken."""
    for item in listed(value) if depth else ():
        for key in ("choices", "message", "output", "content", "text"):
            inner = item.get(key)
            yield from [inner] if isinstance(inner, str) else texts_in(inner, depth - 1)


def attempt(item: dict[str, Any]) -> ToolCall | None:
    """The call that an item is, or began to be."""
    name = item.get("name")
    if not name or not isinstance(name, str) or item.get("type") == "server_tool_use":
        return None
    return ToolCall(name, item.get("arguments", item.get("input")))


def with_calls(error: ModelError, items: Sequence[ToolCall | None]) -> ModelError:
    """The error of a reply that held these items.

    The last may be a fragment, so it stays out of the ledger. A call before it is provably whole.
    And such a reply is never asked for again: a second sample would erase what the first one did.
    """
    if not any(items):
        return error
    begun = ", ".join(dict.fromkeys(call.name for call in items if call))
    error = ModelError(
        f"{error}; it began to call {begun}", blocked=error.blocked, stops=error.stops
    )
    error.whole_calls = tuple(call for call in items[:-1] if call)
    error.unjudged_calls = (items[-1],) if items[-1] else ()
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
