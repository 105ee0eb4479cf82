"""The tool calls in real transcripts. Each record tells its own format."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pytest_actgate._core.errors import InputError
from pytest_actgate._transcripts.claude_code import ClaudeCode
from pytest_actgate._transcripts.exchanges import Exchanges
from pytest_actgate._transcripts.messages import is_message, read_message, read_messages
from pytest_actgate._transcripts.otel import Traces
from pytest_actgate._transcripts.reading import MISSHAPEN, Place, Reading, Thread
from pytest_actgate._transcripts.records import Damaged, read_records

_NOTHING = (
    "it holds no OpenAI or Anthropic messages, OpenTelemetry GenAI spans, Claude Code log "
    "or JSON report"
)


def read_transcripts(paths: Sequence[Path]) -> Reading:
    """A file in which nothing can be read has `error` set on its source."""
    readers = _Readers()
    for path in {path.resolve(): path for path in _files(paths)}.values():
        readers.read_file(path)
    readers.traces.finish()
    readers.reading.finish()
    return readers.reading


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        inside = [p for p in path.rglob("*") if p.suffix.lower() in (".json", ".jsonl", ".ndjson")]
        if not inside:
            raise InputError("this folder holds no .json, .jsonl or .ndjson file", path)
        yield from sorted(filter(Path.is_file, inside))


class _Readers:
    def __init__(self) -> None:
        self.reading = reading = Reading()
        self.traces, self._exchanges = Traces(reading), Exchanges(reading)
        self._claude_code, self._thread = ClaudeCode(reading), Thread(reading)

    def read_file(self, path: Path) -> None:
        reading = self.reading
        source, start = reading.begin(path), len(reading.skipped)
        self._thread = Thread(reading)
        try:
            for line, record in read_records(path):
                reading.place = Place(source.file, line)
                self._read(record, path)
        except InputError as error:
            source.error = error.cause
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
            elif not isinstance(record, dict) or not self._read_object(record, path):
                reading.skip(f"{name} of no known format")
        except MISSHAPEN:
            reading.skip(f"{name} of an unknown shape")

    def _read_object(self, record: dict[str, Any], path: Path) -> bool:
        if "format" in record and "runs" in record:
            from pytest_actgate._transcripts import json_report

            if "JSON report" in self.reading.sources[-1].formats:
                return False
            json_report.read(path, self.reading)
            return True
        if "messages" in record or "request" in record:
            return self._exchanges.read(record)
        if self._claude_code.read(record):
            return True
        if is_message(record):
            self._thread.add(read_message(record, self.reading))
            self.reading.recognise("messages")
            return True
        return self._exchanges.read(record) or self.traces.read(record)
