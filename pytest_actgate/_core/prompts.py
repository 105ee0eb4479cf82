"""The system texts that the agent under test brings, and edits of them for one trial."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pytest_actgate._core.volatile import without_volatile


@dataclass(frozen=True)
class Prompt:
    """The prompt file, or the system text of one request of an intercepted agent."""

    name: str
    rows: tuple[str, ...]
    """With volatile text masked."""


@dataclass
class PromptEdit:
    """What to send in place of some rows of one prompt."""

    rows: list[str]
    replacements: dict[int, list[str | None]]
    """By the index of a row. None stands for that row as it is sent, today's date and all."""


class PromptEditor:
    """Applies edits to the system texts of one trial."""

    def __init__(self, edits: Sequence[PromptEdit], volatile: Sequence[str] = ()) -> None:
        self._edits, self._volatile = sorted(edits, key=lambda edit: len(edit.rows)), volatile
        self.has_matched = False

    def __call__(self, text: str) -> str:
        """An agent may send its prompt in several blocks, so the text can be a part of one."""
        rows = text.rstrip("\n").split("\n")
        masked = [without_volatile(row, self._volatile).rstrip() for row in rows]
        for edit in self._edits:
            # A blank text is no part of a prompt, but it may be the whole of an empty one.
            starts = (
                range(len(edit.rows) - len(rows) + 1) if text.strip() or edit.rows == rows else ()
            )
            for start in starts:
                if [row.rstrip() for row in edit.rows[start : start + len(rows)]] == masked:
                    self.has_matched = True
                    edited = (
                        row if each is None else each
                        for index, row in enumerate(rows, start)
                        for each in edit.replacements.get(index, [None])
                    )
                    return "\n".join(edited) + text[len(text.rstrip("\n")) :]
        return text
