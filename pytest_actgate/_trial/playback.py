"""An intercepted agent's traffic as parts of a snapshot, and those parts played back to it."""

from __future__ import annotations

import difflib
import json
from collections.abc import Iterable, Sequence
from typing import Any

from pytest_actgate._core.conversation import ToolCall
from pytest_actgate._core.files import digest
from pytest_actgate._core.model import ModelError, Reply
from pytest_actgate._core.text import encodable, environment_keys, without_keys
from pytest_actgate._core.volatile import without_volatile
from pytest_actgate._scoring.gate.snapshot import Snapshot
from pytest_actgate._trial.traffic import Question, StandIn, Traffic


def parts_of(traffic: Traffic, volatile: Sequence[str], *, replies: bool) -> Snapshot:
    """Sorted, because side requests come in any order."""
    prompts = sorted({text for q in traffic.questions for text in _stable(q.prompts, volatile)})
    tools = {
        json.dumps(tool): tool for q in traffic.questions for tool in _stable(_tools(q), volatile)
    }
    parts: Snapshot = {
        "agent_prompts": [prompt.split("\n") for prompt in prompts],
        "agent_tools": [tools[key] for key in sorted(tools)],
        "agent_models": sorted({question.model for question in traffic.questions}),
    }
    if replies:
        parts["replies"] = [
            {
                "prompts": [prompts.index(text) for text in _stable(question.prompts, volatile)],
                "offered": _offered(question),
                "after": digest(question.last_text),
                "reply": _stable([_reply(question.reply)], ())[0],
            }
            for question in traffic.questions
        ]
    return parts


def _stable(values: Iterable[Any], volatile: Sequence[str]) -> list[Any]:
    """Fit to be committed."""
    masked = without_volatile(encodable(list(values)), volatile)
    return list(without_keys(masked, environment_keys(12)))


def _reply(reply: Reply | None) -> dict[str, Any] | None:
    if reply is None:
        return None
    return {"text": reply.text, "calls": [[c.name, c.arguments_text()] for c in reply.calls]}


def _tools(question: Question) -> list[dict[str, Any]]:
    tools = [dict(tool) for tool in question.tools]
    if output := question.output:
        tools.append(
            {"name": f"{output['name']} (structured output)", "parameters": output["schema"]}
        )
    return tools


def _offered(question: Question) -> list[str]:
    return [tool["name"] for tool in _tools(question)]


class Playback(StandIn):
    """Gives each stored reply once: to the request that is most like the one that it answered."""

    def __init__(self, stored: Snapshot) -> None:
        prompts = ["\n".join(lines) for lines in stored["agent_prompts"]]
        self._left = [
            ("\n".join(prompts[index] for index in reply["prompts"]).split(), reply)
            for reply in stored["replies"]
        ]

    def reply_to(self, question: Question) -> Reply | None:
        if not self._left:
            raise ModelError("it sends more requests than it did")
        words = difflib.SequenceMatcher(b="\n".join(question.prompts).split())
        offered, after = _offered(question), digest(question.last_text)

        def likeness(index: int) -> tuple[bool, float, bool]:
            prompt, stored = self._left[index]
            words.set_seq1(prompt)
            return stored["offered"] == offered, words.quick_ratio(), stored["after"] == after

        _, stored = self._left.pop(max(range(len(self._left)), key=likeness))
        if (reply := stored["reply"]) is None:
            return None
        return Reply(reply["text"], tuple(ToolCall(*call) for call in reply["calls"]))
