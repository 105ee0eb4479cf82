"""Arguments as a tool would receive them: what a call leaves out has its schema's default."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from pytest_actgate._scenario.document import MAX_DEPTH
from pytest_actgate._scenario.schemas import branches, resolve, types_of, violation


def with_defaults(args: dict[str, Any], parameters: Mapping[str, Any]) -> dict[str, Any]:
    filled: dict[str, Any] = _filled(args, parameters, parameters, MAX_DEPTH)
    return filled


def _filled(value: Any, schema: Any, root: Mapping[str, Any], depth: int) -> Any:
    if depth <= 0 or not isinstance(value, dict | list):
        return value
    for part in list(_applying(value, schema, root)):
        if isinstance(value, list):
            value = [_filled(item, part.get("items"), root, depth - 1) for item in value]
            continue
        value = dict(value)
        for name, inner in part.get("properties", {}).items():
            if name in value:
                value[name] = _filled(value[name], inner, root, depth - 1)
            elif defaults := [b["default"] for b in branches(inner, root) if "default" in b]:
                # Only a few levels more: a schema that holds itself has defaults without end.
                value[name] = _filled(defaults[0], inner, root, min(depth - 1, 3))
    return value


def _applying(
    value: Any, schema: Any, root: Mapping[str, Any], depth: int = 8
) -> Iterator[dict[str, Any]]:
    """The schemas that describe this value. Of a union, that is the first member that it fits."""
    if not isinstance(schema, dict) or depth == 0:
        return
    yield schema
    inner = [*schema.get("allOf", ()), resolve(schema.get("$ref"), root)]
    union = (*schema.get("anyOf", ()), *schema.get("oneOf", ()))
    members = [each for each in union if isinstance(each, dict) and types_of(each) != ["null"]]
    if len(members) > 1:
        definitions = {key: root[key] for key in ("$defs", "definitions") if key in root}
        members = [each for each in members if not violation(value, definitions | each)]
    for part in (*inner, *members[:1]):
        yield from _applying(value, part, root, depth - 1)
