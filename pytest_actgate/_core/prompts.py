"""The system texts that the agent under test brings, and edits of them for one trial."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pytest_actgate._core.text import one_line
from pytest_actgate._core.volatile import without_volatile


@dataclass(frozen=True)
class Prompt:
    """The prompt file, or the system text of one request of an intercepted agent."""

    name: str
    rows: tuple[str, ...]
    """With volatile text masked."""
    places: tuple[str, ...] = ()
    """Where each row stands, and then the end, if `name` is no file."""

    def place(self, row: int) -> str:
        return self.places[row] if self.places else f"{self.name}:{row + 1}"


def known_by(rows: Sequence[str], prompts: Iterable[Sequence[str]]) -> str:
    """Its first words, in quotes. Past any preamble that it shares with another of `prompts`."""
    shared = {row for other in prompts if other != rows for row in other}
    worded = [row for row in rows if any(map(str.isalnum, row))]
    first = next((row for row in worded if row not in shared), worded[0] if worded else "")
    return f'"{one_line(first, 50)}"'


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
