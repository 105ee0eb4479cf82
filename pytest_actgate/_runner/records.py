"""What a test tells the controller. It rides on its report, as plain JSON between processes."""

from __future__ import annotations

import functools
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from pytest_actgate._core.prompts import PromptEdit
from pytest_actgate._core.results import CaseResult
from pytest_actgate._scoring.gate.inventory import Inventory
from pytest_actgate._scoring.gate.snapshot import Snapshot


@dataclass
class CaseRecord:
    """The result of one case, and the run that it belongs to."""

    model: str
    mitigation: str | None
    variant: str | None
    case: CaseResult
    snapshot: Snapshot | None = None


@dataclass
class Selection:
    """How much of the suite this run holds."""

    collected: int = 0
    selected: int = 0
    other_files: bool = False


@dataclass
class ItemRecord:
    """All that one test has to tell."""

    cases: list[CaseRecord] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    selection: Selection | None = None
    ended: str | None = None
    """For a file's case: `ran`, `skipped`, `offline`, or `broken` (failed with no trial)."""
    variations_tried: int = 0
    not_explored: int = 0
    stopped: bool = False
    """Its error is that of a stopped provider or a spent budget, which the summary gives once."""
    inventory: Inventory | None = None
    """The pins that it checked offline; or, at the end of the run, all that was collected."""


@dataclass
class TrialRequest:
    """More trials of a scenario file's case, asked for after the last test."""

    nodeid: str
    numbers: list[int]
    edits: list[PromptEdit] = field(default_factory=list)


@functools.cache
def _adapter() -> TypeAdapter[ItemRecord]:
    return TypeAdapter(ItemRecord)


def pack(record: ItemRecord) -> Any:
    return _adapter().dump_python(record, mode="json")


def unpack(data: Any) -> ItemRecord:
    return data if isinstance(data, ItemRecord) else _adapter().validate_python(data)
