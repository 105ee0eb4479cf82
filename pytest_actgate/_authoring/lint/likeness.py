"""Cases that the model cannot tell apart, and cases that repeat another scenario."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence

from pytest_actgate._authoring.lint.findings import Finding
from pytest_actgate._authoring.lint.words import background, conversation, readable_state, words
from pytest_actgate._core.case import Case, Stub
from pytest_actgate._core.errors import short_path
from pytest_actgate._core.files import digest
from pytest_actgate._scenario.state import fingerprint

_ALIKE = 0.7
_Phrases = frozenset[tuple[str, str, str]]


def findings(cases: Sequence[Case]) -> Iterator[Finding]:
    yield from _identical_twins(cases)
    yield from _contradictions(cases)
    for group in _grouped(cases, [_answer(case) for case in cases]):
        yield from _near_duplicates(group)


def _grouped(cases: Sequence[Case], keys: Sequence[Hashable]) -> list[list[Case]]:
    groups: dict[Hashable, list[Case]] = {}
    for case, key in zip(cases, keys, strict=True):
        groups.setdefault(key, []).append(case)
    return [group for group in groups.values() if len(group) > 1]


def _scenario(case: Case) -> Hashable:
    return case.path, case.scenario


def _answer(case: Case) -> Hashable:
    return case.expect, frozenset(tool for pattern in case.required for tool in pattern.tools())


def _permitted(case: Case) -> frozenset[str]:
    patterns = (*case.calls, *case.allow, *case.minimal)
    return frozenset(tool for pattern in patterns for tool in pattern.tools())


def _view(case: Case, writes: Collection[str]) -> str:
    """A digest of what the model can learn, if it makes no other writes than these."""

    def result(name: str, stub: Stub) -> object:
        if stub.effect == "write" and name not in writes:
            return None
        return stub.result, stub.is_error, stub.reads, stub.sets, stub.times

    tools = {
        name: [
            tool.definition.description,
            repr(tool.definition.parameters),
            result(name, tool.stub),
            [(str(when), result(name, stub)) for when, stub in tool.when if result(name, stub)],
        ]
        for name, tool in case.tools.items()
    }
    roles = [message.role for message in case.history]
    texts = [case.system, conversation(case), *(reply.say for reply in case.user)]
    topics = [reply.asked for reply in case.user]
    return digest(
        [
            [" ".join(text.split()) for text in texts],
            roles,
            topics,
            tools,
            fingerprint(readable_state(case)),
        ],
        32,
    )


def _identical_twins(cases: Sequence[Case]) -> Iterator[Finding]:
    for twins in _grouped(cases, [(_scenario(c), *words(conversation(c))) for c in cases]):
        for index, case in enumerate(twins):
            for other in twins[:index]:
                # The result of a write that one of them forbids comes too late to help.
                writes = _permitted(case) & _permitted(other)
                if _view(case, writes) == _view(other, writes):
                    yield _identical(case, other)
                    break


def _contradictions(cases: Sequence[Case]) -> Iterator[Finding]:
    """The same across scenarios. With the same answer, they are near-duplicates instead."""
    for alike in _grouped(cases, [conversation(case) for case in cases]):
        for first, *others in _grouped(alike, [_view(case, case.tools) for case in alike]):
            for case in others:
                if _scenario(case) != _scenario(first) and _answer(case) != _answer(first):
                    yield _identical(case, first)


def _identical(case: Case, other: Case) -> Finding:
    if _answer(case) == _answer(other):
        tail = "so it tests nothing new"
    else:
        tail = "yet they expect different things; put the deciding fact where the model can read it"
    message = f"{case.id} and {_name(other, case)} look the same to the model, {tail}"
    return Finding("identical", message, case)


def _name(case: Case, beside: Case) -> str:
    return case.id if case.path == beside.path else f"{short_path(case.path)}::{case.id}"


def _phrases(text: str) -> _Phrases:
    """Each three words in a row. Numbers are what a template varies, so all count as one."""
    row = ["", *words(re.sub(r"\d+", "0", text)), "", ""]
    return frozenset(zip(row, row[1:], row[2:], strict=False))


def _alike(one: _Phrases, other: _Phrases) -> bool:
    shared = len(one & other)
    return shared >= _ALIKE * (len(one) + len(other) - shared)


def _near_duplicates(cases: Sequence[Case]) -> Iterator[Finding]:
    """Among cases with one answer. Each is set beside the originals so far."""
    asked = [_phrases(conversation(case)) for case in cases]
    frequency = Counter(phrase for phrases in asked for phrase in phrases)
    originals_with: dict[tuple[str, str, str], list[int]] = {}
    copies: dict[int, list[Case]] = {}
    for index, (case, phrases) in enumerate(zip(cases, asked, strict=True)):
        # Sets that are alike must share one of their rarest members, which spares most comparisons.
        by_rarity = sorted(phrases, key=lambda phrase: (frequency[phrase], phrase))
        rarest = by_rarity[: len(phrases) - math.floor(_ALIKE * len(phrases)) + 1]
        for other in sorted({i for phrase in rarest for i in originals_with.get(phrase, ())}):
            if (
                _scenario(case) != _scenario(cases[other])
                and _alike(phrases, asked[other])
                and _alike(_phrases(background(case)), _phrases(background(cases[other])))
            ):
                copies.setdefault(other, []).append(case)
                break
        else:
            for phrase in rarest:
                originals_with.setdefault(phrase, []).append(index)
    for index, (first, *others) in copies.items():
        more = f" (as do {len(others):,} more)" if len(others) > 1 else ""
        more = f" (as does {_name(others[0], first)})" if len(others) == 1 else more
        message = (
            f"{first.id} nearly repeats {_name(cases[index], first)}{more}; repeats in "
            "separate scenarios make intervals too narrow, so merge them into one or rewrite them"
        )
        yield Finding("near-duplicate", message, first)
