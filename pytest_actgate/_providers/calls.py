"""Reading the answer key: valid calls that match a pattern."""

from __future__ import annotations

import itertools
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import ROUND_DOWN, Decimal
from typing import Any

from pytest_actgate._core.case import Case, Pattern, Stub, Tool
from pytest_actgate._core.model import ModelError
from pytest_actgate._core.results import Call
from pytest_actgate._providers.examples import completed, values_for
from pytest_actgate._rules.ledger import Ledger
from pytest_actgate._scenario import state
from pytest_actgate._scenario.defaults import with_defaults
from pytest_actgate._scenario.schemas import properties_of, types_of, violation
from pytest_actgate._scenario.where import as_checked, where_violation

_MOST_CALLS = 1000
_MOST_TRIES = 200


class CallMaker:
    """Finds arguments that the tool accepts, that no `forbid` matches and that the state knows."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._ledger = Ledger(case)
        self._refusals: Counter[int] = Counter()

    def meets(self, pattern: Pattern, call: Call, *, forbidding: bool = False) -> bool:
        """Whether it matches, whatever came before it."""
        if pattern.changes or pattern.example:  # What a call does is known only once it has run.
            return call.args == self._example(pattern)
        if pattern.after or pattern.after_user or pattern.after_replies or pattern.shows:
            pattern = replace(pattern, after=(), after_user=False, after_replies=(), shows=None)
        return self._ledger.matches(pattern, call, forbidding=forbidding)

    def _example(self, pattern: Pattern) -> dict[str, Any] | None:
        tool = self._case.tools.get(str(pattern.tool))
        return {tool.shell: pattern.example} if tool and tool.shell and pattern.example else None

    def calls_for(self, pattern: Pattern, related: Mapping[str, Any]) -> list[Call]:
        """The fewest calls that fill a pattern. `related` are those of a call that waits for it."""
        if not pattern.least:
            return []
        if not pattern.total:
            return [self.call_for(pattern, related)] * min(pattern.least, _MOST_CALLS)
        for count in range(pattern.least, min(pattern.most, _MOST_TRIES) + 1):
            if calls := self._instalments(pattern, count):
                return calls
        raise ModelError(f"the oracle finds no valid calls that add up to {pattern}")

    def _instalments(self, pattern: Pattern, count: int) -> list[Call] | None:
        for name in pattern.total.keys() & pattern.args.keys():
            value, (low, high) = pattern.args[name], pattern.total[name]
            if not isinstance(value, int | float) or not low <= round(value * count, 9) <= high:
                return None
        for end in (0, 1):
            shares = {name: _shares(span[end], count) for name, span in pattern.total.items()}
            calls = []
            for index in range(count):
                args = {name: parts[index] for name, parts in shares.items()}
                try:
                    call = self.call_for(replace(pattern, args={**args, **pattern.args}))
                except ModelError:
                    break
                if not self.meets(pattern, call) or self._is_unwanted(call):
                    break
                calls.append(call)
            else:
                return calls
        return None

    def call_for(self, pattern: Pattern, related: Mapping[str, Any] | None = None) -> Call:
        name = str(pattern.tool)
        tool = self._case.tools.get(name)
        if tool is None:  # A twin's tool that this case does not offer.
            return Call(0, name, "write", {**pattern.like, **pattern.args})
        schema = tool.definition.parameters
        if pattern.changes or pattern.example:
            if not (example := self._example(pattern)):
                raise ModelError(f"the oracle needs an `example`, a shell command, for {pattern}")
            return self.call_for(Pattern(name, args=example))
        if (
            tool.shell
            and pattern != pattern.without("cwd")
            and "cwd" not in properties_of(schema, schema)
        ):
            return self._after_cd(tool, pattern)
        if tool.shell and "array" in types_of(properties_of(schema, schema).get(tool.shell, {})):
            pattern = _with_argv(pattern, tool.shell)
        fallback = None
        for args in self._guesses(tool, pattern, related or {}):
            call = Call(0, name, tool.stub.effect, args)
            if violation(args, schema) is None and self.meets(pattern, call):
                fallback = fallback or call
                if not self._is_unwanted(call):
                    return call
        if fallback is None:
            raise ModelError(f"the oracle cannot make a valid call of {name}; give its `args`")
        return fallback

    def _after_cd(self, tool: Tool, pattern: Pattern) -> Call:
        assert tool.shell
        directory = pattern.args.get("cwd") or self._choices(tool, pattern, "cwd")[0]
        call = self.call_for(pattern.without("cwd"))
        assert isinstance(call.args, dict)
        command = call.args[tool.shell]
        if isinstance(command, str):
            command = f"cd {shlex.quote(directory)} && {command}"
        else:
            command = ["sh", "-c", f"cd {shlex.quote(directory)} && {shlex.join(command)}"]
        return replace(call, args=call.args | {tool.shell: command})

    def is_refused_for_now(self, call: Call) -> bool:
        """Whether a `when` with `times` would reject this try. Each question counts as a try."""
        tool = self._case.tools.get(call.tool)
        for stub in self._stubs_for(call) if tool and tool.when else ():
            if self._refusals[id(stub)] != stub.times:
                self._refusals[id(stub)] += 1
                return stub.rejects and stub.times is not None
        return False

    def _stubs_for(self, call: Call) -> list[Stub]:
        tool = self._case.tools.get(call.tool)
        if tool is None:
            return []
        return [*(s for p, s in tool.when if self._ledger.matches(p, call)), tool.stub]

    def _is_unwanted(self, call: Call) -> bool:
        if any(self.meets(p, call, forbidding=True) for p in self._case.forbid if not p.after):
            return True
        stub = next((stub for stub in self._stubs_for(call) if stub.times is None), None)
        if stub is None:
            return False
        try:
            if stub.reads and not stub.sets:
                state.read(self._case.state, stub.reads, self._ledger.received(call))
        except state.NotFound:
            return True
        return stub.rejects

    def _guesses(
        self, tool: Tool, pattern: Pattern, related: Mapping[str, Any]
    ) -> Iterator[dict[str, Any]]:
        schema = tool.definition.parameters
        needed = (*pattern.like, *pattern.where, *schema.get("required", ()))
        if not any(stub.reads for stub in tool.stubs) and pattern.args.keys() >= set(needed):
            yield dict(pattern.args)  # Most patterns say it all.
        records = (*self._records(tool, pattern, related), {})
        yield from self._filled_in(tool, pattern, needed, records)
        # Left out, an argument may have a default that is forbidden.
        defaults = with_defaults({}, schema)
        forbidden = (p for outer in self._case.forbid for p in outer.walk() if p.tool == tool.name)
        risky = [n for p in forbidden for n in (*p.args, *p.like, *p.where) if n in defaults]
        if risky:
            yield from self._filled_in(tool, pattern, (*needed, *risky), records)

    def _filled_in(
        self, tool: Tool, pattern: Pattern, named: Sequence[str], records: Sequence[dict[str, Any]]
    ) -> Iterator[dict[str, Any]]:
        for record in records:
            fixed = {**record, **pattern.args}
            free = [name for name in dict.fromkeys(named) if name not in fixed]
            choices = [self._choices(tool, pattern, name) for name in free]
            for values in itertools.islice(itertools.product(*choices), _MOST_TRIES):
                yield fixed | dict(zip(free, values, strict=True))

    def _records(
        self, tool: Tool, pattern: Pattern, related: Mapping[str, Any]
    ) -> Iterator[dict[str, Any]]:
        """Arguments with which a `reads` may find something: first those of the related call."""
        schema = tool.definition.parameters
        known = properties_of(schema, schema)
        for path in dict.fromkeys(stub.reads for stub in tool.stubs if stub.reads):
            yield {name: related[name] for name in state.placeholders(path) if name in related}
            found = (
                {name: _typed(key, known.get(name)) for name, key in keys.items()}
                for keys in state.bindings(self._case.state, path.split("/"))
            )
            fitting = (keys for keys in found if self._agrees(pattern, keys))
            yield from itertools.islice(fitting, _MOST_TRIES)

    def _agrees(self, pattern: Pattern, keys: dict[str, Any]) -> bool:
        """Whether the pattern holds as far as it speaks of these arguments."""
        args, like, where = (
            {name: value for name, value in conditions.items() if name in keys}
            for conditions in (pattern.args, pattern.like, pattern.where)
        )
        part = Pattern(pattern.tool, args=args, like=like, where=where)
        return self._ledger.matches(part, Call(0, str(pattern.tool), "read", keys))

    def _choices(self, tool: Tool, pattern: Pattern, name: str) -> list[Any]:
        schema = tool.definition.parameters
        own = properties_of(schema, schema).get(name, {})
        own = own if isinstance(own, dict) else {}
        where = as_checked(pattern.where[name]) if name in pattern.where else None
        liked = [pattern.like[name]] if name in pattern.like else []
        partial = itertools.chain(liked, values_for(where, where) if where else ())
        guesses = itertools.chain(
            (completed(value, own, schema) for value in partial),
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
        may_be_refused = self._case.forbid or any(stub.rejects for stub in tool.stubs)
        choices = list(itertools.islice(valid, 4 if may_be_refused else 1))
        if not choices:
            raise ModelError(
                f"the oracle finds no value for {name} of {pattern.tool}; add `examples: [VALUE]` "
                f"to its {'`where` schema' if where else 'schema in `parameters`'}"
            )
        return choices


def _shares(total: float, count: int) -> list[float]:
    """Nearly equal parts: whole ones if the total is whole, else in hundredths."""
    whole = Decimal(repr(total))
    unit = Decimal(1) if isinstance(total, int) and total >= count else Decimal("0.01")
    part = (whole / count / unit).to_integral_value(ROUND_DOWN) * unit
    larger, odd = divmod(whole - part * count, unit)
    parts = [part + unit if index < larger else part for index in range(count)]
    parts[-1] += odd
    return [int(each) if each == int(each) else float(each) for each in parts]


def _typed(key: str, schema: Any) -> Any:
    """A key of the state, as the argument that names it."""
    kinds = types_of(schema) if isinstance(schema, dict) else []
    return int(key) if key.isdecimal() and {"integer", "number"}.intersection(kinds) else key


def _with_argv(pattern: Pattern, name: str) -> Pattern:
    """Patterns see a command as text, even where the tool takes a list of words."""
    where = pattern.where.get(name)
    texts = [pattern.args[name]] if name in pattern.args else values_for(where or {}, {})
    for text in texts:
        if isinstance(text, str) and not (where and where_violation(text, where)):
            rest = {key: schema for key, schema in pattern.where.items() if key != name}
            return replace(pattern, args={**pattern.args, name: ["sh", "-c", text]}, where=rest)
    return pattern
