"""JSON Schema, for tool parameters and `where`. No `$ref` is ever fetched."""

from __future__ import annotations

import functools
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import unquote

from pytest_actgate._core.errors import nearest
from pytest_actgate._scenario.document import DocumentError, Location, Scalar, plain

_TYPES = ("string", "number", "integer", "boolean", "array", "object", "null")
# As Python-minded tool lists and authors spell them.
_TYPE_NAMES = {name: name for name in _TYPES} | {
    "str": "string",
    "float": "number",
    "int": "integer",
    "bool": "boolean",
    "list": "array",
    "tuple": "array",
    "dict": "object",
}
_ONE = ("items", "additionalProperties", "contains", "not", "if", "then", "else", "propertyNames")
_MANY = ("anyOf", "allOf", "oneOf", "prefixItems", "items")
_NAMED = ("properties", "patternProperties", "$defs", "definitions")
_IMPLIED = {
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
_WHERE_KEYWORDS = {
    *_IMPLIED,
    *_ONE,
    *_MANY,
    *_NAMED,
    *("type", "enum", "const", "examples", "default", "title", "description", "$ref", "$comment"),
}
_PLAIN_KEYWORDS = {"type", "description", "properties", "required", "additionalProperties"}
_PYTHON_TYPES = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,)}


def _parts(schema: Any) -> Iterator[dict[str, Any]]:
    """The schema and every schema inside it."""
    if not isinstance(schema, dict):
        return
    yield schema
    for keyword, value in list(schema.items()):
        if keyword in _NAMED and isinstance(value, dict):
            inner = list(value.values())
        elif keyword in _MANY and isinstance(value, list):
            inner = value
        else:
            inner = [value] if keyword in _ONE else []
        for part in inner:
            yield from _parts(part)


def parameters_schema(written: Mapping[str, Any] | None, at: Location) -> dict[str, Any]:
    """A tool's `parameters`, in either form, as a valid JSON Schema."""
    if written is None:
        return {"type": "object", "properties": {}}
    schema: dict[str, Any] = plain(written)
    if schema.get("type") not in ("object", "dict"):
        if isinstance(schema.get("required"), list):
            raise DocumentError(at, "a JSON Schema for `parameters` needs `type: object`")
        schema = _from_shorthand(schema, at)
        if all(isinstance(kind, str) for kind in written.values()):
            return schema
    for part in _parts(schema):
        kind = part.get("type")
        if kind == "any":
            del part["type"]
        elif isinstance(kind, str):
            part["type"] = _TYPE_NAMES.get(kind.lower(), kind)
    _check(schema, at)
    return schema


def _from_shorthand(written: dict[str, Any], at: Location) -> dict[str, Any]:
    properties, required = {}, []
    for name, kind in written.items():
        if isinstance(kind, dict):
            properties[name] = kind
        else:
            word = str(kind).strip().removesuffix("?").strip().lower()
            if word not in _TYPE_NAMES or kind is None:
                raise DocumentError((*at, name), f"unknown type {kind!r}{nearest(word, _TYPES)}")
            properties[name] = {"type": _TYPE_NAMES[word]}
            if _TYPE_NAMES[word] == "array":
                properties[name]["items"] = {}  # OpenAI refuses an array without it.
        if not (isinstance(kind, str) and kind.strip().endswith("?")):
            required.append(name)
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def where_schema(written: Any, argument: Mapping[str, Any], at: Location) -> dict[str, Any]:
    """A `where` schema in which each keyword implies its type."""
    if not isinstance(written, dict):
        raise DocumentError(
            at, "`where` takes a JSON Schema for each argument; for a value, use `args`"
        )
    schema: dict[str, Any] = _spelled_values(written, argument)
    for part in _parts(schema):
        for keyword in part:
            # JSON Schema ignores what it does not know, so a typo would match every call.
            if keyword not in _WHERE_KEYWORDS and not keyword.startswith("x-"):
                hint = nearest(keyword, _WHERE_KEYWORDS)
                raise DocumentError((*at, keyword), f"`where` cannot check {keyword!r}{hint}")
        for regex in _regexes(part):
            if problem := _regex_problem(regex):
                raise DocumentError(at, f"{regex!r} is not a valid regex: {problem}")
        implied = sorted({_IMPLIED[keyword] for keyword in part if keyword in _IMPLIED})
        if implied:
            part.setdefault("type", implied[0] if len(implied) == 1 else implied)
    _check(schema, at)
    return schema


def _spelled_values(schema: Any, argument: Mapping[str, Any]) -> Any:
    if not isinstance(schema, dict):
        return plain(schema)
    result = plain(schema)
    for keyword, value in schema.items():
        if keyword == "const":
            result[keyword] = as_written(value, argument)
        elif keyword in ("enum", "examples") and isinstance(value, list):
            result[keyword] = [as_written(item, argument) for item in value]
        elif keyword == "not":
            result[keyword] = _spelled_values(value, argument)
        elif keyword in ("anyOf", "allOf", "oneOf") and isinstance(value, list):
            result[keyword] = [_spelled_values(item, argument) for item in value]
        elif keyword in ("items", "contains"):
            result[keyword] = _spelled_values(value, argument.get("items") or {})
    return result


def as_written(value: Any, schema: Any, root: Mapping[str, Any] | None = None) -> Any:
    """A value from a file, with the scalars that the schema calls strings spelled as they stand."""
    options = list(branches(schema, root or {}))
    if isinstance(value, Scalar):
        kinds = {kind for option in options for kind in types_of(option)} - {"null"}
        return value.written if kinds == {"string"} else value.value
    if isinstance(value, list):
        items: Any = next((option["items"] for option in options if "items" in option), {})
        return [as_written(item, items, root) for item in value]
    if isinstance(value, dict):
        known = properties_of(schema, root or {})
        return {key: as_written(item, known.get(key, {}), root) for key, item in value.items()}
    return value


def types_of(schema: Mapping[str, Any]) -> list[str]:
    kind = schema.get("type", [])
    if not kind and schema.get("enum") and all(isinstance(v, str) for v in schema["enum"]):
        return ["string"]
    return [kind] if isinstance(kind, str) else list(kind)


def branches(schema: Any, root: Mapping[str, Any], depth: int = 8) -> Iterator[dict[str, Any]]:
    """The schema and those that speak of the same value, through `$ref` and the combinators."""
    if not isinstance(schema, dict) or depth == 0:
        return
    yield schema
    inner = [part for key in ("allOf", "anyOf", "oneOf") for part in schema.get(key, ())]
    if "$ref" in schema:
        inner.append(_resolve(schema["$ref"], root))
    for part in inner:
        yield from branches(part, root, depth - 1)


def properties_of(schema: Any, root: Mapping[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for branch in branches(schema, root):
        found = branch.get("properties", {}) | found
    return found


def _resolve(reference: Any, root: Any) -> Any:
    if not isinstance(reference, str) or not (reference == "#" or reference.startswith("#/")):
        return None
    for step in reference.split("/")[1:]:
        key = unquote(step).replace("~1", "/").replace("~0", "~")
        if isinstance(root, list) and key.isdecimal() and int(key) < len(root):
            root = root[int(key)]
        elif isinstance(root, dict):
            root = root.get(key)
        else:
            return None
    return root


def _check(schema: dict[str, Any], at: Location) -> None:
    problem = _schema_problem(json.dumps(schema))
    if problem:
        raise DocumentError((*at, *problem[0]), problem[1])


@functools.lru_cache(maxsize=4096)
def _schema_problem(text: str) -> tuple[Location, str] | None:
    from jsonschema import SchemaError

    validator = _validator(text)
    try:
        validator.check_schema(validator.schema)
    except SchemaError as error:
        return tuple(error.path), f"not a valid JSON Schema: {error.message}"
    for part in _parts(validator.schema):
        if "$ref" in part and _resolve(part["$ref"], validator.schema) is None:
            return (), f"$ref {part['$ref']!r} points to nothing inside this schema; inline it"
    return None


@functools.lru_cache(maxsize=4096)
def _validator(text: str) -> Any:
    from jsonschema import Draft7Validator, Draft202012Validator, validators
    from referencing import Registry

    schema = json.loads(text)
    for part in _parts(schema):
        _drop_foreign_regexes(part)
    tuples = any(isinstance(part.get("items"), list) for part in _parts(schema))
    default = Draft7Validator if tuples else Draft202012Validator
    named = isinstance(schema.get("$schema"), str)
    kind = validators.validator_for(schema, default) if named else default
    return kind(schema, registry=Registry())


def _regexes(part: Mapping[str, Any]) -> list[str]:
    named = part.get("patternProperties")
    found = [part.get("pattern"), *(named if isinstance(named, dict) else ())]
    return [regex for regex in found if isinstance(regex, str)]


def _regex_problem(regex: str) -> str | None:
    try:
        re.compile(regex)
    except (re.error, OverflowError) as error:
        return str(error)
    return None


def _drop_foreign_regexes(part: dict[str, Any]) -> None:
    r"""Real tools have JavaScript's, such as `\p{L}`. The model sees them; no call is held to them."""
    for regex in filter(_regex_problem, _regexes(part)):
        if part.get("pattern") == regex:
            del part["pattern"]
        else:
            del part["patternProperties"][regex]
            part.pop("additionalProperties", None)


def _plainly_fits(value: Any, schema: Any) -> bool:
    """A quick yes for the shorthand's schemas, which spares most runs the import of jsonschema."""
    if not isinstance(schema, dict) or not schema.keys() <= _PLAIN_KEYWORDS:
        return False
    kind = schema.get("type")
    if kind != "object":
        return isinstance(kind, str) and type(value) in _PYTHON_TYPES.get(kind, ())
    properties = schema.get("properties", {})
    return (
        isinstance(value, dict)
        and all(name in value for name in schema.get("required", ()))
        and all(_plainly_fits(item, properties.get(name)) for name, item in value.items())
    )


def violation(value: Any, schema: Mapping[str, Any], argument: str | None = None) -> str | None:
    """How the value breaks the schema, or the schema of one of its properties. None if it fits."""
    if _plainly_fits(value, schema if argument is None else schema["properties"][argument]):
        return None
    from jsonschema.exceptions import best_match
    from referencing.exceptions import Unresolvable

    validator = _validator(json.dumps(schema))
    try:
        if argument is None:
            error = best_match(validator.iter_errors(value))
        else:
            error = best_match(validator.descend(value, validator.schema["properties"][argument]))
    except (Unresolvable, RecursionError, OverflowError):
        return "the value cannot be checked against the schema"
    if error is None:
        return None
    place = ".".join(map(str, error.absolute_path))
    return f"{place}: {error.message}" if place else str(error.message)
