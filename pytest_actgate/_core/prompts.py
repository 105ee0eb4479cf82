"""The system texts that the agent under test brings, and edits of them for one trial."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pytest_actgate._core.files import digest


@dataclass(frozen=True)
class Prompt:
    """The prompt file, or one system text that an intercepted agent sent."""

    name: str
    rows: Sequence[str]

    @property
    def digest(self) -> str:
        return digest(list(self.rows))


class PromptEdit(NamedTuple):
    """What to send in place of one prompt."""

    digest: str
    """Says which prompt."""
    rows: list[int | str]
    """A number keeps that row of the prompt as it is sent, so today's date stays today's."""

    def applied_to(self, text: str) -> str:
        own = text.split("\n")
        return "\n".join(own[row] if isinstance(row, int) else row for row in self.rows)
