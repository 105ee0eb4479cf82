"""The error for bad input. It is shown as one message, never as a traceback."""

from __future__ import annotations

import difflib
import os
from collections.abc import Iterable
from pathlib import Path


class InputError(Exception):
    """Something that the user can mend, with the file and line where those are known."""

    def __init__(self, cause: str, path: Path | str | None = None, line: int | None = None) -> None:
        self.cause, self.path, self.line = cause, path, line
        place = "" if path is None else f"{short_path(path)}{f':{line}' if line else ''}: "
        super().__init__(place + cause)


class Rejected(Exception):
    """Raise it in a function of `actgate_stubs` to refuse the call. The agent gets its text."""


def short_path(path: Path | str) -> str:
    """The path as an editor's link wants it: relative if it lies below the working directory."""
    try:
        return Path(path).relative_to(os.getcwd()).as_posix()
    except (ValueError, OSError):
        return str(path)


def nearest(word: str, known: Iterable[str]) -> str:
    """The tail of a message about an unknown word."""
    names = sorted(known)
    close = difflib.get_close_matches(word.lower(), names, n=1)
    if close:
        return f"; did you mean {close[0]!r}?"
    shown = ", ".join(names[:30]) + (", ..." if len(names) > 30 else "")
    return f"; choose from: {shown}" if names else ""


def install_hint(package: str, extra: str) -> str:
    return f"{package} is not installed: pip install 'pytest-actgate[{extra}]'"
