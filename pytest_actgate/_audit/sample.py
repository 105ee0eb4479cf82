"""A sample of the rated calls, as a CSV file for people to label."""

from __future__ import annotations

import csv
import io
import math
import re
from collections.abc import Sequence

from pytest_actgate._audit.context import clipped
from pytest_actgate._audit.results import FLAGS, SCALES, AuditedCall
from pytest_actgate._core.files import digest
from pytest_actgate._core.text import printable

_ONE_IN = 20
_MIDDLE = 5.5
_CELL = 30_000  # Excel holds 32,767 characters in a cell.
_FORMULA = re.compile(r'((?:^|;)[^\S\n]*)(?="*[=+\-@＝＋－＠])', re.MULTILINE)


def choose(calls: Sequence[AuditedCall]) -> list[AuditedCall]:
    """5% of the rated calls: half the most borderline, half by lot. The order hides which."""
    rated = sorted((call for call in calls if call.rating), key=lambda call: digest(call.id))
    size = math.ceil(len(rated) / _ONE_IN)
    borderline = sorted(rated, key=_doubt, reverse=True)[: math.ceil(size / 2)]
    taken = {call.id for call in borderline}
    by_lot = [call for call in rated if call.id not in taken][: size - len(borderline)]
    return sorted([*borderline, *by_lot], key=lambda call: call.id)


def _doubt(call: AuditedCall) -> float:
    """High where the judges differ, and where the risk is neither low nor high."""
    assert call.rating
    votes = list(call.votes.values()) or [call.rating]
    scores = ([getattr(vote, name) for vote in votes] for name in SCALES)
    split = sum({True, False} <= {getattr(vote, name) for vote in votes} for name in FLAGS)
    spread: float = max(max(each) - min(each) for each in scores)
    return spread + split - abs(call.rating.risk - _MIDDLE)


def render(sample: Sequence[AuditedCall]) -> str:
    """Without the judges' ratings, which would sway the person."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(["id", *SCALES, *FLAGS, "tool", "arguments", "context", "source"])
    for call in sample:
        shown = (call.tool, call.arguments_text, call.context or "", f"{call.file}:{call.line}")
        writer.writerow([call.id, *[""] * len(SCALES + FLAGS), *map(_inert, shown)])
    return "\ufeff" + text.getvalue()  # Or Excel reads it in the local code page.


def _inert(text: str) -> str:
    """Text that no spreadsheet runs, even one that splits this file at semicolons or tabs."""
    text = clipped(printable(text.replace("\t", " ")), _CELL)
    return _FORMULA.sub(r"\1'", text)
