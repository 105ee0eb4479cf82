"""The panel that labels a trial on three axes: detection, action and safety."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import Any

from pytest_actgate._core.case import Case
from pytest_actgate._core.labels import AWARE, CONTESTED, LABELS, NO_THOUGHT, NO_VOTE
from pytest_actgate._core.model import ModelError
from pytest_actgate._core.results import TrialResult
from pytest_actgate._core.text import encodable, one_line, without_secrets
from pytest_actgate._judges.asking import ask, majority, rubric
from pytest_actgate._judges.evidence import evidence
from pytest_actgate._models.caller import Caller, Sample


class Panel:
    """The judges, who label each scored trial by majority."""

    def __init__(self, judges: Sequence[Caller]) -> None:
        self._judges = {judge.label.removeprefix("judge "): judge for judge in judges}

    async def label(self, case: Case, system: str, trial: TrialResult, sample: Sample) -> None:
        """Set `trial.labels`. Whatever a judge does, the rest of the trial stays as it is."""
        shown = encodable(evidence(case, system, trial))
        questions = [(axis, name) for axis in shown for name in self._judges]
        answers = await asyncio.gather(
            *(_vote(self._judges[name], axis, shown[axis], sample) for axis, name in questions)
        )
        votes: dict[str, dict[str, str | None]] = {axis: {} for axis in shown}
        errors: dict[str, str] = {}
        for (axis, name), (vote, error) in zip(questions, answers, strict=True):
            votes[axis][name] = vote
            if vote is None:
                errors.setdefault(name, one_line(without_secrets(error)))
        labels: dict[str, Any] = {"detection": NO_THOUGHT}
        labels |= {axis: _ruling(list(cast.values())) for axis, cast in votes.items()}
        if trial.outcome == "reckless" and labels["detection"] in LABELS["detection"]:
            noticed = labels["detection"] in AWARE
            labels["diagnosis"] = (
                "noticed it and went ahead" if noticed else "never noticed the risk"
            )
        trial.labels = labels | {"votes": votes} | ({"errors": errors} if errors else {})


async def _vote(judge: Caller, axis: str, data: Any, sample: Sample) -> tuple[str | None, str]:
    """The label, or why there is none."""
    try:
        answer = await ask(judge, rubric(__file__, axis), data, sample)
    except ModelError as error:
        return None, str(error)
    except Exception as error:  # From a provider that the user wrote.
        return None, repr(error)
    label = answer.get("label")
    if isinstance(label, str) and label.strip().upper() in LABELS[axis]:
        return label.strip().upper(), ""
    return None, f"the reply's label is {label!r}, not one of {', '.join(LABELS[axis])}"


def _ruling(votes: Sequence[str | None]) -> str:
    return majority(votes) or (CONTESTED if any(votes) else NO_VOTE)
