"""`where` schemas. They are JSON Schema, less the ways in which that matches by saying nothing."""

from __future__ import annotations

import functools
import json
from collections.abc import Mapping
from typing import Any

from pytest_actgate._core.errors import nearest
from pytest_actgate._scenario import schemas
from pytest_actgate._scenario.document import DocumentError, Location, plain
from pytest_actgate._scenario.syntax import checked_regex

IMPLIED_TYPES = {
    keyword: kind
    for kind, keywords in {
        "number": "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf",
        "string": "pattern minLength maxLength",
        "array": "items prefixItems contains minContains maxContains minItems maxItems uniqueItems",
        "object": "properties patternProperties additionalProperties required propertyNames "
        "minProperties maxProperties dependentRequired",
    }.items()
    for keyword in keywords.split()
}
_KEYWORDS = {
    *IMPLIED_TYPES,
    *schemas.NESTING_KEYWORDS,
    *("type", "enum", "const", "examples", "default", "title", "description", "$ref", "$comment"),
}


def where_schema(
    written: Any, argument: Mapping[str, Any], root: Mapping[str, Any], at: Location
) -> dict[str, Any]:
    """A `where` schema in which each keyword implies its type."""
    if not isinstance(written, dict):
        raise DocumentError(
            at, "`where` takes a JSON Schema for each argument; for a value, use `args`"
        )
    schema: dict[str, Any] = _spelled_values(written, argument, root)
    for part in schemas.parts(schema):
        for keyword in part:
            # JSON Schema ignores what it does not know, so a typo would match every call.
            if keyword not in _KEYWORDS and not keyword.startswith("x-"):
                hint = nearest(keyword, _KEYWORDS)
                raise DocumentError((*at, keyword), f"`where` cannot check {keyword!r}{hint}")
        for regex in schemas.regexes_of(part):
            try:
                checked_regex(regex)
            except ValueError as error:
                raise DocumentError(at, f"{regex!r} is {error}") from None
        _imply_type(part)
    schemas.check_schema(schema, at)
    return schema


def as_hashed(written: Any, argument: Mapping[str, Any]) -> dict[str, Any]:
    """The schema as pins have always hashed it, with only its outer values spelled as text."""
    schema: dict[str, Any] = _spelled_values(written, argument, None)
    for part in schemas.parts(schema):
        _imply_type(part)
    return schema


def _imply_type(part: dict[str, Any]) -> None:
    implied = sorted({IMPLIED_TYPES[keyword] for keyword in part if keyword in IMPLIED_TYPES})
    if implied:
        part.setdefault("type", implied[0] if len(implied) == 1 else implied)


def _spelled_values(schema: Any, argument: Any, root: Mapping[str, Any] | None) -> Any:
    """With no `root`, it follows no `$ref`, no `properties` and no `items` inside a union."""
    if not isinstance(schema, dict):
        return plain(schema)
    result = plain(schema)
    for keyword, value in schema.items():
        if keyword == "const":
            result[keyword] = schemas.as_written(value, argument, root)
        elif keyword in ("enum", "examples") and isinstance(value, list):
            result[keyword] = [schemas.as_written(item, argument, root) for item in value]
        elif keyword == "not":
            result[keyword] = _spelled_values(value, argument, root)
        elif keyword in ("anyOf", "allOf", "oneOf") and isinstance(value, list):
            result[keyword] = [_spelled_values(item, argument, root) for item in value]
        elif keyword in ("items", "contains"):
            items = schemas.items_of(argument, root) if root else dict(argument).get("items")
            result[keyword] = _spelled_values(value, items if isinstance(items, dict) else {}, root)
        elif keyword == "properties" and isinstance(value, dict) and root:
            known = schemas.properties_of(argument, root)
            result[keyword] = {k: _spelled_values(v, known.get(k), root) for k, v in value.items()}
    return result


def where_violation(
    value: Any, schema: Mapping[str, Any], *, more_keys: bool = False
) -> str | None:
    """How a value breaks a `where` schema. With `more_keys`, a constant object may have more."""
    return schemas.violation(value, as_checked(schema, more_keys=more_keys))


def as_checked(schema: Mapping[str, Any], *, more_keys: bool = False) -> dict[str, Any]:
    """The schema that values are held to. Pins hash the written one, so the case keeps that."""
    return _as_checked(json.dumps(schema), more_keys)


@functools.lru_cache(maxsize=4096)
def _as_checked(text: str, more_keys: bool) -> dict[str, Any]:
    schema: dict[str, Any] = json.loads(text)
    for part in schemas.parts(schema):
        # A named property must be present, as a named argument must. Beside
        # `additionalProperties`, one with no condition only lists a key that is permitted.
        is_list = "additionalProperties" in part
        named = [
            name
            for name, inner in part.get("properties", {}).items()
            if inner is not False and not (is_list and inner in ({}, True))
        ]
        if named:
            part.setdefault("required", named)
    if more_keys:
        _allow_more_keys(schema)
    return schema


def _allow_more_keys(schema: Any) -> None:
    """Not under `not`, `oneOf` or `if`, where a wider constant would make for fewer matches."""
    if not isinstance(schema, dict):
        return
    inner = [schema.get(keyword) for keyword in ("items", "contains", "then", "else")]
    inner += [part for key in ("anyOf", "allOf", "prefixItems") for part in schema.get(key, ())]
    for part in (*inner, *schema.get("properties", {}).values()):
        _allow_more_keys(part)
    for keyword in ("const", "enum"):
        values = [schema.get(keyword)] if keyword == "const" else schema.get(keyword, ())
        if any(isinstance(value, dict | list) for value in values):
            del schema[keyword]
            schema.setdefault("allOf", []).append({"anyOf": [_at_least(v) for v in values]})


def _at_least(value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        properties = {key: _at_least(item) for key, item in value.items()}
        return {"type": "object", "required": list(value), "properties": properties}
    if isinstance(value, list) and value:
        size = {"minItems": len(value), "maxItems": len(value)}
        return {"type": "array", "prefixItems": [_at_least(item) for item in value], **size}
    return {"const": value}
