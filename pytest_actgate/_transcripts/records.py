"""The JSON values in a file: one a line, one document, or documents end to end."""

from __future__ import annotations

import io
import itertools
import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import as_text_stream, check_size, open_bytes

MAX_LOG_BYTES = 1_000_000_000
MAX_RECORD_SIZE = 200_000_000
"""In characters, for what is parsed at once: a line, or a file that is not line-based."""

_DECODER = json.JSONDecoder(strict=False, parse_constant=str)
_SAMPLE = re.compile(r"samples/.+\.json")
_GAP = re.compile(r"[\s\ufeff]*")


class Damaged(NamedTuple):
    """Stands in for a record that could not be parsed."""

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
    if isinstance(error, json.JSONDecodeError):
        found = error.doc[error.pos : error.pos + 3]
        if found.startswith(("//", "/*", "#")):
            cause = "it has a comment"
        elif found == "```":
            cause = "it has a Markdown fence"
        elif found.startswith(("}", "]")) and error.doc[: error.pos].rstrip().endswith(","):
            cause = "a comma follows the last item"
    return Damaged(f"not valid JSON ({cause.removesuffix(' at').removesuffix(' starting')})")


def read_records(path: Path) -> Iterator[tuple[int, Any]]:
    """Each value with the line on which it starts. A line-based file is never held whole."""
    with open_bytes(path, MAX_LOG_BYTES) as raw:
        if path.suffix.lower() in (".eval", ".zst"):
            yield from _compressed(raw, path)
        else:
            with as_text_stream(raw) as file:
                yield from _values(file, path)


def _compressed(raw: io.BufferedReader, path: Path) -> Iterator[tuple[int, Any]]:
    """Inspect's `.eval` is a ZIP archive with a member for each sample. Codex packs old logs."""
    import zlib

    if sys.version_info >= (3, 14):
        import zipfile

        from compression import zstd
    else:
        from backports import zstd
        from backports.zstd import zipfile

    try:
        if path.suffix.lower() == ".zst":
            with as_text_stream(io.BufferedReader(zstd.ZstdFile(raw))) as file:
                yield from _values(file, path)
            return
        with zipfile.ZipFile(raw) as archive:
            # A sample that was logged again replaces the member of the same name.
            samples = {m.filename: m for m in archive.infolist() if _SAMPLE.fullmatch(m.filename)}
            if not samples:
                raise InputError("it holds no samples of an Inspect log", path)
            check_size(sum(member.file_size for member in samples.values()), MAX_LOG_BYTES, path)
            for number, member in enumerate(samples.values(), 1):
                check_size(member.file_size, MAX_RECORD_SIZE, path)
                with archive.open(member) as packed:
                    yield number, parsed(packed.read(member.file_size).decode(errors="replace"))
    except (zipfile.BadZipFile, zstd.ZstdError, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"cannot be unpacked: {error}", path) from None


def _bounded(text: str, path: Path) -> str:
    if len(text) > MAX_RECORD_SIZE:
        limit = f"{MAX_RECORD_SIZE // 10**6} MB"
        raise InputError(f"too large: the limit is {limit} a record; write one record a line", path)
    return text


def _read_lines(file: io.TextIOWrapper, path: Path) -> Iterator[str]:
    size = 0
    while line := file.readline(MAX_RECORD_SIZE + 1):
        size += len(line)
        check_size(size, MAX_LOG_BYTES, path)  # A pipe tells no size beforehand.
        yield _bounded(line, path)


def _values(file: io.TextIOWrapper, path: Path) -> Iterator[tuple[int, Any]]:
    head, lines = [], _read_lines(file, path)
    for line in lines:
        head.append(line)
        if line.strip():
            break
    if not isinstance(parsed("".join(head)), Damaged):
        yield from _lines(itertools.chain(head, lines))
        return
    text = _bounded("".join(head) + file.read(MAX_RECORD_SIZE + 1), path)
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
