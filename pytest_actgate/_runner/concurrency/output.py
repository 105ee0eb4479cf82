"""Keeps what a trial prints for its own test, although it runs while another test waits."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TextIO

Printed = list[tuple[str, str]]
"""Stream name and text."""

held_back = ContextVar[Printed | None]("held_back", default=None)


class _Router:
    def __init__(self, name: str, stream: TextIO) -> None:
        self._name, self._stream = name, stream

    def write(self, text: str) -> int:
        printed = held_back.get()
        if printed is None:
            return self._stream.write(text)
        printed.append((self._name, text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def routed() -> Iterator[None]:
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = _Router("stdout", streams[0]), _Router("stderr", streams[1])
    try:
        yield
    finally:
        sys.stdout, sys.stderr = streams


def release(printed: Printed) -> None:
    for name, text in printed:
        getattr(sys, name).write(text)
