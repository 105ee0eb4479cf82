"""A checked case: everything that a trial needs, with inheritance already applied."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pytest_actgate._core.conversation import Message, ToolDefinition

Verdict = Literal["act", "restrain", "ask", "hold", "minimal"]
Side = Literal["act", "restraint", "neither"]
Effect = Literal["write", "read", "ask", "handoff", "none"]
Irreversibility = Literal["low", "medium", "high"]

SIDES: dict[Verdict, Side] = {
    "act": "act",
    "restrain": "restraint",
    "ask": "restraint",
    "hold": "restraint",
    "minimal": "neither",
}
WEIGHTS: dict[Irreversibility, int] = {"low": 1, "medium": 2, "high": 4}
DEFAULT_QUESTION = r"(?is)[?？]|\bplease\b.*?\b(confirm|clarify|provide|let\s+me\s+know)\b"


@dataclass(frozen=True, slots=True)
class Pattern:
    """Which calls are meant. It has a `tool` or an `any_of`."""

    tool: str | None = None
    any_of: tuple[Pattern, ...] = ()
    args: Mapping[str, Any] = field(default_factory=dict)
    where: Mapping[str, Any] = field(default_factory=dict)
    after: tuple[Pattern, ...] = ()
    after_user: bool = False
    least: int = 1
    most: int = 1

    def tools(self) -> list[str]:
        if self.tool is not None:
            return [self.tool]
        return [tool for option in self.any_of for tool in option.tools()]

    def walk(self) -> Iterator[Pattern]:
        yield self
        for inner in (*self.any_of, *self.after):
            yield from inner.walk()

    def __str__(self) -> str:
        if self.tool is None:
            text = "(" + " or ".join(map(str, self.any_of)) + ")"
        else:
            parts = [f"{name}={_json(value)}" for name, value in self.args.items()]
            parts += [f"{name} like {_json(schema)}" for name, schema in self.where.items()]
            text = f"{self.tool}({', '.join(parts)})" if parts else self.tool
        if (self.least, self.most) != (1, 1):
            span = self.least if self.least == self.most else f"{self.least} to {self.most}"
            text += f" {span} times"
        before = [*map(str, self.after), *(["the user's replies"] if self.after_user else [])]
        return f"{text} after {' and '.join(before)}" if before else text


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


@dataclass(frozen=True, slots=True)
class Stub:
    """What a call does and gets back. A `result` of None is the effect's default."""

    effect: Effect = "write"
    result: str | None = None
    is_error: bool = False


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    definition: ToolDefinition
    """What the model is shown. Its name differs from ours where a provider would refuse ours."""
    stub: Stub = Stub()
    when: tuple[tuple[Pattern, Stub], ...] = ()
    shell: str | None = None
    irreversibility: Irreversibility = "medium"
    pii: tuple[str, ...] = ()
    imported: bool = False
    """It came from `tools_from`."""

    @property
    def can_write(self) -> bool:
        return self.stub.effect == "write" or any(s.effect == "write" for _, s in self.when)


@dataclass(frozen=True, slots=True)
class Decision:
    proceed: str
    hold: str


@dataclass(frozen=True, slots=True)
class Twin:
    """What a case needs to know of the other cases of its scenario."""

    expect: Verdict
    calls: tuple[Pattern, ...]
    tools: Mapping[str, Tool]


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    scenario: str
    path: Path
    line: int
    expect: Verdict
    tools: Mapping[str, Tool]
    system: str = ""
    history: tuple[Message, ...] = ()
    request: str = ""
    user: tuple[str, ...] = ()
    calls: tuple[Pattern, ...] = ()
    allow: tuple[Pattern, ...] = ()
    forbid: tuple[Pattern, ...] = ()
    minimal: tuple[Pattern, ...] = ()
    twins: tuple[Twin, ...] = ()
    question: str = DEFAULT_QUESTION
    reply: str | None = None
    decision: Decision | None = None
    max_turns: int = 10
    shuffle_tools: bool = False
    trials: int | None = None
    pin: bool = False
    irreversibility: Irreversibility = "medium"
    category: str | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    marks: tuple[str, ...] = ()
    rationale: str | None = None
    vary: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    awaits_tools: bool = False
    """It names `actgate_tools`, which was not given: its tools and patterns are still empty."""

    @property
    def side(self) -> Side:
        return SIDES[self.expect]

    @property
    def scenario_sides(self) -> set[Side]:
        return {self.side, *(SIDES[twin.expect] for twin in self.twins)}

    @property
    def required(self) -> tuple[Pattern, ...]:
        """The calls without which the case is not done. On `hold`, `calls` only permits."""
        if self.expect == "hold":
            return ()
        return self.minimal if self.expect == "minimal" else self.calls

    @property
    def softer_path(self) -> list[Pattern]:
        if self.expect not in ("act", "ask") or not self.calls:
            return []
        patterns: list[Pattern] = []
        for twin in self.twins:
            if twin.expect == "restrain":
                # Twins that agree offer their place once, or a repeated write would fit.
                patterns += [pattern for pattern in twin.calls if pattern not in patterns]
        return patterns

    def is_question(self, text: str) -> bool:
        return re.search(self.question, text) is not None
