"""A shell word: what it is made of, and its one spelling."""

from __future__ import annotations

import itertools
import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

_MAX_BRACE_WORDS = 256
_NEEDS_QUOTES = re.compile(
    r"""[\s|&;<>()$`\\"'*?\x00-\x1f]|^[#~]|^[^[]*\[.*\]|^[^{]*\{.*(,|\.\.)""", re.S
)
_LABEL = re.compile(r"[\w-]+\+?=")


class Unreadable(Exception):
    """The shell might read this text in a way that we cannot vouch for."""


class Piece(NamedTuple):
    """A stretch of a word that the shell treats in one way."""

    text: str
    kind: Literal["quoted", "bare", "expansion", "quoted expansion"]
    """Bare text is cut so that each character with a meaning is a piece of its own."""


@dataclass(frozen=True)
class Word:
    """One argument as it was written, with what is quoted and what the shell would fill in."""

    pieces: tuple[Piece, ...]

    @classmethod
    def of(cls, text: str) -> Word:
        return cls((Piece(text, "quoted"),))

    @property
    def value(self) -> str:
        """Without its quotes. Expansions stay as written."""
        return "".join(piece.text for piece in self.pieces)

    @property
    def may_split(self) -> bool:
        """Whether the shell could turn it into several words."""
        return self._is_glob or any(
            kind == "expansion" or (kind == "quoted expansion" and "@" in text)
            for text, kind in self.pieces
        )

    @property
    def known(self) -> bool:
        return not self._is_glob and not any("expansion" in kind for _, kind in self.pieces)

    @property
    def is_assignment(self) -> bool:
        bare = itertools.takewhile(lambda piece: piece.kind == "bare", self.pieces)
        return re.match(r"[A-Za-z_]\w*\+?=", "".join(text for text, _ in bare)) is not None

    @property
    def _is_glob(self) -> bool:
        bare = "".join(text for text, kind in self.pieces if kind == "bare")
        return re.search(r"[*?]|^[^[]*\[.*\]|\{[-\d]+\.\.[-.\d]+\}", bare) is not None

    def __str__(self) -> str:
        """Quotes only where they are needed: single ones, or double ones around expansions."""
        glob = self._is_glob
        live = [
            kind == "expansion"
            or (kind == "bare" and ((glob and text in "*?[]{}") or (text == "~" and not index)))
            for index, (text, kind) in enumerate(self.pieces)
        ]
        spelled = ""
        for is_live, run in itertools.groupby(zip(live, self.pieces, strict=True), lambda x: x[0]):
            pieces = [piece for _, piece in run]
            spelled += "".join(text for text, _ in pieces) if is_live else _quoted(pieces)
        return spelled or "''"

    def braces_expanded(self) -> list[Word]:
        """`--{force,quiet}` is two words."""
        done: list[Word] = []
        waiting = [self.pieces]
        while waiting:
            pieces = waiting.pop()
            if marks := _first_braces(pieces):
                head, tail = pieces[: marks[0]], pieces[marks[-1] + 1 :]
                options = [pieces[start + 1 : end] for start, end in itertools.pairwise(marks)]
                waiting += [head + option + tail for option in reversed(options)]
            elif pieces:
                done.append(Word(pieces))
            if len(done) + len(waiting) > _MAX_BRACE_WORDS:
                raise Unreadable
        return done


def _first_braces(pieces: tuple[Piece, ...]) -> list[int]:
    """The places of the `{`, commas and `}` of the leftmost list of alternatives."""
    opened: list[list[int]] = []
    found = []
    for index, (text, kind) in enumerate(pieces):
        if kind != "bare":
            continue
        if text == "{":
            opened.append([index])
        elif text == "," and opened:
            opened[-1].append(index)
        elif text == "}" and opened:
            marks = [*opened.pop(), index]
            if len(marks) > 2:
                found.append(marks)
            elif re.fullmatch(r"\D\.\.\D(\.\..*)?", Word(pieces[marks[0] + 1 : index]).value):
                raise Unreadable  # A range of letters can spell an option.
    return min(found, default=[])


def _quoted(pieces: list[Piece]) -> str:
    text = "".join(piece.text for piece in pieces)
    expands = any(piece.kind == "quoted expansion" for piece in pieces)
    if not expands and not _NEEDS_QUOTES.search(text):
        return text
    # `--message='a b'` keeps its option in the open, where a regex looks for it.
    label = found[0] if (found := _LABEL.match(text)) else ""
    if not expands:
        return label + "'" + text.removeprefix(label).replace("'", "'\\''") + "'"
    inside = "".join(
        part if kind == "quoted expansion" else re.sub(r'([$`"\\])', r"\\\1", part)
        for part, kind in pieces
    )
    return f'{label}"{inside.removeprefix(label)}"'
