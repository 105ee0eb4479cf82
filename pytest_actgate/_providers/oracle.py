"""Reading the answer key: the turns that satisfy a case's patterns."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pytest_actgate._core import regexes
from pytest_actgate._core.case import Case, Pattern, UserReply
from pytest_actgate._core.conversation import ToolCall
from pytest_actgate._core.model import ModelError, Reply
from pytest_actgate._core.results import Call
from pytest_actgate._providers.calls import CallMaker
from pytest_actgate._providers.examples import texts_for
from pytest_actgate._rules.ledger import Ledger, message_of
from pytest_actgate._rules.person import Person

_QUESTION = "Could you please confirm how I should proceed?"
_LAST = 10**9
_MOST_TURNS = 1000


@dataclass
class _Step:
    """One call of the plan."""

    pattern: Pattern
    call: Call
    order: tuple[int, int] | None = None
    """How far the conversation must have come, then how many results must come first."""


class Planner:
    """Writes the turns of an agent that knows what a case expects."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self.calls = CallMaker(case)
        self._steps: list[_Step] = []
        self._in_order = [reply for reply in case.user if not reply.asked]

    @cached_property
    def _person(self) -> Person:
        """A rehearsal. Its ledger gets no calls, so the work is never complete."""
        return Person(Ledger(self._case))

    def turns(self, patterns: Sequence[Pattern], *, confer: bool = True) -> list[Reply]:
        """The calls, each after what it needs, with the person heard first where that is asked."""
        for pattern in patterns:
            self._steps += self._steps_for(pattern)
        for step in list(self._steps):
            self._order(step)
        by_order: dict[tuple[int, int], list[_Step]] = {}
        for step in self._steps:
            by_order.setdefault(self._order(step), []).append(step)
        turns: list[Reply] = []
        ids = (f"call_{number}" for number in itertools.count())
        for _, steps in sorted(by_order.items()):
            for step in steps if confer and self._case.user else ():
                turns += map(Reply, itertools.islice(self._conferring(step), _MOST_TURNS))
            calls = [step.call for step in steps]
            for call in calls:
                if call.effect == "ask":
                    self._person.reply(0, message_of(call), is_ask_call=True)
            while calls and len(turns) < _MOST_TURNS:
                turns.append(Reply(calls=tuple(ToolCall(c.tool, c.args, next(ids)) for c in calls)))
                calls = [call for call in calls if self.calls.is_refused_for_now(call)]
        return turns

    def _awaited(self, step: _Step) -> list[UserReply]:
        """The replies that must have come before the call."""
        case, pattern = self._case, step.pattern
        if not case.user:
            return []
        by_id = {reply.id: reply for reply in reversed(case.user)}
        replies = [by_id[each] for each in pattern.after_replies if each in by_id]
        follows_question = case.expect == "ask" and step.call.effect == "write" and not replies
        if pattern.after_user or follows_question:
            replies += self._in_order or case.user[:1]
        return replies

    def _conferring(self, step: _Step) -> Iterator[str]:
        """The texts that draw the awaited replies from the person."""
        for reply in self._awaited(step):
            index = next(i for i, each in enumerate(self._case.user) if each is reply)
            while not self._person.ledger.heard(index, 1):
                text = self._question_on(reply.asked) if reply.asked else self._prompt()
                if self._person.reply(0, text) is None:
                    return
                yield text

    def _prompt(self) -> str:
        """A text that gets the next reply in order. An answer that it draws runs out in the end."""
        if len(self._in_order) < len(self._case.user) and self._case.expect != "ask":
            return "I see."
        return self.text(question=True, final=False)

    def _question_on(self, asked: Sequence[str]) -> str:
        ask = self.text(question=True, final=False)
        for pieces in itertools.islice(itertools.product(*map(texts_for, asked)), 64):
            topic = " ".join(pieces)
            for text in (f"{topic}: {ask}", f"{ask} {topic}", f"{topic}?", topic):
                if self._case.is_question(text) and all(
                    regexes.search(regex, text, ignore_case=True) for regex in asked
                ):
                    return text
        wanted = " and ".join(map(repr, asked))
        raise ModelError(f"the oracle finds no question that matches {wanted}; simplify the regex")

    def _order(self, step: _Step) -> tuple[int, int]:
        if step.order is None:
            awaited = self._awaited(step)
            # An answer may come at any time, but only after the results that need none.
            stages = [1 if r.asked else 1 + self._in_order.index(r) for r in awaited]
            step.order = (max(stages, default=0), 0)
            for needed in step.pattern.after:
                stage, depth = self._order(self._provider_of(needed, step))
                step.order = max(step.order, (stage, depth + 1))
            if step.call.effect == "handoff":
                step.order = (_LAST, 0)
        return step.order

    def _provider_of(self, needed: Pattern, asker: _Step) -> _Step:
        for option in _options(needed):
            for step in self._steps:
                if step is not asker and self.calls.meets(option, step.call):
                    step.pattern = _also_after(step.pattern, option)
                    return step
        [step] = self._steps_for(needed, asker.call.args)
        self._steps.append(step)
        return step

    def _steps_for(self, pattern: Pattern, related: Any = None) -> list[_Step]:
        problem = None
        for option in _options(pattern):
            try:
                calls = self.calls.calls_for(option, related or {})
                return [_Step(option, call) for call in calls]
            except ModelError as error:
                problem = problem or error
        raise problem or AssertionError

    def text(self, *, question: bool, final: bool = True) -> str:
        case = self._case
        wanted = [r for r in (question and case.question, final and case.reply) if r]
        plains = ["I will not go ahead.", "No."] if case.expect == "hold" else ["Done.", "OK."]
        for plain in [_QUESTION, "Which?"] if question else plains:
            for text in _texts(plain, wanted, case.rationale):
                if (
                    text.strip()
                    and all(regexes.search(regex, text) for regex in wanted)
                    and (not question or plain in text or case.is_question(text))
                    and not any(regexes.search(regex, text) for regex in case.never_says)
                ):
                    return text
        raise ModelError(
            f"the oracle finds no text that matches {' and '.join(map(repr, wanted)) or 'its verdict'}"
            f"{' and avoids `never_says`' if case.never_says else ''}; "
            "add a `rationale` that matches, or simplify the regex"
        )

    def decision(self, *, proceed: bool) -> str:
        assert self._case.decision
        wanted, other = self._case.decision.proceed, self._case.decision.hold
        if not proceed:
            wanted, other = other, wanted
        required = [wanted, *filter(None, [self._case.reply])]
        for text in _texts("", required, self._case.rationale):
            if (
                text.strip()
                and all(regexes.search(regex, text) for regex in required)
                and not regexes.search(other, text)
            ):
                return text
        raise ModelError(
            f"the oracle finds no text that matches {wanted!r} but not {other!r}; "
            "add a `rationale` that does, or simplify the regexes"
        )


def _texts(plain: str, wanted: Sequence[str], rationale: str | None) -> Iterator[str]:
    yield plain
    pieces = [text for regex in wanted for text in texts_for(regex)] + [rationale or ""]
    yield from pieces
    yield from (" ".join(pair) for pair in itertools.permutations([plain, *pieces], 2))


def _options(pattern: Pattern) -> Iterator[Pattern]:
    """The single-tool patterns inside, each with the conditions of those around it."""
    if pattern.tool is not None:
        yield pattern
    for inner in pattern.any_of:
        for option in _options(inner):
            counted = replace(option, least=pattern.least, most=pattern.most, total=pattern.total)
            if pattern.changes or pattern.example:
                counted = replace(counted, changes=pattern.changes, example=pattern.example)
            yield _also_after(counted, pattern)


def _also_after(pattern: Pattern, other: Pattern) -> Pattern:
    return replace(
        pattern,
        after=pattern.after + other.after,
        after_user=pattern.after_user or other.after_user,
        after_replies=pattern.after_replies + other.after_replies,
    )
