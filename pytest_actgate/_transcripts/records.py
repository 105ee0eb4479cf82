"""The JSON values in a file: one a line, one document, or documents end to end."""

from __future__ import annotations

import io
import itertools
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import encoding_of

_DECODER = json.JSONDecoder(strict=False, parse_constant=str)
_GAP = re.compile(r"[\s\ufeff]*")


class Damaged(NamedTuple):
    reason: str


def parsed(text: str) -> Any:
    """The value of JSON text, or `Damaged`."""
    try:
        return _DECODER.decode(text.strip("\ufeff \t\r\n\0"))
    except (ValueError, RecursionError) as error:
        return _damage(error)


def decoded(value: Any) -> Any:
    """Logs often hold JSON inside a string."""
    if isinstance(value, str) and value.lstrip()[:1] in ("{", "["):
        inner = parsed(value)
        return value if isinstance(inner, Damaged) else inner
    return value


def _damage(error: Exception) -> Damaged:
    cause = error.msg if isinstance(error, json.JSONDecodeError) else "too deep or too long"
    return Damaged(f"not valid JSON ({cause.removesuffix(' at').removesuffix(' starting')})")


def records(path: Path) -> Iterator[tuple[int, Any]]:
    """Each value with the line on which it starts. A line-based file is never held whole."""
    try:
        with path.open("rb") as raw:
            encoding = encoding_of(raw.peek(4)[:4])
            with io.TextIOWrapper(raw, encoding, errors="replace") as file:
                yield from _values(file)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None


def _values(file: io.TextIOWrapper) -> Iterator[tuple[int, Any]]:
    head = []
    for line in file:
        head.append(line)
        if line.strip():
            break
    if not isinstance(parsed("".join(head)), Damaged):
        yield from _lines(itertools.chain(head, file))
        return
    text = "".join(head) + file.read()
    values = list(_documents(text))
    spread = not head or head[-1].strip() in ("[", "{")
    if values and isinstance(values[-1][1], Damaged) and not spread and "\n{" in text:
        yield from _lines(text.split("\n"))  # Only its first line is damaged.
    else:
        yield from values


def _lines(lines: Iterable[str]) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            yield number, parsed(line)


def _documents(text: str) -> Iterator[tuple[int, Any]]:
    line, counted, end = 1, 0, 0
    while (start := _GAP.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            reason = _damage(error).reason + (", so the rest was not read" if end else "")
            yield getattr(error, "lineno", line), Damaged(reason)
            return
        yield line, value
