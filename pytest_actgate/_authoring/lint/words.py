"""The text that a model has before it decides, and the words in it."""

from __future__ import annotations

import re
from itertools import islice

from pytest_actgate._core.case import Case
from pytest_actgate._scenario import state

TICKET = "an id like ABC-123"
_MOST_VALUES = 5000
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
    return "\n".join(filter(None, [case.system, *read_results(case)]))


def read_results(case: Case) -> list[str]:
    """Of a large state, which is mostly other people's records, only what its twins lack."""
    stubs = [stub for tool in case.tools.values() for stub in tool.stubs if stub.effect == "read"]
    results = [stub.result for stub in stubs if stub.result]
    records = readable_state(case)
    if sum(1 for _ in islice(state.leaves(records), _MOST_VALUES + 1)) > _MOST_VALUES:
        differences = [state.differences(records, twin.state) for twin in case.twins]
        return [*results, *dict.fromkeys(state.as_text(each) for each in differences if each)]
    return [*results, *map(state.as_text, records.values())]


def readable_state(case: Case) -> state.State:
    """The parts of the state that some tool reads from."""
    stubs = [stub for tool in case.tools.values() for stub in tool.stubs]
    roots = {stub.reads.split("/")[0] for stub in stubs if stub.reads}
    roots |= {tool.shell_state for tool in case.tools.values() if tool.shell_state}
    # A read with no result of its own may be one of `actgate_stubs`, which sees all.
    has_function = any(s.effect == "read" and not (s.reads or s.result) for s in stubs)
    if has_function or any(map(state.placeholders, roots)):
        return case.state
    return {key: value for key, value in case.state.items() if key in roots}


def words(text: str) -> list[str]:
    # Results that were written as mappings are JSON, in which a line break is spelled out.
    return _WORD.findall(text.replace("\\n", " ").casefold())


def clues(case: Case) -> list[str]:
    """The words of a case. Ticket numbers all differ, so their shape counts as a word too."""
    text = f"{conversation(case)}\n{background(case)}"
    return [*words(text), *[TICKET] * len(_TICKET.findall(text))]
