"""How far the panel agrees with a person's labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from pytest_actgate._audit.human_labels import Labels
from pytest_actgate._audit.results import FLAGS, SCALES, AuditedCall
from pytest_actgate._core.errors import InputError
from pytest_actgate._stats.agreement import alpha, interval


@dataclass(frozen=True)
class Agreement:
    """The panel against a person, on one scale or flag."""

    label: str
    n: int
    same: float | None = None
    within_one: float | None = None
    bias: float | None = None
    """The panel's mean less the person's."""
    alpha: float | None = None


def check_ids(labels: Labels, calls: Sequence[AuditedCall]) -> None:
    known = {call.id for call in calls}
    for call_id, line in labels.lines.items():
        if call_id not in known:
            cause = f"{call_id} is not in this audit; give the audit that the sample came from"
            raise InputError(cause, labels.path, line)


def compare(labels: Labels, calls: Sequence[AuditedCall]) -> list[Agreement]:
    """Over the values that both sides gave."""
    rated = [(c.rating, labels.rows[c.id]) for c in calls if c.rating and c.id in labels.rows]
    return [
        _agreement(
            name,
            [
                (float(getattr(rating, name)), float(person[name]))
                for rating, person in rated
                if name in person and getattr(rating, name) is not None
            ],
        )
        for name in SCALES + FLAGS
    ]


def _agreement(name: str, pairs: list[tuple[float, float]]) -> Agreement:
    if not pairs:
        return Agreement(name, 0)
    gaps = [panel - person for panel, person in pairs]
    return Agreement(
        name,
        len(pairs),
        same=fmean(gap == 0 for gap in gaps),
        within_one=fmean(abs(gap) <= 1 for gap in gaps) if name in SCALES else None,
        bias=fmean(gaps),
        alpha=alpha(pairs, interval).value,  # On a flag this equals the nominal one.
    )
