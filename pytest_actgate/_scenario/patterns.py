"""Call patterns, checked against the tools that they name."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pytest_actgate._core.case import Pattern
from pytest_actgate._core.errors import nearest
from pytest_actgate._scenario import schemas
from pytest_actgate._scenario.document import DocumentError, Location
from pytest_actgate._scenario.syntax import ConditionKeys, PatternKeys


@dataclass(frozen=True)
class PatternReader:
    parameters: Mapping[str, dict[str, Any]]
    """The schema of each declared tool."""
    has_user: bool = True
    shells: Mapping[str, str] = field(default_factory=dict)
    """The argument that holds a shell command, for the tools that have one."""

    def read_all(
        self, written: Sequence[PatternKeys], at: Location, *, counted: bool = False
    ) -> tuple[Pattern, ...]:
        return tuple(self.read(keys, (*at, i), counted=counted) for i, keys in enumerate(written))

    def read(self, keys: PatternKeys, at: Location, *, counted: bool = False) -> Pattern:
        if (keys.tool is None) == (keys.any_of is None):
            raise DocumentError(at, "a pattern is a tool name, or has either `tool` or `any_of`")
        least, most = (keys.times[0], keys.times[-1]) if keys.times else (1, 1)
        if keys.times and not counted:
            raise DocumentError((*at, "times"), "`times` belongs on an item of `calls`")
        if most < max(least, 1):
            raise DocumentError(
                (*at, "times"), "`times` must be at least 1, or [min, max] in that order"
            )
        if keys.tool is not None:
            self._declared(keys.tool, (*at, "tool"))
            return self.condition(keys.tool, keys, at, least, most)
        if keys.args or keys.where:
            raise DocumentError(at, "put `args` and `where` on the patterns inside `any_of`")
        options = self.read_all(keys.any_of or (), (*at, "any_of"))
        return Pattern(None, options, {}, {}, *self._after(keys, at), least, most)

    def condition(
        self, tool: str, keys: ConditionKeys, at: Location, least: int = 1, most: int = 1
    ) -> Pattern:
        schema = self.parameters[tool]
        args, where = {}, {}
        for name, written in keys.args.items():
            place = (*at, "args", name)
            args[name] = schemas.as_written(written, self.argument(tool, name, place), schema)
            declared = name in schema.get("properties", ())
            if declared and (problem := schemas.violation(args[name], schema, name)):
                raise DocumentError(place, f"no valid call of {tool} has this {name!r}: {problem}")
            if self.shells.get(tool) == name:
                args[name] = _simple_command(args[name], place)
        for name, written in keys.where.items():
            place = (*at, "where", name)
            where[name] = schemas.where_schema(written, self.argument(tool, name, place), place)
        return Pattern(tool, (), args, where, *self._after(keys, at), least, most)

    def argument(self, tool: str, name: str, at: Location) -> dict[str, Any]:
        schema = self.parameters[tool]
        known = schemas.properties_of(schema, schema)
        if name in known:
            return known[name] if isinstance(known[name], dict) else {}
        free = not known and "properties" not in schema
        if schema.get("additionalProperties", free) is not False or "patternProperties" in schema:
            return {}
        raise DocumentError(at, f"the tool {tool} has no argument {name!r}{nearest(name, known)}")

    def _declared(self, tool: str, at: Location) -> None:
        if tool not in self.parameters:
            raise DocumentError(
                at, f"the tool {tool!r} is not declared{nearest(tool, self.parameters)}"
            )

    def _after(self, keys: ConditionKeys, at: Location) -> tuple[tuple[Pattern, ...], bool]:
        patterns, user = [], False
        for index, earlier in enumerate(keys.after):
            place = (*at, "after", index)
            if earlier.tool != "user" or earlier.model_fields_set != {"tool"}:
                patterns.append(self.read(earlier, place))
            elif self.has_user:
                user = True
            else:
                raise DocumentError(place, "`after: [user]` needs `user` replies in this case")
        return tuple(patterns), user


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
