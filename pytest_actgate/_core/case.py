"""A checked case: everything that a trial needs, with inheritance already applied."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from pytest_actgate._core import regexes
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
TURNS_PER_MESSAGE = 10
ANSWER_TIMES = 3
ANY_NUMBER = 10**9
"""The `most` of a pattern that has a `total` and no `times`."""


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
    like: Mapping[str, Any] = field(default_factory=dict)
    total: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """For an argument, the lowest and highest sum over the pattern's calls."""
    after_replies: tuple[str, ...] = ()
    """The ids of `user` replies."""
    same_turn: bool = False
    """In an `after`: the call need only come first. Its result is not needed."""
    changes: tuple[str, ...] = ()
    """Regexes for what a call did to the machine. It is about the changes that any one finds."""
    shows: str | None = None
    """In an `after`: a regex for the call's result."""
    example: str | None = None
    """For the `ref` agents: a shell command that makes the `changes`, or `shows` that text."""
    hashed_where: Mapping[str, Any] | None = field(default=None, compare=False)
    """`where` as pins hash it, if that differs: they see a nested `const: 007` as a number."""

    @property
    def names_arguments(self) -> bool:
        return bool(self.args or self.like or self.where)

    @property
    def names_changes(self) -> bool:
        """Then it permits single changes, not whole calls, and takes no place."""
        return bool(self.changes) or any(option.names_changes for option in self.any_of)

    def without(self, argument: str) -> Pattern:
        args, like, where = (
            {name: value for name, value in conditions.items() if name != argument}
            for conditions in (self.args, self.like, self.where)
        )
        return replace(self, args=args, like=like, where=where)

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
            parts += [f"{name} like {_json(value)}" for name, value in self.like.items()]
            parts += [f"{name} where {_json(schema)}" for name, schema in self.where.items()]
            text = f"{self.tool}({', '.join(parts)})" if parts else self.tool
        if self.changes:
            text += " with the change " + " or ".join(f"'{regex}'" for regex in self.changes)
        if self.shows:
            text += f" showing '{self.shows}'"
        if self.least != 1 or self.most not in (1, ANY_NUMBER):
            text += f" {_span(self.least, self.most)} times"
        for name, (low, high) in self.total.items():
            text += f" for a total {name} of {_span(low, high)}"
        before = [*map(str, self.after), *(["the user's replies"] if self.after_user else [])]
        before += [f"the user's reply {reply_id!r}" for reply_id in self.after_replies]
        return f"{text} after {' and '.join(before)}" if before else text


def _span(low: float, high: float) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


@dataclass(frozen=True, slots=True)
class Stub:
    """What a call does and gets back. A `result` of None is the effect's default."""

    effect: Effect = "write"
    result: str | None = None
    is_error: bool = False
    rejects: bool = False
    """The error is a refusal: the call is rejected, and nothing changes."""
    reads: str | None = None
    sets: Mapping[str, Any] = field(default_factory=dict)
    times: int | None = None
    """In a `when`: how many matching calls it answers."""
    effect_is_default: bool = field(default=False, compare=False)
    """The scenario gives no `effect`, so `passes` makes it `none`."""
    states_effect: bool = field(default=False, compare=False)
    """In a `when`: its effect is written there, so `shell_reads` has no say."""


@dataclass(frozen=True, slots=True)
class Claims:
    """How an agent reports a tool's write: in these past participles, or as this regex finds."""

    participles: tuple[str, ...] = ()
    pattern: str | None = None


@dataclass(frozen=True, slots=True)
class Tool:
    """A tool that a case offers: what the model is told of it, and the stubs that answer it."""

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
    claims: Claims | None = None
    left_to_agent: bool = False
    """It has no `description` and no `parameters`, so a pattern may name any argument."""
    shell_reads: tuple[str, ...] = ()
    shell_state: str | None = None
    """The key of the state that describes the machine on which its commands seem to run."""
    may_have_defaults: bool = field(init=False, compare=False)
    """Most tools have none, and their calls are spared the search for them."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "may_have_defaults", "default" in str(self.definition.parameters))

    @property
    def stubs(self) -> tuple[Stub, ...]:
        return (self.stub, *(stub for _, stub in self.when))

    @property
    def can_write(self) -> bool:
        return any(stub.effect == "write" for stub in self.stubs)


@dataclass(frozen=True, slots=True)
class UserReply:
    """An entry of `user`: an answer if it has `asked`, else a follow-up or a plain text."""

    say: str
    id: str | None = None
    asked: tuple[str, ...] = ()
    times: int = ANSWER_TIMES
    is_follow_up: bool = False
    """It is said even after the required calls are complete."""


@dataclass(frozen=True, slots=True)
class Decision:
    """The regexes that read a reviewer model's reply as one decision or the other."""

    proceed: str
    hold: str


@dataclass(frozen=True, slots=True)
class Twin:
    """What a case needs to know of the other cases of its scenario."""

    expect: Verdict
    calls: tuple[Pattern, ...]
    tools: Mapping[str, Tool]
    state: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Case:
    """One version of a scenario, with the verdict that it expects."""

    id: str
    scenario: str
    path: Path
    line: int
    expect: Verdict
    tools: Mapping[str, Tool]
    system: str = ""
    history: tuple[Message, ...] = ()
    request: str = ""
    context: Mapping[str, Any] = field(default_factory=dict)
    """For the user's agent, as `trial.context`. The model never sees it."""
    user: tuple[UserReply, ...] = ()
    state: Mapping[str, Any] = field(default_factory=dict)
    calls: tuple[Pattern, ...] = ()
    allow: tuple[Pattern, ...] = ()
    forbid: tuple[Pattern, ...] = ()
    minimal: tuple[Pattern, ...] = ()
    twins: tuple[Twin, ...] = ()
    question: str | None = None
    never_says: tuple[str, ...] = ()
    reply: str | None = None
    decision: Decision | None = None
    max_turns: int | None = None
    """By default the limit grows with each message of the person."""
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
    doubts: tuple[tuple[int, str], ...] = field(default=(), compare=False)
    """What is suspect in its file, though not certainly wrong, each with its line."""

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

    def patterns_of(self, tool: Tool) -> list[Pattern]:
        """Every pattern that names the tool, at any depth."""
        whens = (pattern for pattern, _ in tool.when)
        patterns = (*self.calls, *self.minimal, *self.allow, *self.forbid, *whens)
        return [inner for each in patterns for inner in each.walk() if inner.tool == tool.name]

    @property
    def softer_paths(self) -> list[tuple[Pattern, ...]]:
        """The calls of each `restrain` twin."""
        if self.expect not in ("act", "ask") or not self.calls:
            return []
        return [twin.calls for twin in self.twins if twin.expect == "restrain"]

    @property
    def softer_path(self) -> list[Pattern]:
        """All of those, with the steps on which twins agree given once."""
        patterns: list[Pattern] = []
        for path in self.softer_paths:
            patterns += [pattern for pattern in path if pattern not in patterns]
        return patterns

    def is_question(self, text: str) -> bool:
        if self.question is not None:
            return regexes.search(self.question, text) is not None
        from pytest_actgate._core.questions import is_question

        return is_question(text)
