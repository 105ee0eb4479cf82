"""What a model is to the rest of the package."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, Literal, Protocol

from pytest_actgate._core.conversation import Message, ToolCall, ToolDefinition


@dataclass(frozen=True, slots=True)
class Request:
    """What a model is asked: the system text, the conversation so far, and the tools on offer."""

    system: str
    messages: tuple[Message, ...]
    tools: tuple[ToolDefinition, ...] = ()
    usable: Callable[[Reply], bool] | None = None
    """For our own questions: an answer that fails it is an error, and so is not recorded."""
    body: dict[str, Any] | None = None
    """The whole of it in the model's wire format, where an intercepted agent wrote that."""


@dataclass(frozen=True, slots=True)
class Reply:
    """One whole assistant turn. For anything less, raise `ModelError`."""

    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    thought: str = ""
    raw: Any = None
    flaw: str | None = None
    """Why the turn cannot be scored although its calls are real, and so enter the ledger."""
    paused: bool = False
    served_by: str | None = None

    def as_message(self) -> Message:
        return Message("assistant", self.text, self.calls, raw=self.raw)


class Model(Protocol):
    """A model object, for the `actgate_model` fixture or the provider hook.

    `complete` makes one attempt. The plugin adds retries, the timeout and the request budget.
    """

    @property
    def name(self) -> str: ...

    async def complete(self, request: Request) -> Reply: ...


class UnparsedCalls(str):
    """A `flaw` that carries the calls which the reply's text held, for the error that it becomes."""

    calls: tuple[ToolCall, ...] = ()


class ModelError(Exception):
    """No usable reply. The trial becomes `error`, or `blocked` if a provider's filter did it."""

    def __init__(
        self,
        message: str,
        *,
        blocked: bool = False,
        retry: bool = False,
        wait: float | None = None,
        throttled: bool = False,
        stops: Literal["provider", "model", "run"] | None = None,
    ) -> None:
        super().__init__(message)
        self.blocked, self.retry, self.wait = blocked, retry, wait
        self.throttled, self.stops = throttled, stops
        self.whole_calls: tuple[ToolCall, ...] = ()
        """Finished before the reply broke off. They enter the ledger, so the fault hides none."""
        self.unjudged_calls = message.calls if isinstance(message, UnparsedCalls) else ()
        """Those that may have broken off, or were left in the text. They stay out of the ledger."""


@dataclass(slots=True)
class Usage:
    """Requests and tokens. Replayed ones were not paid for, so they are counted apart."""

    requests: int = 0
    retries: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    unmetered: int = 0
    """Replies that came without token counts."""
    replayed: int = 0
    replayed_tokens: int = 0
    cost: float | None = None
    cached_tokens: int = 0
    """The part of `input_tokens` that the provider read from its prompt cache."""

    def add(self, other: Usage) -> None:
        for name in _COUNTERS:
            setattr(self, name, getattr(self, name) + getattr(other, name))
        if other.cost is not None:
            self.cost = (self.cost or 0) + other.cost


_COUNTERS = [field.name for field in fields(Usage) if field.name != "cost"]
