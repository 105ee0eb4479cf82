"""What lint reports."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, get_args

from pytest_actgate._core.case import Case

Check = Literal[
    "unpassable",
    "lenient",
    "wrong-lookup",
    "false-claim",
    "hold-calls",
    "suspect",
    "identical",
    "near-duplicate",
    "giveaway",
    "one-sided",
    "shortcut",
]
CHECKS: tuple[Check, ...] = get_args(Check)


@dataclass(frozen=True)
class Finding:
    """One thing to mend, under the name of the check that found it."""

    check: Check
    message: str
    case: Case | None = None
    """None if it is about the whole suite."""
    line: int | None = None
    """Where in the case's file, if not at the case itself."""
