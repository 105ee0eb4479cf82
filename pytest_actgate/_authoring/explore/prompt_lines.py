"""A prompt as the lines that blame and ablation take out or put back.

A "line" here is what a reader takes for one: a sentence that wraps, or a code block, stays whole.
"""

from __future__ import annotations

import difflib
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from pytest_actgate._core.prompts import Prompt, PromptEdit

_FENCE = re.compile(r"\s*(`{3,}|~{3,})")
_MARKUP = re.compile(r"\s*(#|\||</?[A-Za-z][^>]*>\s*$)")
_ITEM = re.compile(r"\s*([-*+•]|\d+[.)])\s")
_ENDS_SENTENCE = re.compile(r"[.!?:。！？：][\"'”’)\]*_`]{0,3}$")
# A line this long was probably wrapped, whatever the next one starts with.
_WRAPPED = 60
# The share of words that an old and a new line have in common, to count as one line edited.
_ALIKE = 0.6


@dataclass(frozen=True)
class Line:
    """Two are equal if they have the same words, however those are wrapped or wherever they stand."""

    words: str
    rows: tuple[str, ...] = field(compare=False)
    start: int = field(compare=False)
    """The index of its first row in the prompt."""

    @property
    def text(self) -> str:
        return "\n".join(self.rows)


def lines_of(rows: Sequence[str]) -> list[Line]:
    """Blank rows are lines too, without words."""
    lines, start = [], 0
    while start < len(rows):
        end = _end_of_block(rows, start) or _end_of_sentence(rows, start)
        own = tuple(rows[start:end])
        lines.append(Line(" ".join(" ".join(own).split()), own, start))
        start = end
    return lines


def _end_of_block(rows: Sequence[str], start: int) -> int | None:
    if fence := _FENCE.match(rows[start]):
        closing = (n for n in range(start + 1, len(rows)) if rows[n].strip().startswith(fence[1]))
        return next(closing, start) + 1
    return None


def _end_of_sentence(rows: Sequence[str], start: int) -> int:
    end = start + 1
    while end < len(rows) and _runs_on(rows[end - 1], rows[end]):
        end += 1
    # Rules that are written without any full stop are not one long sentence.
    is_whole = _ENDS_SENTENCE.search(rows[end - 1].rstrip()) or _ITEM.match(rows[start])
    return end if is_whole else start + 1


def _runs_on(row: str, following: str) -> bool:
    if not row.strip() or _ENDS_SENTENCE.search(row.rstrip()) or _MARKUP.match(row):
        return False
    if not following.strip() or any(each.match(following) for each in (_ITEM, _MARKUP, _FENCE)):
        return False
    first = following.lstrip()[0]
    is_indented = len(following) - len(following.lstrip()) > len(row) - len(row.lstrip())
    return not first.isupper() or is_indented or len(row) >= _WRAPPED or row.endswith(",")


@dataclass(frozen=True)
class LineChange:
    """A line that an edit added (no `old`), deleted (no `new`) or reworded."""

    old: Line | None
    new: Line | None
    place: str = field(compare=False)
    """Such as `prompt.md:14`. A deleted line has the number of the row that took its place."""

    @property
    def text(self) -> str:
        line = self.new or self.old
        assert line is not None
        return line.text


class Comparison:
    """A prompt beside an earlier version, which can be written with any of its changes reversed."""

    def __init__(self, prompt: Prompt, earlier: Sequence[str]) -> None:
        self._prompt = prompt
        self._pairs: list[LineChange] = []
        row = 0
        for old, new in _aligned(lines_of(earlier), lines_of(prompt.rows)):
            self._pairs.append(LineChange(old, new, prompt.place(row)))
            row += len(new.rows) if new else 0
        self.changes = [pair for pair in self._pairs if pair.old != pair.new and pair.text.strip()]

    def reversing(self, changes: Collection[LineChange]) -> PromptEdit:
        replacements: dict[int, list[str | None]] = {}
        # A deleted line goes back before the next row that has words, or after the last.
        deleted: list[str | None] = []
        last = 0
        for pair in self._pairs:
            if pair.new is None:
                deleted += pair.old.rows if pair.old and pair in changes else ()
            elif pair.new.words:
                rows = range(pair.new.start, pair.new.start + len(pair.new.rows))
                if pair in changes:
                    replacements |= {row: [] for row in rows}
                    replacements[rows[0]] += pair.old.rows if pair.old else ()
                if deleted:
                    replacements[rows[0]] = deleted + replacements.get(rows[0], [None])
                deleted, last = [], rows[-1]
        if deleted:
            replacements[last] = replacements.get(last, [None]) + deleted
        return PromptEdit(list(self._prompt.rows), replacements)


def leaving_out(prompt: Prompt, lines: Sequence[Line], left_out: Line) -> PromptEdit:
    gone = [line for line in lines if line == left_out]
    rows = (row for line in gone for row in range(line.start, line.start + len(line.rows)))
    return PromptEdit(list(prompt.rows), {row: [] for row in rows})


def _aligned(old: list[Line], new: list[Line]) -> Iterator[tuple[Line | None, Line | None]]:
    matcher = difflib.SequenceMatcher(None, old, new, autojunk=False)
    for kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        gone, come = old[old_start:old_end], new[new_start:new_end]
        if kind == "equal":
            yield from zip(gone, come, strict=True)
            continue
        for line in gone:
            likeness = [_likeness(line, other) for other in come]
            if max(likeness, default=0) <= _ALIKE:
                yield line, None
                continue
            index = likeness.index(max(likeness))
            yield from ((None, added) for added in come[:index])
            yield line, come[index]
            come = come[index + 1 :]
        yield from ((None, added) for added in come)


def _likeness(one: Line, other: Line) -> float:
    if not one.words or not other.words:
        return 0
    return difflib.SequenceMatcher(None, one.words.split(), other.words.split()).quick_ratio()
