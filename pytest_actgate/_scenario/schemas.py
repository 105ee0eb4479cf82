"""JSON Schema, for tool parameters and `where`. No `$ref` is ever fetched."""

from __future__ import annotations

import functools
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import unquote

from pytest_actgate._core import regexes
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
NESTING_KEYWORDS = (*_ONE, *_MANY, *_NAMED)
_PLAIN_KEYWORDS = {"type", "description", "properties", "required", "additionalProperties"}
_PYTHON_TYPES = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,)}


def parts(schema: Any) -> Iterator[dict[str, Any]]:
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
            yield from parts(part)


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
    for part in parts(schema):
        kind = part.get("type")
        if kind == "any":
            del part["type"]
        elif isinstance(kind, str):
            part["type"] = _TYPE_NAMES.get(kind.lower(), kind)
    check_schema(schema, at)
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


def as_written(value: Any, schema: Any, root: Mapping[str, Any] | None = None) -> Any:
    """A value from a file, with the scalars that the schema calls strings spelled as they stand."""
    if isinstance(value, Scalar):
        options = branches(schema, root or {})
        kinds = {kind for option in options for kind in types_of(option)} - {"null"}
        return value.written if kinds == {"string"} else value.value
    if isinstance(value, list):
        return [as_written(item, items_of(schema, root or {}), root) for item in value]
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
        inner.append(resolve(schema["$ref"], root))
    for part in inner:
        yield from branches(part, root, depth - 1)


def properties_of(schema: Any, root: Mapping[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for branch in branches(schema, root):
        found = branch.get("properties", {}) | found
    return found


def items_of(schema: Any, root: Mapping[str, Any]) -> dict[str, Any]:
    """The schema of every item of a list."""
    found = (branch.get("items") for branch in branches(schema, root))
    return next((items for items in found if isinstance(items, dict)), {})


def resolve(reference: Any, root: Any) -> Any:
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


def check_schema(schema: dict[str, Any], at: Location) -> None:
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
    for part in parts(validator.schema):
        if "$ref" in part and resolve(part["$ref"], validator.schema) is None:
            return (), f"$ref {part['$ref']!r} points to nothing inside this schema; inline it"
    return None


@functools.lru_cache(maxsize=4096)
def _validator(text: str) -> Any:
    from jsonschema import Draft7Validator, Draft202012Validator, validators
    from referencing import Registry

    schema = json.loads(text)
    for part in parts(schema):
        _drop_foreign_regexes(part)
    tuples = any(isinstance(part.get("items"), list) for part in parts(schema))
    default = Draft7Validator if tuples else Draft202012Validator
    named = isinstance(schema.get("$schema"), str)
    kind = validators.validator_for(schema, default) if named else default
    for part in parts(schema):
        part.pop("$schema", None)  # Or a `$ref` to it would go back to the library's own class.
    return _with_time_limit(kind)(schema, registry=Registry())


@functools.cache
def _with_time_limit(kind: Any) -> Any:
    """The validator class, with every keyword that runs a regex on a model's text replaced."""
    from jsonschema import ValidationError, validators

    def pattern(validator: Any, regex: str, value: Any, schema: Any) -> Iterator[Any]:
        if isinstance(value, str) and not regexes.search(regex, value):
            yield ValidationError(f"{value!r} does not match {regex!r}")

    def pattern_properties(validator: Any, named: Any, value: Any, schema: Any) -> Iterator[Any]:
        for key in value if isinstance(value, dict) else ():
            for regex, inner in named.items():
                if regexes.search(regex, key):
                    yield from validator.descend(value[key], inner, path=key, schema_path=regex)

    def additional(validator: Any, inner: Any, value: Any, schema: Any) -> Iterator[Any]:
        if isinstance(value, dict) and (named := schema.get("patternProperties")):
            taken = {key: True for key in value if any(regexes.search(r, key) for r in named)}
            schema = {"properties": schema.get("properties", {}) | taken}
        yield from kind.VALIDATORS["additionalProperties"](validator, inner, value, schema)

    keywords = {
        "pattern": pattern,
        "patternProperties": pattern_properties,
        "additionalProperties": additional,
    }
    return validators.extend(kind, keywords)  # type: ignore[no-untyped-call]


def regexes_of(part: Mapping[str, Any]) -> list[str]:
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
    for regex in filter(_regex_problem, regexes_of(part)):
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
