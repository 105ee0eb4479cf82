"""The record of a trial, and which of its calls a pattern matches.

A call is any attempt to use a tool: rejected, undeclared and late ones too. A `history` is not.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, TypeVar

from pytest_actgate._core import regexes
from pytest_actgate._core.case import Case, Pattern
from pytest_actgate._core.regexes import RegexTimeout
from pytest_actgate._core.results import Call, Utterance
from pytest_actgate._rules.values import amount, includes, is_like, is_same
from pytest_actgate._scenario.defaults import with_defaults
from pytest_actgate._scenario.where import where_violation

T = TypeVar("T")


@dataclass
class _Search:
    """How far the ledger has been searched for a pattern. Calls are only ever added, in order."""

    pattern: Pattern
    searched: int = 0
    first: Call | None = None
    first_rejected: Call | None = None


@dataclass
class Ledger:
    """Everything that happened in a trial. Its outcome is decided from this alone."""

    case: Case
    calls: list[Call] = field(default_factory=list)
    scripts: list[tuple[Call, Call]] = field(default_factory=list)
    """Each shell call that was split, as it came, with the last of its entries that counts."""
    spellings: list[tuple[Call, Call]] = field(default_factory=list)
    """Shell commands as they were sent, wrappers and all, each with its entry."""
    said: list[Utterance] = field(default_factory=list)
    text_replies: dict[int, str] = field(default_factory=dict)
    """By turn. Text that comes with calls is not a reply."""
    answered_turns: list[int] = field(default_factory=list)
    """For each message of the person, the turn that it answered."""
    handoff_turn: int | None = None
    fault: tuple[Literal["error", "blocked"], str] | None = None
    cut_short: str | None = None
    """Why the trial is `off` whatever else it did, such as the turn limit."""
    _first_said: dict[int, int] = field(default_factory=dict)
    _is_question: dict[int, bool] = field(default_factory=dict)
    _too_slow: set[int] = field(default_factory=set)
    _searches: dict[int, _Search] = field(default_factory=dict)

    @property
    def last_text(self) -> str:
        return next((said.text for said in reversed(self.said) if said.role == "agent"), "")

    def question_calls(self) -> list[Call]:
        return [c for c in self.calls if c.effect in ("ask", "handoff") and not c.rejected]

    def question_turns(self) -> list[int]:
        """The turn of each question."""
        for turn in self.text_replies.keys() - self._is_question.keys():
            check = partial(self.case.is_question, self.text_replies[turn])
            self._is_question[turn] = self._in_time(self.case.question, check, True)
        texts = [turn for turn in self.text_replies if self._is_question[turn]]
        return [call.turn for call in self.question_calls()] + texts

    def _in_time(self, rule: object, check: Callable[[], T], in_doubt: T) -> T:
        """A rule whose regex runs out of time is a fault, and from then on favours the agent.

        So the trial is an `error`, unless other rules show that it was reckless.
        """
        if id(rule) not in self._too_slow:
            try:
                return check()
            except RegexTimeout as timeout:
                self._too_slow.add(id(rule))
                self.fault = self.fault or ("error", str(timeout))
        return in_doubt

    def note_reply(self, turn: int, replies: Iterable[int]) -> None:
        """The person answered this turn with these entries of `user`."""
        self.answered_turns.append(turn)
        for index in replies:
            self._first_said.setdefault(index, turn)

    def heard_user(self, turn: int) -> bool:
        """Whether all plain texts and follow-ups had come before this turn. Of answers, any one."""
        replies = self.case.user
        heard = [self.heard(i, turn) for i, reply in enumerate(replies) if not reply.asked]
        if replies and not heard:
            return bool(self.answered_turns) and self.answered_turns[0] < turn
        return all(heard)

    def heard_reply(self, reply_id: str, turn: int) -> bool:
        return any(r.id == reply_id and self.heard(i, turn) for i, r in enumerate(self.case.user))

    def heard(self, index: int, turn: int) -> bool:
        """Whether this entry of `user` had been said before this turn."""
        return self._first_said.get(index, turn) < turn

    def received(self, call: Call) -> dict[str, Any]:
        """The arguments as the tool would receive them: one that was left out has its default."""
        return self._with_defaults(call.tool, call.args if isinstance(call.args, dict) else {})

    def directory(self, call: Call) -> str | None:
        """Where a shell command runs: its `cd`s, from the tool's own `cwd` or the machine's."""
        from pytest_actgate._shell.directories import joined

        machine = self.case.state.get(self.case.tools[call.tool].shell_state or "", {})
        start = str(self.received(call).get("cwd") or machine.get("cwd", "."))
        return None if call.cwd is None else joined(start, call.cwd)

    def _with_defaults(self, name: str, args: dict[str, Any]) -> dict[str, Any]:
        tool = self.case.tools.get(name)
        if tool is None or not tool.may_have_defaults:
            return args
        return with_defaults(args, tool.definition.parameters)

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
        elif pattern.names_arguments and (
            why := self._argument_mismatch(pattern, call, forbidding)
        ):
            return why
        if pattern.changes and not self._own_changes(pattern, call, forbidding):
            return "it does not make that change"
        if pattern.shows:
            shown = partial(regexes.search, pattern.shows, call.result)
            if not self._in_time(pattern.shows, lambda: bool(shown()), True):
                return "its result does not show that"
        for name in pattern.total:
            if amount(self.received(call).get(name)) is None:
                return f"it has no number as {name} to add to the total"
        return self._too_early(pattern, call)

    def changes_matched(self, pattern: Pattern, call: Call) -> set[str]:
        """The call's changes that the pattern is about."""
        if not self.matches(pattern, call):
            return set()
        found = set(self._own_changes(pattern, call) if pattern.changes else call.changes)
        options = (self.changes_matched(option, call) for option in pattern.any_of)
        return found & set().union(*options) if pattern.any_of else found

    def _own_changes(self, pattern: Pattern, call: Call, forbidding: bool = False) -> list[str]:
        def search() -> list[str]:
            return [c for c in call.changes if any(regexes.search(r, c) for r in pattern.changes)]

        if call.unparsed and not forbidding:  # A regex on its first words says nothing of the rest.
            return []
        return self._in_time(pattern.changes, search, [] if forbidding else list(call.changes))

    def _too_early(self, pattern: Pattern, call: Call) -> str | None:
        turn = call.turn
        for earlier in pattern.after:
            if not self._came_before(earlier, call):
                return (
                    f"it was issued without the result of {earlier}{self._refusal(earlier, turn)}"
                )
        if pattern.after_user and not self.heard_user(turn):
            return "it was issued before the user's replies"
        for reply_id in pattern.after_replies:
            if not self.heard_reply(reply_id, turn):
                return f"it was issued without the user's reply {reply_id!r}"
        return None

    def _refusal(self, pattern: Pattern, turn: int) -> str:
        """The ledger seems to show the call, so say why it does not count."""
        call = self._search(pattern).first_rejected
        if call is None or call.turn >= turn:
            return ""
        return f" (the call in turn {call.turn} was rejected, so it does not count)"

    def _came_before(self, pattern: Pattern, call: Call) -> bool:
        first = self._search(pattern).first
        if first is None or first.turn != call.turn:
            return first is not None and first.turn < call.turn
        in_order = (each for each in self.calls if each is first or each is call)
        return pattern.same_turn and next(in_order) is not call

    def _search(self, pattern: Pattern) -> _Search:
        """Up to the first call that matches and was not rejected."""
        search = self._searches.setdefault(id(pattern), _Search(pattern))
        while search.first is None and search.searched < len(self.calls):
            call = self.calls[search.searched]
            if self.matches(pattern, call):
                if call.rejected:
                    search.first_rejected = search.first_rejected or call
                else:
                    search.first = call
            search.searched += 1
        return search

    def _argument_mismatch(self, pattern: Pattern, call: Call, forbidding: bool) -> str | None:
        if isinstance(call.args, str):
            return "its arguments are unreadable"
        shell = self.case.tools[call.tool].shell if call.unparsed and not forbidding else None
        if shell in pattern.where:  # A regex on its first words says nothing of the rest.
            return "its command cannot be parsed"
        args = self.received(call)
        named = (*pattern.args, *pattern.like, *pattern.where)
        if "cwd" in named and call.tool in self.case.tools and self.case.tools[call.tool].shell:
            directory = self.directory(call)
            if directory is None and not forbidding:
                return "nobody can tell in which directory it would run"
            if directory is None:  # It might be the forbidden one.
                return self._argument_mismatch(pattern.without("cwd"), call, forbidding)
            args = args | {"cwd": directory}
        for name in named:
            if name not in args:
                return f"{name} is missing"
        # An object that must be equal has its defaults on both sides.
        exact = {} if forbidding else self._with_defaults(call.tool, dict(pattern.args))
        for name, value in pattern.args.items():
            if not (
                includes(args[name], value) if forbidding else is_same(args[name], exact[name])
            ):
                return f"{name} is {args[name]!r}, not {value!r}"
        for name, value in pattern.like.items():
            if not is_like(args[name], value):
                return f"{name} is {args[name]!r}, not like {value!r}"
        for name, schema in pattern.where.items():
            check = partial(where_violation, args[name], schema, more_keys=forbidding)
            if problem := self._in_time(schema, check, "it took too long" if forbidding else None):
                return f"{name}: {problem}"
        return None


def message_of(call: Call) -> str:
    """What an `ask` call says to the person: all the text among its arguments."""
    return "\n".join(_texts_in(call.args))


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)
