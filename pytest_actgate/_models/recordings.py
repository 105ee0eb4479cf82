"""Recorded replies: one JSON file for each request, named by its content."""

from __future__ import annotations

import difflib
import json
import os
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, Final, TypedDict

from pytest_actgate._core.errors import InputError, short_path
from pytest_actgate._core.files import (
    NewerFormat,
    digest,
    file_name,
    read_stored,
    to_json,
    write_text,
)
from pytest_actgate._core.text import one_line

FORMAT = 1
MAX_BYTES = 50_000_000
CHANGED_REQUEST = "no recording of this request"

_KEYED: Final = ("endpoint", "trial", "request")


class Exchange(TypedDict):
    """A request as it is recorded. `run`, `file` and `case` only say who first made it."""

    run: str
    file: str
    case: str
    trial: int
    endpoint: str
    request: dict[str, Any]


class Recordings:
    """The folder of recordings, and which of them this run has used."""

    def __init__(self, folder: Path, *, refresh: bool = False) -> None:
        self.folder = folder
        self._refresh = refresh
        self._used: set[str] = set()
        self._by_case: dict[tuple[str, str], list[Path]] | None = None

    def key(self, exchange: Exchange) -> str:
        # Not sorted: the order of a schema's properties is part of what the model reads.
        content = digest(json.dumps([exchange[part] for part in _KEYED]), 20)
        return f"{file_name(str(exchange['request'].get('model')))}/{content}.json"

    def recall(self, key: str, exchange: Exchange) -> dict[str, Any] | None:
        path = self.folder / key
        if not path.exists():
            return None
        try:
            stored = _read(path)
            if any(stored[part] != exchange[part] for part in _KEYED):
                raise InputError("damaged recording: it holds another request", path)
        except NewerFormat:
            raise
        except InputError as error:
            if self._refresh:
                return None
            cause = f"{error.cause.partition(';')[0]}; delete it, or use --actgate-replay=refresh"
            raise InputError(cause, path, error.line) from None
        if self._refresh and key not in self._used:
            return None
        self._used.add(key)
        return dict(stored["response"])

    def record(self, key: str, exchange: Exchange, response: dict[str, Any]) -> None:
        stored = {"format": FORMAT, **exchange, "response": response, "checksum": digest(response)}
        text = to_json(stored)
        if len(text.encode(errors="backslashreplace")) > MAX_BYTES:
            raise InputError(f"cannot hold an exchange of more than {MAX_BYTES // 10**6} MB")
        # If another run got here first, its later turns build on its reply: keep that one.
        write_text(self.folder / key, text, overwrite=self._refresh)
        self._used.add(key)

    def _stored(self) -> Iterator[tuple[Path, dict[str, Any]]]:
        for path in sorted(self.folder.glob("*/*.json")):
            try:
                yield path, _read(path)
            except InputError:
                continue

    def explain_miss(self, exchange: Exchange) -> str:
        if self._by_case is None:
            self._by_case = {}
            for path, stored in self._stored():
                self._by_case.setdefault(_scenario(stored), []).append(path)
        advice = "record it with --actgate-replay=auto"
        nearby = [_read(path) for path in self._by_case.get(_scenario(exchange), ())]
        if not nearby:
            return f"no recording of this case in {short_path(self.folder)}; {advice}"
        changes = min(
            (
                list(_changes({k: old[k] for k in _KEYED}, {k: exchange[k] for k in _KEYED}, ""))
                for old in nearby
            ),
            key=lambda found: (len(found), sum(map(len, found))),
        )
        shown = "\n".join(changes[:5] or ["the order of keys changed"])
        return f"{CHANGED_REQUEST}; {advice}. Against the nearest one:\n{shown}"

    def prune(self, runs: Collection[str], files: Collection[str], root: Path) -> int:
        """Delete what these runs recorded for these files, or for lost ones, and no longer use."""
        unused = [
            path
            for path, stored in self._stored()
            if path.relative_to(self.folder).as_posix() not in self._used
            and stored.get("run") in runs
            and (stored.get("file") in files or not os.path.exists(root / _source(stored)))
        ]
        for path in unused:
            path.unlink()
        return len(unused)


def _read(path: Path) -> dict[str, Any]:
    stored = read_stored(path, "recording", FORMAT, MAX_BYTES)
    whole = all(part in stored for part in _KEYED) and isinstance(stored.get("response"), dict)
    if not whole or stored.get("checksum") != digest(stored["response"]):
        raise InputError("damaged recording: it does not match its checksum", path)
    return stored


def _source(stored: dict[str, Any]) -> str:
    return str(stored.get("file")).partition("::")[0]


def _scenario(exchange: Mapping[str, Any]) -> tuple[str, str]:
    return str(exchange.get("file")), str(exchange.get("case")).partition("/")[0]


def _changes(old: Any, new: Any, place: str) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(old.get(key), new.get(key), f"{place}.{key}".lstrip("."))
    elif isinstance(old, list) and isinstance(new, list):
        for index in range(max(len(old), len(new))):
            was, now = (items[index] if index < len(items) else None for items in (old, new))
            yield from _changes(was, now, f"{place}[{index}]")
    else:
        before, after = (
            v.splitlines() if isinstance(v, str) else [] if v is None else [json.dumps(v)]
            for v in (old, new)
        )
        diff = list(difflib.unified_diff(before, after, n=0, lineterm=""))[2:]
        lines = [f"  {line[0]} {one_line(line[1:])}" for line in diff if line[0] in "+-"]
        yield "\n".join([f"{place} changed:", *lines[:8]])
