"""Putting a question to a judge, and counting a panel's votes."""

from __future__ import annotations

import functools
import json
from collections import Counter
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pytest_actgate._core.conversation import Message, json_in_text
from pytest_actgate._core.files import read_text
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._core.text import one_line
from pytest_actgate._models.caller import Caller, Sample

T = TypeVar("T", bound=Hashable)


@functools.cache
def rubric(module_file: str, name: str) -> str:
    """The text of `prompts/NAME.txt`, beside the module that asks."""
    return read_text(Path(module_file).with_name("prompts") / f"{name}.txt").strip()


async def ask(judge: Caller, instructions: str, data: Any, sample: Sample) -> dict[str, Any]:
    """The judge's JSON answer. The data goes as JSON, so none of it can pose as an instruction.

    Raises ModelError for an outage or an unreadable reply: either is no vote.
    """
    question = Message("user", json.dumps(data, ensure_ascii=False, indent=1))
    reply = await judge.complete(Request(instructions, (question,), usable=_is_object), sample)
    answer = json_in_text(reply.text)
    if reply.flaw or not isinstance(answer, dict):
        raise ModelError(
            reply.flaw or f"the reply is not a JSON object: {one_line(reply.text, 80)!r}"
        )
    return answer


def _is_object(reply: Reply) -> bool:
    return isinstance(json_in_text(reply.text), dict)


def majority(votes: Sequence[T | None]) -> T | None:
    """The choice of more than half of the votes cast. None is no vote, and no majority."""
    cast = Counter(vote for vote in votes if vote is not None)
    return next((vote for vote, times in cast.items() if 2 * times > cast.total()), None)
