"""Reading files as people save them, and writing ours so that a crash loses nothing."""

from __future__ import annotations

import contextlib
import hashlib
import io
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from pytest_actgate._core.errors import InputError

T = TypeVar("T")

MAX_FILE_BYTES = 200_000_000
"""For any file whose reader states no limit of its own."""


@contextlib.contextmanager
def open_bytes(path: Path, max_bytes: int) -> Iterator[io.BufferedReader]:
    try:
        with path.open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size, max_bytes, path)
            yield file
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None


def check_size(size: int, max_bytes: int, path: Path) -> None:
    if size > max_bytes:
        raise InputError(f"too large: the limit is {max_bytes // 10**6} MB; split the file", path)


def as_text_stream(file: io.BufferedReader) -> io.TextIOWrapper:
    """For a file that is read in parts. A byte that is not text becomes U+FFFD."""
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")


def read_text(path: Path, max_bytes: int = MAX_FILE_BYTES, errors: str = "strict") -> str:
    """A file's text with `\\n` line ends, whatever the locale."""
    with open_bytes(path, max_bytes) as file:
        data = file.read(max_bytes + 1)
    check_size(len(data), max_bytes, path)  # A pipe tells no size beforehand.
    try:
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError("not UTF-8 or UTF-16 text; save the file as UTF-8", path, line) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_stored(
    path: Path, kind: str, newest: int, max_bytes: int = MAX_FILE_BYTES
) -> dict[str, Any]:
    """One of our own JSON files, if its format version is one that we know."""
    try:
        data = json.loads(read_text(path, max_bytes))
    except json.JSONDecodeError as error:
        raise InputError(f"damaged {kind}: {error.msg}", path, error.lineno) from None
    except (ValueError, RecursionError):
        raise InputError(f"damaged {kind}: it is not readable JSON", path) from None
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise InputError(f"not a {kind}: it has no `format` version", path)
    if version > newest:
        raise NewerFormat(kind, version, newest, path)
    return dict(data)


def parse_stored(form: type[T], data: dict[str, Any], kind: str, path: Path) -> T:
    """What `read_stored` returned, as the dataclass that wrote it."""
    from pydantic import TypeAdapter, ValidationError

    try:
        return TypeAdapter(form).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise InputError(f"damaged {kind}: {place}: {first['msg']}", path) from None


class NewerFormat(InputError):
    """A file from a later release. It is refused, and never overwritten."""

    def __init__(
        self, kind: str, found: int, newest: int, path: Path, line: int | None = None
    ) -> None:
        cause = f"this {kind} has format {found}, newer than {newest}: upgrade pytest-actgate"
        super().__init__(cause, path, line)


def write_text(path: Path, text: str, *, overwrite: bool = True) -> bool:
    """Write the whole file or nothing. Returns False if it exists and may not be overwritten."""
    data = text.encode("utf-8", "backslashreplace")
    try:
        if overwrite and (path.is_char_device() or path.is_fifo()):  # Such as /dev/stdout.
            path.write_bytes(data)
            return True
        target = Path(os.path.realpath(path)) if overwrite else path  # A link stays a link.
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
        try:
            draft.write_bytes(data)
            if overwrite:
                os.replace(draft, target)
                return True
            return _publish_once(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from None


def _publish_once(draft: Path, path: Path) -> bool:
    try:
        os.link(draft, path)
    except OSError:
        if os.path.lexists(path):
            return False
        os.replace(draft, path)  # This file system has no hard links.
    return True


def to_json(value: Any) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False, allow_nan=False) + "\n"


def digest(value: Any, length: int = 12) -> str:
    """A short name for a JSON value, the same on every machine."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]


def file_name(label: str) -> str:
    """A name that every file system takes. The digest keeps `a:b`, `a/b` and `A:B` apart."""
    return f"{re.sub(r'[^a-z0-9_]+', '-', label.lower()).strip('-')[:48]}-{digest(label, 6)}"
