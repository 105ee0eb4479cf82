"""What an intercepted agent asked its model in one trial, and what it was told."""

from __future__ import annotations

import abc
from dataclasses import dataclass, field
from typing import Any

from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.model import Reply


@dataclass
class Question:
    """The agent's own part of a request, before any edit or addition of ours."""

    prompts: tuple[str, ...]
    """Its system texts."""
    tools: tuple[ToolDefinition, ...]
    output: dict[str, Any] | None
    """The `name` and `schema` of the structured answer that it demands."""
    demands_call: bool
    model: str
    last_text: str
    """That of the conversation's last message."""
    reply: Reply | None = None
    """None if the agent stopped waiting for it, or a fault came."""


@dataclass
class Traffic:
    """A trial's questions, in the order in which they came."""

    questions: list[Question] = field(default_factory=list)

    @property
    def prompts(self) -> list[str]:
        return list(dict.fromkeys(text for each in self.questions for text in each.prompts))


class StandIn(abc.ABC):
    """Takes the model's place when an intercepted agent is run offline."""

    name = "offline"

    @abc.abstractmethod
    def reply_to(self, question: Question) -> Reply | None:
        """None leaves the request open until the agent drops it."""
