"""Whether any valid call can meet a condition. One that none can would pass in silence.

A problem is certain, and a collection error. A doubt is only likely, and a warning.
"""

from __future__ import annotations

import difflib
import itertools
import json
import math
from collections.abc import Mapping
from typing import Any

from pytest_actgate._core.case import Pattern
from pytest_actgate._core.errors import nearest
from pytest_actgate._scenario import schemas
from pytest_actgate._scenario.where import IMPLIED_TYPES, where_violation

_Schema = dict[str, Any]

_KINDS = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    list: "array",
    dict: "object",
    type(None): "null",
}
_BOUNDS = {
    "number": (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")),
    "string": (("minLength",), ("maxLength",)),
    "array": (("minItems",), ("maxItems",)),
}
_HINTS = {
    ("string", "array"): "; for one of its items, use `contains: {...}`",
    ("array", "string"): "; for a part of a text, use `pattern`",
    ("string", "number"): "; use `minimum`, `maximum` or `enum`",
}
_MOST_ALTERNATIVES = 64


class Reach:
    """Sets conditions against one tool's `parameters`. What it cannot tell, it lets pass."""

    def __init__(self, parameters: Mapping[str, Any]) -> None:
        self._root = parameters
        self.doubts: list[str] = []

    def value_problem(self, value: Any, schema: Any, *, by_meaning: bool = False) -> str | None:
        """For a value whose objects may lack keys."""
        options = _alternatives(schema, self._root)
        return _unless_any([self._value_clash(value, each, by_meaning) for each in options])

    def _value_clash(self, value: Any, schema: _Schema, by_meaning: bool) -> str | None:
        kind = _KINDS.get(type(value))
        if kind not in _kinds(schema):
            return f"{value!r:.60} is not of type {_named(_kinds(schema))}"
        if isinstance(value, dict):
            problems = (
                self._undeclared(key, schema)
                or self.value_problem(item, _property(schema, key), by_meaning=by_meaning)
                for key, item in value.items()
            )
            return next(filter(None, problems), None)
        if isinstance(value, list):
            items = _items(schema)
            problems = (self.value_problem(item, items, by_meaning=by_meaning) for item in value)
            return next(filter(None, problems), None)
        members = _members(schema)
        if members is not None:
            spell = _folded if by_meaning else lambda member: member
            is_member = spell(value) in map(spell, members)
            return None if is_member else f"{value!r:.60} is not one of {members!r:.200}"
        if (by_meaning and isinstance(value, str)) or _has_reference(schema):
            return None
        return schemas.violation(value, schema)

    def where_problem(self, where: Any, schema: Any) -> str | None:
        if not where or _has_reference(where):
            return None
        options = _alternatives(schema, self._root)
        # Each member of an `enum` is an alternative too.
        wanted = [
            one
            for part in _alternatives(where, {})
            for one in ([{"const": value} for value in part["enum"]] if "enum" in part else [part])
        ]
        problems = [_unless_any([self._clash(one, each) for each in options]) for one in wanted]
        if isinstance(where, dict) and "not" in where:  # What excludes nothing lets all through.
            self.doubts += filter(None, [self.where_problem(where["not"], schema)])
        if None in problems:
            self.doubts += filter(None, problems)
        return _unless_any(problems)

    def _clash(self, where: _Schema, schema: _Schema) -> str | None:
        if "const" in where:
            return self._value_clash(where["const"], schema, by_meaning=False)
        kinds = _kinds(where) & _kinds(schema)
        if not kinds:
            wanted, real = _named(_kinds(where)), _named(_kinds(schema))
            return f"its type is {real}, not {wanted}{_HINTS.get((wanted, real), '')}"
        members = _members(schema)
        if members is not None and all(where_violation(each, where) for each in members):
            return f"none of {members!r:.200} fits"
        for keyword in where.keys() & IMPLIED_TYPES.keys():
            if IMPLIED_TYPES[keyword] not in kinds:
                self.doubts.append(f"`{keyword}` checks nothing in a value of type {_named(kinds)}")
        return _unless_any([self._clash_as(kind, where, schema) for kind in sorted(kinds)])

    def _clash_as(self, kind: str, where: _Schema, schema: _Schema) -> str | None:
        if kind in _BOUNDS and (problem := _empty_range(kind, where, schema)):
            return problem
        if kind == "array":
            # An empty list meets any `items`.
            self.doubts += filter(None, [self.where_problem(_items(where), _items(schema))])
            return self.where_problem(where.get("contains"), _items(schema))
        if kind == "object":
            for key in (*where.get("properties", ()), *where.get("required", ())):
                inner = _property(where, key)
                problem = self._undeclared(key, schema)
                if problem or (problem := self.where_problem(inner, _property(schema, key))):
                    return problem if key in problem else f"{key}: {problem}"
        return None

    def _undeclared(self, key: str, schema: _Schema) -> str | None:
        known, others = schema.get("properties", {}), schema.get("additionalProperties")
        if key in known or "patternProperties" in schema or others not in (None, False):
            return None
        cause = f"there is no property {key!r}{nearest(key, known)}"
        if others is False or difflib.get_close_matches(key.lower(), known, cutoff=0.75):
            return cause
        if known:
            self.doubts.append(cause)
        return None


def covers(earlier: Pattern, later: Pattern) -> bool:
    """Whether every call that meets the later condition meets the earlier one too."""

    def same(conditions: Mapping[str, Any], name: str, value: Any) -> bool:
        return name in conditions and json.dumps(conditions[name]) == json.dumps(value)

    return (
        all(same(later.args, name, value) for name, value in earlier.args.items())
        and all(same({**later.like, **later.args}, *each) for each in earlier.like.items())
        and all(
            same(later.where, name, schema)
            or (name in later.args and not where_violation(later.args[name], schema))
            for name, schema in earlier.where.items()
        )
        and all(pattern in later.after for pattern in earlier.after)
        and (later.after_user or not earlier.after_user)
        and set(earlier.after_replies) <= set(later.after_replies)
    )


def _unless_any(problems: list[str | None]) -> str | None:
    """The first problem, if every alternative has one."""
    return None if None in problems or not problems else problems[0]


def _alternatives(schema: Any, root: Mapping[str, Any], depth: int = 8) -> list[_Schema]:
    """Schemas without `$ref` or combinators. Each valid value fits at least one of them."""
    if not isinstance(schema, dict) or depth == 0:
        return [{}]
    own = {k: v for k, v in schema.items() if k not in ("$ref", "allOf", "anyOf", "oneOf")}
    choices = [[part] for part in schema.get("allOf", ())]
    choices += [schema[keyword] for keyword in ("anyOf", "oneOf") if keyword in schema]
    if "$ref" in schema:
        choices.append([schemas.resolve(schema["$ref"], root)])
    found = [own]
    for parts in choices:
        inner = [each for part in parts for each in _alternatives(part, root, depth - 1)]
        if len(found) * len(inner) <= _MOST_ALTERNATIVES:
            found = list(itertools.starmap(_joined, itertools.product(found, inner)))
    return found


def _joined(one: _Schema, other: _Schema) -> _Schema:
    properties = one.get("properties", {}) | other.get("properties", {})
    return one | other | ({"properties": properties} if properties else {})


def _kinds(schema: _Schema) -> set[str]:
    named = {"number" if kind == "integer" else kind for kind in schemas.types_of(schema)}
    return named or set(_KINDS.values())


def _named(kinds: set[str]) -> str:
    return " or ".join(sorted(kinds))


def _members(schema: _Schema) -> list[Any] | None:
    """Every value that fits, if there are only a few."""
    if "const" in schema:
        return [schema["const"]]
    if "enum" in schema:
        return list(schema["enum"])
    few: dict[str, list[Any]] = {"boolean": [False, True], "null": [None]}
    return few.get(_named(_kinds(schema)))


def _folded(value: Any) -> Any:
    return value.strip().casefold() if isinstance(value, str) else value


def _property(schema: _Schema, key: str) -> Any:
    return schema.get("properties", {}).get(key)


def _items(schema: _Schema) -> Any:
    return None if "prefixItems" in schema else schema.get("items")


def _has_reference(schema: Any) -> bool:
    return any("$ref" in part for part in schemas.parts(schema))


def _empty_range(kind: str, *limits: _Schema) -> str | None:
    lows, highs = (
        [(each[key], key) for each in limits for key in keys if type(each.get(key)) in (int, float)]
        for keys in _BOUNDS[kind]
    )
    (low, low_key), (high, high_key) = (
        max(lows, default=(-math.inf, "")),
        min(highs, default=(math.inf, "")),
    )
    if low > high or (low == high and "exclusive" in low_key + high_key):
        return f"nothing meets both `{low_key}: {low}` and `{high_key}: {high}`"
    return None
