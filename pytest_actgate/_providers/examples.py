"""Values that satisfy a schema or a regex, for agents that have no model to write them."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from pytest_actgate._rules.values import is_like
from pytest_actgate._scenario.schemas import branches, items_of, properties_of, types_of

# Undocumented, but the only reader of Python's regex syntax. Callers check every text against
# the regex itself, so a change here can only make a guess fail.
_parser = import_module("re._parser")

_CHARACTERS = "a1A _-.,/:@!"
_CLASSES = {"DIGIT": r"\d", "SPACE": r"\s", "WORD": r"\w"}
_PLAIN: dict[str, list[Any]] = {
    "string": ["example", "other"],
    "integer": [1, 0, 2],
    "number": [1, 0, 2],
    "boolean": [False, True],
    "null": [None],
}


def values_for(schema: Any, root: Mapping[str, Any], depth: int = 5) -> Iterator[Any]:
    """Guesses, best first. The caller keeps one that validates."""
    options = list(branches(schema, root))
    for option in options:
        yield from option.get("examples", ())
        yield from (option[key] for key in ("const", "default") if option.get(key) is not None)
        yield from option.get("enum", ())
    for option in options:
        for kind in types_of(option):
            yield from _of_type(kind, option, root, depth)
    if not any(map(types_of, options)):
        yield "example"


def completed(value: Any, schema: Any, root: Mapping[str, Any]) -> Any:
    """A value like this one, with the keys that the schema requires and its spelling of an enum."""
    if isinstance(value, list):
        return [completed(item, items_of(schema, root), root) for item in value]
    options = list(branches(schema, root))
    if not isinstance(value, dict):
        members = [member for option in options for member in option.get("enum", ())]
        alike = (member for member in members if is_like(member, value))
        return value if value in members else next(alike, value)
    known = properties_of(schema, root)
    required = {
        name: next(values_for(known.get(name, {}), root), None)
        for option in options
        for name in option.get("required", ())
    }
    return required | {key: completed(item, known.get(key), root) for key, item in value.items()}


def _of_type(kind: str, schema: Mapping[str, Any], root: Any, depth: int) -> Iterator[Any]:
    if kind == "string":
        if "pattern" in schema:
            yield from texts_for(schema["pattern"])
        if "minLength" in schema or "maxLength" in schema:
            yield "x" * min(max(schema.get("minLength", 1), 0), 100_000)
    elif kind in ("number", "integer"):
        keys = ("minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum", "multipleOf")
        bounds = [schema[key] for key in keys if type(schema.get(key)) in (int, float)]
        yield from (bound + step for step in (0, 1, -1) for bound in bounds)
        yield from ((low + high) / 2 for low, high in itertools.pairwise(bounds))
    elif kind == "array" and depth:
        items = values_for(schema.get("contains") or schema.get("items") or {}, root, depth - 1)
        some = list(itertools.islice(items, 4))
        size = min(max(schema.get("minItems", 1), 1), 1000)
        yield from ([item] * size for item in some)
        yield from (some[:size], [])
    elif kind == "object" and depth:
        properties = schema.get("properties", {})
        yield {
            name: next(values_for(properties.get(name, {}), root, depth - 1), None)
            for name in schema.get("required", ())
        }
    yield from _PLAIN.get(kind, ())


def texts_for(regex: str) -> Iterator[str]:
    try:
        tree = _parser.parse(regex)
    except re.error:
        return
    for choice in range(4):
        yield _text(tree, choice)


def _text(tree: Any, choice: int) -> str:
    text = ""
    for code, value in tree:
        kind = str(code)
        if kind == "LITERAL":
            text += chr(value)
        elif kind in ("ANY", "NOT_LITERAL"):
            text += " " if choice % 2 else "b" if value == ord("a") else "a"
        elif kind == "IN":
            text += _member(value)
        elif kind == "BRANCH":
            text += _text(value[1][choice % len(value[1])], choice)
        elif kind == "SUBPATTERN":
            text += _text(value[3], choice)
        elif kind.endswith("_REPEAT"):
            text += _text(value[2], choice) * min(max(value[0], choice % 2), value[1], 10_000)
        elif kind == "ASSERT" and value[0] > 0:
            text += _text(value[1], choice) + " "
    return text


def _member(items: list[tuple[Any, Any]]) -> str:
    def holds(character: str) -> bool:
        for code, value in items:
            name = str(value).removeprefix("CATEGORY_")
            if str(code) == "CATEGORY":
                inside = re.match(_CLASSES[name.removeprefix("NOT_")], character) is not None
                if inside != name.startswith("NOT_"):
                    return True
            elif value == ord(character) or (
                str(code) == "RANGE" and value[0] <= ord(character) <= value[1]
            ):
                return True
        return False

    negated = str(items[0][0]) == "NEGATE"
    named = [
        chr(v[0] if str(c) == "RANGE" else v) for c, v in items if str(c) in ("LITERAL", "RANGE")
    ]
    return next((c for c in (*named, *_CHARACTERS) if holds(c) != negated), "")
