"""The tool calls in real transcripts. Each record tells its own format."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pytest_actgate._core.errors import InputError
from pytest_actgate._transcripts import claude_code, codex, inspect_ai, langfuse
from pytest_actgate._transcripts.exchanges import Exchanges
from pytest_actgate._transcripts.messages import (
    call_ids_in,
    is_message,
    read_message,
    read_messages,
)
from pytest_actgate._transcripts.otel import Traces
from pytest_actgate._transcripts.reading import MISSHAPEN, Place, Reading, Thread
from pytest_actgate._transcripts.records import Damaged, read_records
from pytest_actgate._transcripts.tau2 import Tau2

_NOTHING = (
    "it holds no OpenAI or Anthropic messages, OpenTelemetry GenAI spans, log of Claude Code, "
    "Codex CLI or Inspect, Langfuse export, tau2 results or JSON report"
)
_ENDINGS = (".json", ".jsonl", ".ndjson", ".eval", ".jsonl.zst")


def read_transcripts(paths: Sequence[Path]) -> Reading:
    """A file in which nothing can be read has `error` set on its source."""
    readers = _Readers()
    for path in {path.resolve(): path for path in _files(paths)}.values():
        readers.read_file(path)
    readers.traces.finish()
    readers.tau2.finish()
    readers.reading.finish()
    return readers.reading


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            if len(paths) == 1 or not claude_code.is_side_file(path):  # As a glob gives them.
                yield path
            continue
        inside = [
            each
            for each in path.rglob("*")
            if each.name.lower().endswith(_ENDINGS) and not claude_code.is_side_file(each)
        ]
        if not inside:
            raise InputError(f"this folder holds no file that ends in {', '.join(_ENDINGS)}", path)
        yield from sorted(filter(Path.is_file, inside))


class _Unknown(NamedTuple):
    """A record that no reader took. Whether that is a gap depends on the rest of its file."""

    place: Place
    name: str
    is_gap: bool
    """In any file: it names no kind, or holds a message."""
    call_ids: list[str]


class _Readers:
    """Offers each record to the reader of each format in turn."""

    def __init__(self) -> None:
        self.reading = reading = Reading()
        self.traces, self.tau2, self._exchanges = Traces(reading), Tau2(reading), Exchanges(reading)
        self._claude_code, self._codex = claude_code.ClaudeCode(reading), codex.Codex(reading)
        self._thread = Thread(reading)
        self._unknown: list[_Unknown] = []

    def read_file(self, path: Path) -> None:
        reading = self.reading
        source, start = reading.begin(path), len(reading.skipped)
        self._thread, self._unknown = Thread(reading), []
        self._codex.begin()
        try:
            for line, record in read_records(path):
                reading.place = Place(source.file, line)
                self._read(record, path)
        except InputError as error:
            source.error = error.cause
        self._account_for_unknown(source.formats)
        reading.skipped[start:] = sorted(reading.skipped[start:], key=lambda skip: skip.line or 0)
        if not source.formats and not source.error:
            skipped = reading.skipped[start:]
            source.error = _NOTHING if reading.place.file == source.file else "it is empty"
            if skipped and skipped[0].reason.startswith("not valid JSON"):
                source.error = f"line {skipped[0].line} is {skipped[0].reason}"
            del reading.skipped[start:]

    def _read(self, record: Any, path: Path, name: str = "a record") -> None:
        reading = self.reading
        try:
            if isinstance(record, Damaged):
                reading.skip(record.reason)
            elif isinstance(record, list) and any(map(is_message, record)):
                reading.recognise("messages")
                self._exchanges.conversation(read_messages(record, reading))
            elif isinstance(record, list) and any(isinstance(i, dict | list) for i in record):
                for number, item in enumerate(record, 1):
                    self._read(item, path, f"item {number}")
            elif not isinstance(record, dict):
                reading.skip(f"{name} of no known format")
            elif not self._read_object(record, path):
                is_gap = "type" not in record or is_message(record.get("message"))
                self._unknown.append(_Unknown(reading.place, name, is_gap, [*call_ids_in(record)]))
        except MISSHAPEN:
            reading.skip(f"{name} of an unknown shape")

    def _account_for_unknown(self, formats: list[str]) -> None:
        """Coding agents keep adding kinds of bookkeeping line, so those cannot be listed."""
        keeps_books = claude_code.FORMAT in formats or codex.FORMAT in formats
        for record in self._unknown:
            self.reading.place = record.place
            if record.is_gap or not keeps_books:
                self.reading.skip(f"{record.name} of no known format")
                continue
            for logged_id in record.call_ids:
                self.reading.mention(logged_id, f"{record.name} of no known format")

    def _read_object(self, record: dict[str, Any], path: Path) -> bool:
        if "format" in record and "runs" in record:
            from pytest_actgate._transcripts import json_report

            if "JSON report" in self.reading.sources[-1].formats:
                return False
            json_report.read(path, self.reading)
            return True
        is_exchange = "messages" in record or "request" in record
        if not is_exchange and (self._claude_code.read(record) or self._codex.read(record)):
            return True
        if (
            self.tau2.read(record)
            or inspect_ai.read(record, self.reading)
            or langfuse.read(record, self.traces, self.reading)
        ):
            return True
        if is_exchange:
            return self._exchanges.read(record)
        if is_message(record):
            self._thread.add(read_message(record, self.reading))
            self.reading.recognise("messages")
            return True
        return self._exchanges.read(record) or self.traces.read(record)
