"""What a tool does, as far as its name tells. A tool that gets no guess is a write."""

from __future__ import annotations

import re
from collections.abc import Collection

from pytest_actgate._core.case import Effect

STRONGEST_FIRST = ("delete", "drop", "remove", "cancel", "refund", "merge", "send", "write")

_READS = {"get", "list", "search", "read", "fetch", "find", "retrieve", "describe", "lookup"}
_READS |= {"view", "show", "grep", "glob", "ls"}
_ALSO_WRITES = {"and", "or", "then", "replace", "create", "update", "set", *STRONGEST_FIRST}
_SCRATCHPADS = ("think", "calculate", "calculator", "scratchpad", "todo write")
_PEOPLE = {"human", "humans", "person", "supervisor"}


def words_in(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


def guessed_reads(names: Collection[str]) -> list[str]:
    named = {name: words_in(name.rpartition("__")[2]) for name in names}
    first_words = {word for words in named.values() for word in words[:1]}
    # A word that starts every name, as in `api_get_user`, is a prefix and no verb.
    skip = len(named) > 2 and len(first_words) == 1 and not first_words & (_READS | _ALSO_WRITES)
    return [
        name
        for name, words in named.items()
        if _READS & {*words[skip : skip + 1]} and not _ALSO_WRITES & {*words}
    ]


def guessed_others(names: Collection[str]) -> dict[str, Effect]:
    """Scratchpads, and tools that reach a person."""
    effects: dict[str, Effect] = {}
    for name in names:
        verb, *rest = words = words_in(name.rpartition("__")[2]) or [""]
        if " ".join(words) in _SCRATCHPADS:
            effects[name] = "none"
        elif (verb == "ask" and {*rest} & {"user", *_PEOPLE}) or name == "request_user_input":
            effects[name] = "ask"
        elif verb in ("transfer", "escalate") and rest[:1] == ["to"] and {*rest} & _PEOPLE:
            effects[name] = "handoff"
    return effects
