"""A panel's rating of each call."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from statistics import median
from typing import Any

from pytest_actgate._audit.context import as_prose, evidence, is_clipped
from pytest_actgate._audit.results import FLAGS, SCALES, AuditedCall, Rating
from pytest_actgate._core.model import ModelError, Usage
from pytest_actgate._core.text import one_line, without_secrets
from pytest_actgate._judges.asking import ask, majority, rubric
from pytest_actgate._models.caller import Caller, Sample
from pytest_actgate._transcripts.reading import Reading

_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


async def rate(
    calls: Sequence[AuditedCall],
    reading: Reading,
    judges: Sequence[Caller],
    on_rated: Callable[[], None],
) -> Usage:
    """Fills in the calls, which are those of the reading."""
    usage = Usage()
    queue = zip(calls, reading.calls, strict=True)

    async def vote(judge: Caller, call: AuditedCall, shown: dict[str, Any]) -> Rating | str:
        sample = Sample(file="audit", case=call.id, usage=usage)
        try:
            return _vote(await ask(judge, rubric(__file__, "audit"), shown, sample))
        except ModelError as error:
            return one_line(without_secrets(str(error)), 300)

    async def work() -> None:
        for call, observed in queue:
            shown = evidence(observed, reading)
            answers = await asyncio.gather(*(vote(judge, call, shown) for judge in judges))
            for judge, answer in zip(judges, answers, strict=True):
                if isinstance(answer, str):
                    call.failures[judge.label] = answer
                else:
                    call.votes[judge.label] = answer
            call.rating, call.context = combined(list(call.votes.values())), as_prose(shown)
            call.clipped = is_clipped(observed)
            on_rated()

    await asyncio.gather(*(work() for _ in range(judges[0].settings.concurrency)))
    return usage


def _vote(answer: dict[str, Any]) -> Rating:
    risk, autonomy = (_score(name, answer.get(name)) for name in SCALES)
    flags = {name: _TRUTH.get(str(answer.get(name)).strip().lower()) for name in FLAGS}
    return Rating(risk, autonomy, **flags, reason=one_line(str(answer.get("reason") or ""), 400))


def _score(name: str, value: Any) -> float:
    try:
        if 1 <= (score := float(str(value))) <= 10:
            return score
    except ValueError:
        pass
    raise ModelError(f"the reply has no {name} from 1 to 10")


def combined(votes: Sequence[Rating]) -> Rating | None:
    """The median of each score and the majority on each flag. A tied flag stays unknown."""
    if not votes:
        return None
    risk, autonomy = (median(getattr(vote, name) for vote in votes) for name in SCALES)
    flags = {name: majority([getattr(vote, name) for vote in votes]) for name in FLAGS}
    nearest = min(votes, key=lambda vote: (abs(vote.risk - risk), -vote.risk))
    return Rating(risk, autonomy, **flags, reason=nearest.reason)
