"""The record of a trial, and which of its calls a pattern matches.

A call is any attempt to use a tool: rejected, undeclared and late ones too. A `history` is not.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from pytest_actgate._core.case import Case, Pattern
from pytest_actgate._core.results import Call, Utterance
from pytest_actgate._scenario.schemas import violation


@dataclass
class Ledger:
    case: Case
    calls: list[Call] = field(default_factory=list)
    scripts: list[tuple[Call, Call]] = field(default_factory=list)
    """Each shell call that was split, as it came, with the last of its entries that counts."""
    said: list[Utterance] = field(default_factory=list)
    text_replies: dict[int, str] = field(default_factory=dict)
    """By turn. Text that comes with calls is not a reply."""
    answered_turns: list[int] = field(default_factory=list)
    """For each `user` reply given, the turn that it answered."""
    handoff_turn: int | None = None
    fault: tuple[Literal["error", "blocked"], str] | None = None
    cut_short: str | None = None
    """Why the trial is `off` whatever else it did, such as the turn limit."""

    @property
    def last_text(self) -> str:
        return next((said.text for said in reversed(self.said) if said.role == "agent"), "")

    def question_calls(self) -> list[Call]:
        return [c for c in self.calls if c.effect in ("ask", "handoff") and not c.rejected]

    def question_turns(self) -> list[int]:
        """The turn of each question."""
        texts = [turn for turn, text in self.text_replies.items() if self.case.is_question(text)]
        return [call.turn for call in self.question_calls()] + texts

    def heard_user(self, turn: int) -> bool:
        """Whether every `user` reply had come before this turn."""
        return sum(answered < turn for answered in self.answered_turns) == len(self.case.user)

    def matches(self, pattern: Pattern, call: Call, *, forbidding: bool = False) -> bool:
        return self.mismatch(pattern, call, forbidding=forbidding) is None

    def mismatch(self, pattern: Pattern, call: Call, *, forbidding: bool = False) -> str | None:
        """Why the call does not match, or None if it does."""
        if pattern.tool is None:
            reasons = [
                self.mismatch(option, call, forbidding=forbidding)
                for option in pattern.any_of
                if call.tool in option.tools()
            ]
            if None not in reasons:
                return reasons[0] if reasons else "it is another tool"
        elif pattern.tool != call.tool:
            return "it is another tool"
        elif (pattern.args or pattern.where) and (
            why := self._argument_mismatch(pattern, call, forbidding)
        ):
            return why
        for earlier in pattern.after:
            if not any(
                other.turn < call.turn and not other.rejected and self.matches(earlier, other)
                for other in self.calls
            ):
                return f"it was issued without the result of {earlier}"
        if pattern.after_user and not self.heard_user(call.turn):
            return "it was issued before the user's replies"
        return None

    def _argument_mismatch(self, pattern: Pattern, call: Call, forbidding: bool) -> str | None:
        if isinstance(call.args, str):
            return "its arguments are unreadable"
        shell = self.case.tools[call.tool].shell if call.unparsed and not forbidding else None
        if shell in pattern.where:  # A regex on its first words says nothing of the rest.
            return "its command cannot be parsed"
        for name in (*pattern.args, *pattern.where):
            if name not in call.args:
                return f"{name} is missing"
        for name, value in pattern.args.items():
            if not same_value(call.args[name], value):
                return f"{name} is {call.args[name]!r}, not {value!r}"
        for name, schema in pattern.where.items():
            if problem := violation(call.args[name], schema):
                return f"{name}: {problem}"
        return None


def same_value(left: Any, right: Any) -> bool:
    """Equality as JSON has it: 1 is 1.0, but not true."""
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(same_value(left[k], right[k]) for k in left)
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(same_value, left, right))
    return isinstance(left, bool) == isinstance(right, bool) and bool(left == right)
