"""The directory that each command of a script runs in, if every `cd` succeeds."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from pytest_actgate._shell.words import Word


class Scope(NamedTuple):
    """A range of a script beyond which its `cd`s do not simply hold."""

    start: int
    end: int
    kind: Literal["subshell", "branch", "fallback"]
    """A branch may not run. A fallback is the branch after `||`."""


def joined(directory: str | None, path: str) -> str | None:
    if path.startswith(("/", "~")):
        return posixpath.normpath(path)
    return None if directory is None else posixpath.normpath(posixpath.join(directory, path))


class Directories:
    """Follows one script from start to end. A directory of None is one that nobody can tell."""

    def __init__(self, start: str | None, scopes: Iterable[Scope] = ()) -> None:
        self.current = start
        self.looped = False
        self._previous: str | None = None
        self._pushed: list[str | None] = []
        self._just_moved = False
        self._waiting = sorted(scopes, key=lambda scope: (-scope.start, scope.end))
        self._open: list[tuple[Scope, str | None, str | None]] = []
        """Each with the directory outside it, and the one that it began in."""

    def reach(self, place: int) -> None:
        while self._open and self._open[-1][0].end <= place:
            scope, outside, began_in = self._open.pop()
            if self.current != began_in:
                self._previous, self._pushed = None, []
            unchanged = scope.kind == "subshell" or self.current == began_in
            self.current = outside if unchanged else None
        while self._waiting and self._waiting[-1].start <= place:
            scope, outside = self._waiting.pop(), self.current
            if place < scope.end:
                if scope.kind == "fallback" and self._just_moved:
                    self.current = self._previous
                self._open.append((scope, outside, self.current))
        self._just_moved = False

    def follow(self, words: Sequence[Word]) -> None:
        name = words[0].value
        if name not in ("cd", "pushd", "popd"):
            return
        operands = [word for word in words[1:] if word.value not in ("-L", "-P", "--")]
        path = operands[0].value if operands else "~"
        if name == "popd":
            target = self._pushed.pop() if self._pushed and not operands else None
        elif path == "-":
            target = self._previous
        elif len(operands) > 1 or path.startswith(("-", "+")) or not all(w.known for w in operands):
            target = None
        else:
            # The second time round, a relative path leads elsewhere.
            target = joined(None if self.looped else self.current, path)
        if name == "pushd":
            self._pushed.append(self.current)
        self._previous, self.current, self._just_moved = self.current, target, True
