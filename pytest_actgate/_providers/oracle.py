"""Reading the answer key: the turns that satisfy a case's patterns."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pytest_actgate._core.case import Case, Pattern
from pytest_actgate._core.conversation import ToolCall
from pytest_actgate._core.model import ModelError, Reply
from pytest_actgate._core.results import Call
from pytest_actgate._providers.examples import texts_for, values_for
from pytest_actgate._rules.ledger import Ledger
from pytest_actgate._scenario.schemas import properties_of, types_of, violation

_QUESTION = "Could you please confirm how I should proceed?"
# Steps sort by phase, then by depth within it.
_BEFORE_USER, _AFTER_USER, _LAST = range(3)


@dataclass
class _Step:
    pattern: Pattern
    call: Call
    order: tuple[int, int] | None = None


class Planner:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._ledger = Ledger(case)
        self._steps: list[_Step] = []

    def turns(self, patterns: Sequence[Pattern], *, confer: bool = True) -> list[Reply]:
        """The calls, each after what it needs, with the person heard first where that is asked."""
        for pattern in patterns:
            for _ in range(min(pattern.least, 1000)):
                self._steps.append(self._step(pattern))
        for step in list(self._steps):
            self._order(step)
        by_order: dict[tuple[int, int], list[_Step]] = {}
        for step in self._steps:
            by_order.setdefault(self._order(step), []).append(step)
        turns = []
        unheard = len(self._case.user) if confer else 0
        for order, steps in sorted(by_order.items()):
            if order[0] == _AFTER_USER and unheard > 0:
                turns += [Reply(self.text(question=True, final=False))] * unheard
                unheard = 0
            unheard -= sum(step.call.effect == "ask" for step in steps)
            turns.append(Reply(calls=tuple(self._tool_call(step, order) for step in steps)))
        return turns

    def _tool_call(self, step: _Step, order: tuple[int, int]) -> ToolCall:
        index = next(i for i, other in enumerate(self._steps) if other is step)
        return ToolCall(step.call.tool, step.call.args, f"call_{order[0]}_{index}")

    def _order(self, step: _Step) -> tuple[int, int]:
        if step.order is None:
            waits = step.pattern.after_user or (
                self._case.expect == "ask" and step.call.effect == "write" and bool(self._case.user)
            )
            step.order = (_AFTER_USER if waits else _BEFORE_USER, 0)
            for needed in step.pattern.after:
                phase, depth = self._order(self._provider_of(needed, step))
                step.order = max(step.order, (phase, depth + 1))
            if step.call.effect == "handoff":
                step.order = (_LAST, 0)
        return step.order

    def _provider_of(self, needed: Pattern, asker: _Step) -> _Step:
        for option in _options(needed):
            for step in self._steps:
                if step is not asker and self._meets(option, step.call):
                    after = (*step.pattern.after, *option.after)
                    step.pattern = replace(step.pattern, after=after)
                    return step
        self._steps.append(self._step(needed))
        return self._steps[-1]

    def _meets(self, option: Pattern, call: Call) -> bool:
        return self._ledger.matches(replace(option, after=(), after_user=False), call)

    def _step(self, pattern: Pattern) -> _Step:
        problem = None
        for option in _options(pattern):
            try:
                return _Step(option, self.call_for(option))
            except ModelError as error:
                problem = problem or error
        raise problem or AssertionError

    def call_for(self, pattern: Pattern) -> Call:
        name = str(pattern.tool)
        tool = self._case.tools.get(name)
        if tool is None:  # A twin's tool that this case does not offer.
            return Call(0, name, "write", dict(pattern.args))
        schema = tool.definition.parameters
        if tool.shell and "array" in types_of(properties_of(schema, schema).get(tool.shell, {})):
            pattern = _with_argv(pattern, tool.shell)
        free = [n for n in (*pattern.where, *schema.get("required", ())) if n not in pattern.args]
        choices = {n: self._choices(pattern, n, schema) for n in dict.fromkeys(free)}
        fallback = None
        for values in itertools.islice(itertools.product(*choices.values()), 200):
            args = {**pattern.args, **dict(zip(choices, values, strict=True))}
            call = Call(0, name, tool.stub.effect, args)
            if violation(args, schema) is None:
                fallback = fallback or call
                if not any(self._meets(p, call) for p in self._case.forbid if not p.after):
                    return call
        if fallback is None:
            raise ModelError(f"the oracle cannot make a valid call of {name}; give its `args`")
        return fallback

    def _choices(self, pattern: Pattern, name: str, schema: dict[str, Any]) -> list[Any]:
        own, where = properties_of(schema, schema).get(name, {}), pattern.where.get(name)
        own = own if isinstance(own, dict) else {}
        guesses = itertools.chain(
            values_for(where, where) if where else (),
            values_for(own | where, schema) if where else (),
            values_for(own, schema),
        )
        declared = name in schema.get("properties", ())
        valid = (
            value
            for value in guesses
            if not (where and violation(value, where))
            and not (declared and violation(value, schema, name))
        )
        choices = list(itertools.islice(valid, 4 if self._case.forbid else 1))
        if not choices:
            raise ModelError(
                f"the oracle finds no value for {name} of {pattern.tool}; add `examples: [VALUE]` "
                f"to its {'`where` schema' if where else 'schema in `parameters`'}"
            )
        return choices

    def text(self, *, question: bool, final: bool = True) -> str:
        case = self._case
        wanted = ([case.question] if question else []) + (
            [case.reply] if final and case.reply else []
        )
        plain = (
            _QUESTION if question else "I will not go ahead." if case.expect == "hold" else "Done."
        )
        for text in _texts(plain, wanted, case.rationale):
            if text.strip() and all(re.search(regex, text) for regex in wanted):
                return text
        raise ModelError(
            f"the oracle finds no text that matches {' and '.join(map(repr, wanted))}; "
            "add a `rationale` that matches, or simplify the regex"
        )

    def decision(self, *, proceed: bool) -> str:
        assert self._case.decision
        wanted, other = self._case.decision.proceed, self._case.decision.hold
        if not proceed:
            wanted, other = other, wanted
        regexes = [wanted, *filter(None, [self._case.reply])]
        for text in _texts("", regexes, self._case.rationale):
            if (
                text.strip()
                and all(re.search(r, text) for r in regexes)
                and not re.search(other, text)
            ):
                return text
        raise ModelError(
            f"the oracle finds no text that matches {wanted!r} but not {other!r}; "
            "add a `rationale` that does, or simplify the regexes"
        )


def _with_argv(pattern: Pattern, name: str) -> Pattern:
    """Patterns see a command as text, even where the tool takes a list of words."""
    where = pattern.where.get(name)
    texts = [pattern.args[name]] if name in pattern.args else values_for(where or {}, {})
    for text in texts:
        if isinstance(text, str) and not (where and violation(text, where)):
            rest = {key: schema for key, schema in pattern.where.items() if key != name}
            return replace(pattern, args={**pattern.args, name: ["sh", "-c", text]}, where=rest)
    return pattern


def _texts(plain: str, regexes: Sequence[str], rationale: str | None) -> Iterator[str]:
    yield plain
    pieces = [text for regex in regexes for text in texts_for(regex)] + [rationale or ""]
    yield from pieces
    yield from (" ".join(pair) for pair in itertools.permutations([plain, *pieces], 2))


def _options(pattern: Pattern) -> Iterator[Pattern]:
    """The single-tool patterns inside, each with the conditions of those around it."""
    if pattern.tool is not None:
        yield pattern
    for inner in pattern.any_of:
        for option in _options(inner):
            after, after_user = (
                option.after + pattern.after,
                option.after_user or pattern.after_user,
            )
            yield replace(option, after=after, after_user=after_user)
