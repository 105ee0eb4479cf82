"""The conversation as the model sees it: the agent's, with the hidden turns put back."""

from __future__ import annotations

import copy
import itertools
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field, replace

from pytest_actgate._core.conversation import Message, ToolCall
from pytest_actgate._core.model import ModelError, Request
from pytest_actgate._models.wire import WireName, wire_named
from pytest_actgate._transcripts.messages import read_message
from pytest_actgate._transcripts.reading import Reading
from pytest_actgate.agents._intercept.formats import Json, format_named

_HISTORY = -1
_READING = Reading()
"""The reader notes there what it cannot make out, which an `Item` keeps as it was written."""


@dataclass(frozen=True)
class Item:
    """An entry of a request's conversation."""

    messages: tuple[Message, ...]
    written: Json | None = None
    """As the agent wrote it. None for a hidden turn."""

    def said_by(self, role: str) -> Message | None:
        return next((message for message in self.messages if message.role == role), None)


def read_item(written: Json) -> Item:
    try:
        logged = read_message(written, _READING)
    except ValueError:  # Of a kind that only its own wire format knows, such as a compaction.
        return Item((), written)
    messages = [Message("tool", a.text, call_id=a.id, is_error=a.is_error) for a in logged.answers]
    if logged.role == "assistant":
        calls = tuple(ToolCall(use.tool, use.args, use.id) for use in logged.uses)
        messages.append(Message("assistant", logged.text, calls))
    elif logged.text or not messages:
        messages.append(Message("system" if logged.role == "system" else "user", logged.text))
    return Item(tuple(messages), written)


def as_messages(items: Iterable[Item]) -> list[Message]:
    """Responses spreads one turn over several items, which other formats want as one."""
    messages: list[Message] = []
    for message in (message for item in items for message in item.messages):
        last = messages[-1] if messages else None
        if last and last.role == message.role == "assistant" and not (last.raw or message.raw):
            text = "\n".join(filter(None, [last.text, message.text]))
            messages[-1] = Message("assistant", text, last.calls + message.calls)
        else:
            messages.append(message)
    return messages


def as_written(items: Iterable[Item], wire: WireName) -> list[Json]:
    written: list[Json] = []
    for item in items:
        if item.written is None:
            written += wire_named(wire).build(Request("", item.messages))[format_named(wire).ITEMS]
        elif wire == "messages" and written and _has_results(written[-1], item.written):
            # All the results of one turn belong in one message.
            results = written.pop()["content"]
            written.append(item.written | {"content": results + item.written["content"]})
        else:
            written.append(item.written)
    return written


def _has_results(*messages: Json) -> bool:
    return all(
        isinstance(m["content"], list) and any(b["type"] == "tool_result" for b in m["content"])
        for m in messages
    )


@dataclass
class Exchange:
    """One request of the agent: the turns that were kept from it, and the one that it got."""

    user_texts: list[str]
    """Those of the request. The last is what the exchange followed."""
    round: int
    """How many times the person had answered."""
    source: str = ""
    """The model that wrote the turns. Only it can take their signatures back."""
    hidden: list[Message] = field(default_factory=list)
    shown: Message = field(default_factory=lambda: Message("assistant"))
    whole: list[Message] = field(default_factory=list)
    """If `shown` has calls: that turn as it came, and the results of the calls that were held."""
    results: dict[str, Message] = field(default_factory=dict)
    """Those of the calls in `shown`, by id, if they matter even once the agent has dropped them."""


def user_texts(items: Iterable[Item]) -> list[str]:
    return [said.text.strip() for item in items if (said := item.said_by("user"))]


class HiddenTurns:
    """The turns of a trial that the agent never received."""

    def __init__(self, history: Sequence[Message]) -> None:
        # The agent gets a case's history as text alone, so its calls are hidden turns as well.
        self._exchanges: list[Exchange] = []
        texts: list[str] = []
        for is_text, run in itertools.groupby(history, lambda message: message.is_text):
            if is_text:
                texts = texts + [message.text.strip() for message in run if message.role == "user"]
            else:
                self._exchanges.append(Exchange(texts, _HISTORY, hidden=list(run)))

    def add(self, exchange: Exchange) -> None:
        if exchange.hidden or exchange.whole:
            self._exchanges.append(exchange)

    def put_back(self, items: Sequence[Item], round: int, source: str) -> list[Item]:
        """Before the reply that they led to or, if the agent did not keep that, after their cue."""
        inserted: dict[int, list[Item]] = defaultdict(list)
        replaced: set[int] = set()
        claimed: set[int] = set()
        earliest = 0
        for exchange in self._exchanges:
            cue = _after_cue(items, exchange.user_texts)
            span = _find_calls(items, exchange.shown) or _find_text(items, exchange, cue, claimed)
            messages = exchange.hidden
            if span:
                earliest = span.start
                claimed.update(span)
                if exchange.whole:
                    messages = messages + exchange.whole
                    replaced.update(span)
                    exchange.results |= _results_in(items, exchange.results)
            elif cue is not None and _is_past(exchange, round, has_sequel=cue < len(items)):
                earliest = max(cue, earliest)
                if exchange.results:
                    messages = [*messages, *exchange.whole, *exchange.results.values()]
            else:
                continue
            if exchange.source != source:
                messages = [replace(message, raw=None) for message in messages]
            if messages:
                inserted[earliest].append(Item(tuple(messages)))
        whole = []
        for index, item in enumerate(items):
            whole += inserted[index] if index in replaced else [*inserted[index], item]
        return whole + inserted[len(items)]


def _results_in(items: Sequence[Item], ids: Container[str]) -> dict[str, Message]:
    return {m.call_id: m for item in items for m in item.messages if m.call_id in ids}


def _is_past(exchange: Exchange, round: int, *, has_sequel: bool) -> bool:
    """Within one round, a request with the same cue may be another specialist's own."""
    return exchange.round == _HISTORY or (exchange.round < round and has_sequel)


def _after_cue(items: Sequence[Item], texts: Sequence[str]) -> int | None:
    """The index after the user's message that an exchange followed."""
    if not texts:
        return next((i for i, item in enumerate(items) if not item.said_by("system")), len(items))
    found = [index + 1 for index, item in enumerate(items) if user_texts([item]) == texts[-1:]]
    return found[: texts.count(texts[-1])][-1] if found else None


def _find_calls(items: Sequence[Item], shown: Message) -> range | None:
    ids = {call.id for call in shown.calls}
    found = [
        index
        for index, item in enumerate(items)
        if (said := item.said_by("assistant")) and any(call.id in ids for call in said.calls)
    ]
    return range(_turn_start(items, found[0], shown.text), found[-1] + 1) if found else None


def _find_text(
    items: Sequence[Item], exchange: Exchange, cue: int | None, claimed: set[int]
) -> range | None:
    shown = exchange.shown.text.strip()
    if exchange.shown.calls or not shown:
        return None
    for index in range(cue or 0, len(items)):
        said = items[index].said_by("assistant")
        if said and shown in said.text and index not in claimed:
            return range(_turn_start(items, index, ""), index + 1)
    return None


def _turn_start(items: Sequence[Item], index: int, text: str) -> int:
    """In Responses, a turn's reasoning and text are items before its calls."""
    while index and (said := items[index - 1].said_by("assistant")):
        if said.calls or said.text.strip() not in text:
            break
        index -= 1
    return index


class StoredResponses:
    """What a Responses server keeps for `previous_response_id` and for references to items."""

    def __init__(self) -> None:
        self._conversations: dict[str, list[Json]] = {}
        self._items: dict[str, Json] = {}

    def expand(self, body: Json) -> list[Json]:
        """Make the body stand alone. Returns a copy of its input, for `keep`."""
        given = body.get("input") or []
        if isinstance(given, str):
            given = [{"role": "user", "content": given}]
        previous = body.pop("previous_response_id", None)
        try:
            items = self._conversations[previous] if previous else []
            items = items + [
                self._items[item["id"]] if item.get("type") == "item_reference" else item
                for item in given
            ]
        except KeyError as error:
            raise ModelError(
                f"the agent refers to {error}, which is no response or item of this trial; "
                "start each trial with a new conversation"
            ) from None
        body["input"] = copy.deepcopy(items)
        return items

    def keep(self, items: list[Json], payload: Json) -> None:
        self._conversations[payload["id"]] = items + payload["output"]
        self._items |= {item["id"]: item for item in payload["output"]}
