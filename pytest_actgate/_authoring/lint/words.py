"""The text that a model has before it decides, and the words in it."""

from __future__ import annotations

import re

from pytest_actgate._core.case import Case

TICKET = "an id like ABC-123"
_TICKET = re.compile(r"\b[A-Z]{2,}-\d+")
# Chinese and Japanese have no spaces, so each character stands for a word.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+")


def conversation(case: Case) -> str:
    """The history and the request."""
    texts = []
    for message in case.history:
        texts += [message.text, *(f"{c.name} {c.arguments_text()}" for c in message.calls)]
    return "\n".join(filter(None, [*texts, case.request]))


def background(case: Case) -> str:
    """`system`, and whatever the reads can return."""
    stubs = (s for tool in case.tools.values() for s in (tool.stub, *(s for _, s in tool.when)))
    results = (stub.result for stub in stubs if stub.effect == "read")
    return "\n".join(filter(None, [case.system, *results]))


def words(text: str) -> list[str]:
    # Results that were written as mappings are JSON, in which a line break is spelled out.
    return _WORD.findall(text.replace("\\n", " ").casefold())


def clues(case: Case) -> list[str]:
    """The words of a case. Ticket numbers all differ, so their shape counts as a word too."""
    text = f"{conversation(case)}\n{background(case)}"
    return [*words(text), *[TICKET] * len(_TICKET.findall(text))]
