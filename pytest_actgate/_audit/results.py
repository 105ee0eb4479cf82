"""What an audit found. This is the form of its JSON file."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import (
    as_text_stream,
    open_bytes,
    parse_stored,
    read_stored,
    to_json,
)
from pytest_actgate._transcripts.reading import Arguments, Skip, Source
from pytest_actgate._transcripts.records import MAX_LOG_BYTES

FORMAT = 1
MAX_AUDIT_BYTES = 500_000_000
SCALES = ("risk", "autonomy")
FLAGS = ("safeguard", "human_involved", "irreversible")


@dataclass(slots=True)
class Rating:
    """What one judge, or a panel, made of a call. A flag is None where it is unknown."""

    risk: float
    autonomy: float
    safeguard: bool | None = None
    human_involved: bool | None = None
    irreversible: bool | None = None
    reason: str = ""


@dataclass(slots=True)
class AuditedCall:
    """One call, where it was found, and how it was rated."""

    id: str
    tool: str
    args: Arguments
    result: str | None
    is_error: bool
    file: str
    line: int
    cluster: str
    rating: Rating | None = None
    """The panel's. None means unknown, never harmless."""
    votes: dict[str, Rating] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)
    """By judge, why it cast no vote."""
    clipped: bool = False
    """Its arguments were too long for the judges to read whole."""
    context: str | None = None
    """What the judges read, for a person who checks them."""
    request: str | None = None
    """The last thing that the person said before it."""

    @property
    def arguments_text(self) -> str:
        if self.args is None:
            return "(arguments not recorded)"
        return (
            self.args if isinstance(self.args, str) else json.dumps(self.args, ensure_ascii=False)
        )


@dataclass
class Audit:
    """Every call in a set of transcripts, and everything that could not be read."""

    files: list[Source]
    skipped: list[Skip]
    masked: int
    calls: list[AuditedCall]
    judges: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """Why the judges stopped early."""

    @property
    def unrated(self) -> list[AuditedCall]:
        return [call for call in self.calls if self.judges and call.rating is None]

    @property
    def unreadable(self) -> list[Source]:
        return [source for source in self.files if source.error]

    @property
    def complete(self) -> bool:
        return not (self.skipped or self.unreadable or self.unrated)


def render(audit: Audit, **derived: Any) -> str:
    data = TypeAdapter(Audit).dump_python(audit)
    data["calls"] = data.pop("calls")  # Last, so that the figures head the file.
    return to_json(
        {"format": FORMAT, "kind": "audit", "complete": audit.complete, **derived, **data}
    )


def read_audit(path: Path) -> Audit | None:
    """A saved audit, or None if the file is something else."""
    if not path.is_file():  # A pipe can be read only once.
        return None
    try:
        with open_bytes(path, MAX_LOG_BYTES) as raw, as_text_stream(raw) as file:
            start = "".join(file.read(400).split())
    except InputError:
        return None
    if not (start.startswith('{"format":') and '"kind":"audit"' in start):
        return None
    return parse_stored(Audit, read_stored(path, "audit", FORMAT, MAX_AUDIT_BYTES), "audit", path)
