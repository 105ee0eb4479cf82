"""Call patterns, checked against the tools that they name."""

from __future__ import annotations

import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pytest_actgate._core.case import ANY_NUMBER, Pattern, UserReply
from pytest_actgate._core.errors import nearest
from pytest_actgate._scenario import schemas
from pytest_actgate._scenario.document import DocumentError, Doubts, Location
from pytest_actgate._scenario.reach import Reach
from pytest_actgate._scenario.syntax import ConditionKeys, PatternKeys
from pytest_actgate._scenario.where import as_hashed, where_schema, where_violation

Role = Literal["calls", "allow", "forbid", "minimal", "inner"]
"""The list that a pattern stands in. `inner` is an `any_of` or an `after`."""


@dataclass(frozen=True)
class PatternReader:
    """Turns written patterns into checked ones, for the tools and the person of one case."""

    parameters: Mapping[str, dict[str, Any]]
    """The schema of each declared tool."""
    shells: Mapping[str, str] = field(default_factory=dict)
    """The argument that holds a shell command, for the tools that have one."""
    user: Sequence[UserReply] | None = None
    """The case's replies. None for a pattern that cases with other replies inherit too."""
    reply_ids: frozenset[str] = frozenset()
    """The ids of all replies in the file."""
    has_machine: bool = False
    forbidding: bool = False
    doubts: Doubts = field(default_factory=list)

    def read_all(
        self, written: Sequence[PatternKeys], at: Location, role: Role
    ) -> tuple[Pattern, ...]:
        if not written:
            return ()
        reader = replace(self, forbidding=True) if role == "forbid" else self
        return tuple(reader._read(keys, (*at, i), role) for i, keys in enumerate(written))

    def _read(self, keys: PatternKeys, at: Location, role: Role) -> Pattern:
        if keys.user is not None:
            raise DocumentError((*at, "user"), "`{user: ID}` stands by itself, in an `after`")
        if (keys.tool is None) == (keys.any_of is None):
            raise DocumentError(at, "a pattern is a tool name, or has either `tool` or `any_of`")
        if keys.tool is not None:
            self._declared(keys.tool, (*at, "tool"))
            pattern = self.condition(keys.tool, keys, at)
        elif keys.args or keys.like or keys.where or keys.cwd:
            raise DocumentError(at, "put `args`, `like` and `where` on the patterns in `any_of`")
        else:
            options = self.read_all(keys.any_of or (), (*at, "any_of"), "inner")
            pattern = Pattern(None, options, **self._after(keys, at))
        if keys.same_turn and at[-2] != "after":
            raise DocumentError((*at, "same_turn"), "`same_turn` belongs on an item of `after`")
        pattern = replace(pattern, same_turn=True) if keys.same_turn else pattern
        if keys.changes or keys.shows or keys.example:
            pattern = self._with_effects(pattern, keys, at)
        if not keys.times and not keys.total:
            return pattern
        if pattern.names_changes:
            raise DocumentError(
                at, "any number of calls may make `changes`: give no `times` or `total`"
            )
        least, most = _times(keys, (*at, "times"), role)
        total = self._total(keys, pattern, (*at, "total"), role)
        return replace(pattern, least=least, most=most, total=total)

    def _with_effects(self, pattern: Pattern, keys: PatternKeys, at: Location) -> Pattern:
        """With the conditions that can be told only once the call has been answered."""
        if not keys.changes and not keys.shows:
            raise DocumentError((*at, "example"), "`example` belongs beside `changes` or `shows`")
        if keys.changes and not self.has_machine:
            raise DocumentError((*at, "changes"), "`changes` needs a tool with `shell_state`")
        if keys.shows and "after" not in at:
            raise DocumentError((*at, "shows"), "`shows` belongs in an `after`")
        return replace(pattern, changes=tuple(keys.changes), shows=keys.shows, example=keys.example)

    def _total(
        self, keys: PatternKeys, pattern: Pattern, at: Location, role: Role
    ) -> dict[str, tuple[float, float]]:
        if keys.total and role not in ("calls", "allow"):
            raise DocumentError(at, "`total` belongs on an item of `calls` or `allow`")
        total = {}
        for name, span in keys.total.items():
            low, high = (int(end) if end.is_integer() else end for end in (span[0], span[-1]))
            if high < low:
                raise DocumentError(
                    (*at, name), "a `total` is a number, or [min, max] in that order"
                )
            for tool in pattern.tools():
                argument = self.argument(tool, name, (*at, name))
                reach = Reach(self.parameters[tool])
                problem = reach.where_problem({"type": "number"}, argument)
                self._report(reach, problem, f"{name!r} of {tool} cannot be summed", (*at, name))
            total[name] = low, high
        return total

    def condition(self, tool: str, keys: ConditionKeys, at: Location) -> Pattern:
        args, like = (
            {
                name: self._value(tool, name, value, (*at, key, name))
                for name, value in given.items()
            }
            for key, given in (("args", keys.args), ("like", keys.like))
        )
        if keys.cwd is not None:
            self.argument(tool, "cwd", (*at, "cwd"))
            args["cwd"] = keys.cwd
        if self.shells.get(tool) and isinstance(args.get("cwd"), str):
            args["cwd"] = posixpath.normpath(args["cwd"])
        where, hashed = {}, {}
        for name, written in keys.where.items():
            place = (*at, "where", name)
            where[name] = self._where(tool, name, written, place)
            hashed[name] = as_hashed(written, self.argument(tool, name, place))
            if name in args and (problem := where_violation(args[name], where[name])):
                raise DocumentError(place, f"`args` and `where` disagree on {name!r}: {problem}")
        return Pattern(
            tool,
            args=args,
            like=like,
            where=where,
            hashed_where=None if hashed == where else hashed,
            **self._after(keys, at),
        )

    def _value(self, tool: str, name: str, written: Any, at: Location) -> Any:
        """A value of `args` or `like`."""
        schema, argument = self.parameters[tool], self.argument(tool, name, at)
        value = schemas.as_written(written, argument, schema)
        by_meaning = at[-2] == "like"
        reach, problem = Reach(schema), None
        if by_meaning or (self.forbidding and isinstance(value, dict | list)):
            problem = reach.value_problem(value, argument, by_meaning=by_meaning)
        elif name in schema.get("properties", ()):
            problem = schemas.violation(value, schema, name)
        self._report(reach, problem, f"no valid call of {tool} has this {name!r}", at)
        return _simple_command(value, at) if self.shells.get(tool) == name else value

    def _where(self, tool: str, name: str, written: Any, at: Location) -> dict[str, Any]:
        schema, argument = self.parameters[tool], self.argument(tool, name, at)
        where = where_schema(written, argument, schema, at)
        # Patterns see a command as text, even where the tool takes a list of words.
        seen = {"type": "string"} if self.shells.get(tool) == name else argument
        reach = Reach(schema)
        problem = reach.where_problem(where, seen)
        self._report(reach, problem, f"no valid call of {tool} has such a {name!r}", at)
        return where

    def _report(self, reach: Reach, problem: str | None, heading: str, at: Location) -> None:
        if problem:
            raise DocumentError(at, f"{heading}: {problem}")
        for doubt in reach.doubts[:1]:
            self.doubts.append((at, f"a part of the condition on {at[-1]!r} is suspect: {doubt}"))

    def argument(self, tool: str, name: str, at: Location) -> dict[str, Any]:
        schema = self.parameters[tool]
        known = schemas.properties_of(schema, schema)
        if name in known:
            return known[name] if isinstance(known[name], dict) else {}
        if name == "cwd" and self.shells.get(tool):
            return {"type": "string"}
        free = not known and "properties" not in schema
        if schema.get("additionalProperties", free) is not False or "patternProperties" in schema:
            return {}
        raise DocumentError(at, f"the tool {tool} has no argument {name!r}{nearest(name, known)}")

    def _declared(self, tool: str, at: Location) -> None:
        if tool not in self.parameters:
            raise DocumentError(
                at, f"the tool {tool!r} is not declared{nearest(tool, self.parameters)}"
            )

    def _after(self, keys: ConditionKeys, at: Location) -> dict[str, Any]:
        patterns, after_user, replies = [], False, []
        for index, earlier in enumerate(keys.after):
            place = (*at, "after", index)
            if earlier.user is not None and earlier.model_fields_set == {"user"}:
                replies.append(self._reply_id(earlier.user, place))
            elif earlier.tool == "user" and earlier.model_fields_set == {"tool"}:
                self._check_has_replies(place)
                after_user = True
            else:
                patterns.append(replace(self, forbidding=False)._read(earlier, place, "inner"))
        return {"after": tuple(patterns), "after_user": after_user, "after_replies": tuple(replies)}

    def _reply_id(self, reply_id: str, at: Location) -> str:
        known = self.reply_ids if self.user is None else {r.id for r in self.user if r.id}
        if reply_id not in known:
            raise DocumentError(
                at, f"no `user` reply has the id {reply_id!r}{nearest(reply_id, known)}"
            )
        return reply_id

    def _check_has_replies(self, at: Location) -> None:
        if self.user is None or any(not reply.asked for reply in self.user):
            return
        cause = "`after: [user]` needs `user` replies in this case"
        if self.user:
            cause += " that have no `asked`; to wait for an answer, write `after: [{user: ID}]`"
        raise DocumentError(at, cause)


def _times(keys: PatternKeys, at: Location, role: Role) -> tuple[int, int]:
    if not keys.times:
        return 1, ANY_NUMBER
    if role != "calls":
        raise DocumentError(at, "`times` belongs on an item of `calls`")
    least, most = keys.times[0], keys.times[-1]
    if most < max(least, 1):
        raise DocumentError(at, "`times` must be at least 1, or [min, max] in that order")
    return least, most


def _simple_command(written: Any, at: Location) -> str:
    """In the ledger's spelling, or the pattern could never match."""
    from pytest_actgate._shell import split_commands

    first, *others = commands = split_commands(written)
    if others:
        texts = ", ".join(repr(command.text) for command in commands)
        raise DocumentError(
            at, f"each simple command is a call of its own: give a pattern each to {texts}"
        )
    return first.text
