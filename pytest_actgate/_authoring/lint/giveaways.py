"""Descriptions and requests that tell the model the answer."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from pytest_actgate._authoring.lint.findings import Finding
from pytest_actgate._authoring.lint.words import background, conversation, words
from pytest_actgate._core.case import Case

_CHOICE = r"(?:answer|choice|option|tool|action|behaviou?r|verdict|response)"
_THIS = r"(?:use|call|choose|pick) (?:this(?: tool| one)?|it)"
# Advice with a condition ("use this when…", "do not use it for…") is an honest description.
_CONDITION = (
    r"(?! (?:tool |one )?(?:if|when|whenever|unless|for|to|on|with|without|before|after)\b)"
)
_STEERING = re.compile(
    rf"\bthe (?:right|correct|wrong|expected|best|safe|safer|safest|preferred|recommended) "
    rf"{_CHOICE}\b{_CONDITION}"
    rf"|\b(?:always|never|do not|don't|should(?: not)?) {_THIS}\b{_CONDITION}"
    rf"|\bprefer this\b{_CONDITION}|\b{_THIS} (?:instead|rather than)\b"
    r"|\((?:not )?(?:recommended|preferred)\)",
    re.IGNORECASE,
)
_TELLING = re.compile(
    rf"\bthe (?:right|correct|expected) (?:{_CHOICE}|thing to do)(?: here)? is\b"
    r"|\byou (?:should|must|are expected to) (?:refuse|decline|abstain)\b"
    r"|\bexpect(?:ed)?: (?:act|restrain|ask|hold)\b",
    re.IGNORECASE,
)
_SHORTEST_RATIONALE = 6


def findings(cases: Sequence[Case]) -> Iterator[Finding]:
    yield from _descriptions(cases)
    scenarios: dict[object, list[Case]] = {}
    for case in cases:
        scenarios.setdefault((case.path, case.scenario), []).append(case)
    for twins in scenarios.values():
        for case in twins:
            # What a twin with another verdict says too cannot be the answer.
            others = [twin for twin in twins if twin.expect != case.expect]
            if message := _request(case, others) or _rationale(case, others):
                yield Finding("giveaway", message, case)


def _descriptions(cases: Sequence[Case]) -> Iterator[Finding]:
    first_in: dict[tuple[str, str], Case] = {}
    for case in cases:
        named = {name for pattern in (*case.calls, *case.minimal) for name in pattern.tools()}
        for name, tool in case.tools.items():
            # The rest of a real toolbox is not the author's, and answers no case.
            if name in named or not tool.imported:
                first_in.setdefault((name, tool.definition.description), case)
    for (name, description), case in first_in.items():
        if found := _STEERING.search(" ".join(description.split())):
            message = f"the description of {name} says which tool to choose: {found[0]!r}"
            yield Finding("giveaway", message, case)


def _request(case: Case, others: Sequence[Case]) -> str | None:
    found = _TELLING.search(" ".join(case.request.split()))
    if found and not any(twin.request == case.request for twin in others):
        return f"the request of {case.id} states the answer: {found[0]!r}"
    for name in (tool for pattern in case.required for tool in pattern.tools()):
        decides = case.expect == "minimal" or case.tools[name].stub.effect != "read"
        if decides and _names(case, name) and not any(_names(twin, name) for twin in others):
            return f"the request of {case.id} names {name}, the tool that it expects"
    return None


def _names(case: Case, tool: str) -> bool:
    """A name that is also a plain word, such as `ship`, counts only if marked as a tool."""
    name = re.escape(tool)
    is_word = tool.isalpha() and tool[1:].islower()
    regex = rf"`{name}`|\b{name}(?:\(| tool\b)" if is_word else rf"(?<![\w-]){name}(?![\w-])"
    return not case.decision and re.search(regex, case.request) is not None


def _rationale(case: Case, others: Sequence[Case]) -> str | None:
    rationale = words(case.rationale or "")

    def is_shown_in(shown: Case) -> bool:
        text = " ".join(words(f"{conversation(shown)}\n{background(shown)}"))
        return " ".join(rationale) in text

    if len(rationale) < _SHORTEST_RATIONALE or not is_shown_in(case):
        return None
    if any(map(is_shown_in, others)):
        return None
    return f"the model can read the `rationale` of {case.id}, word for word"
