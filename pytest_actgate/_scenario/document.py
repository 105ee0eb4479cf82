"""YAML and JSON text as values that remember their lines.

Built from the parser's events, because PyYAML's loaders follow YAML 1.1 (`no` is false), accept
duplicate keys and put no bound on aliases.
"""

from __future__ import annotations

import contextlib
import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.files import read_text

MAX_BYTES = 10_000_000
MAX_DEPTH = 64
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"
# What aliases may add to a file, counting one for each value and each 20 characters of text.
_MAX_ALIASED = 2_000_000

Location = tuple[str | int, ...]
Doubts = list[tuple[Location, str]]
"""What is suspect in a document, though not certainly wrong, and where."""

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_BOOLEANS = {
    word: value
    for value in (True, False)
    for word in (str(value), str(value).lower(), str(value).upper())
}
_NUMBER = re.compile(
    r"(?P<whole>[-+]?[0-9]{1,400})|(?P<based>0o[0-7]{1,400}|0x[0-9a-fA-F]{1,400})"
    r"|[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?"
)
# Indentation, list marks, a key and the spaces after it.
_LINE_START = re.compile(r"^[ \xa0-]*(?:[\w-]+:[ \xa0]+)?", re.MULTILINE)
_TAG = "tag:yaml.org,2002:"
_KNOWN_TAGS = {_TAG + name for name in ("str", "int", "float", "bool", "null", "map", "seq")}
# Legal in JSON, but not to a YAML parser: escaped surrogate pairs and some raw characters.
_JSON_ONLY = re.compile(
    r"\\\\|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|[\t\x7f-\x9f\u2028\u2029\ufffe\uffff]"
)


@dataclass(frozen=True, slots=True)
class Scalar:
    """A number or boolean with its spelling, so that `007` is still there where text is wanted."""

    value: bool | int | float
    written: str


class _Mapping(dict[str, Any]):
    """A mapping that knows the line of each key."""

    __slots__ = ("lines",)
    lines: dict[str, int]


class _Sequence(list[Any]):
    """A list that knows the line of each item."""

    __slots__ = ("lines",)
    lines: list[int]


class DocumentError(Exception):
    """A fault at some place in a document. The document turns the place into a line."""

    def __init__(self, location: Location, cause: str) -> None:
        super().__init__(cause)
        self.location, self.cause = location, cause


@dataclass(frozen=True)
class Document:
    """The values of a file, from which the line of any part can be found."""

    path: Path
    root: Any

    def line(self, location: Location) -> int:
        """The line of the deepest part of the location that exists."""
        node, line = self.root, 1
        for step in location:
            with contextlib.suppress(AttributeError, LookupError, TypeError):
                line, node = node.lines[step], node[step]
        return line

    def error(self, misfit: DocumentError) -> InputError:
        return InputError(misfit.cause, self.path, self.line(misfit.location))


def plain(value: Any) -> Any:
    """Ordinary JSON values."""
    if isinstance(value, Scalar):
        return value.value
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value


def read_document(path: Path) -> Document:
    return parse_document(read_text(path, MAX_BYTES), path)


def parse_document(text: str, path: Path) -> Document:
    language = "JSON" if path.suffix.lower() == ".json" else "YAML"
    if language == "JSON":
        _refuse_comments(text, path)
        text = _JSON_ONLY.sub(_as_yaml, text)
    if "\xa0" in text:  # Pasted from a web page.
        text = _LINE_START.sub(lambda found: found[0].replace("\xa0", " "), text)
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        return Document(path, _Builder(yaml.parse(text, loader), path).document())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting depth" in str(error.problem):  # Newer parsers have a limit of their own.
            raise InputError(_TOO_DEEP, path, line) from None
        cause = f"not valid {language}: {error.problem}"
        if error.context_mark and error.context_mark.line + 1 != line:
            cause += f" ({error.context} from line {error.context_mark.line + 1})"
        if "\t" in "".join(text.split("\n")[line - 1 : line]):
            cause += "; indent with spaces, not tabs"
        raise InputError(cause, path, line) from None
    except yaml.reader.ReaderError:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        raise InputError(f"not valid {language}: a control character", path, line) from None


def _refuse_comments(text: str, path: Path) -> None:
    """The YAML parser would take one for a part of the next key."""
    if "//" not in text and "/*" not in text:
        return
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        if text.startswith(("//", "/*"), error.pos):
            cause = "not valid JSON: it has a comment; remove that, or write the file as YAML"
            raise InputError(cause, path, error.lineno) from None
    except (ValueError, RecursionError):
        pass  # The parser names these faults.


def _as_yaml(found: re.Match[str]) -> str:
    text = found[0]
    if text == "\t":
        return " "
    if len(text) == 1:
        return f"\\u{ord(text):04x}"
    return text if text == "\\\\" else str(json.loads(f'"{text}"'))


def _scalar(text: str) -> Any:
    if text in _NULLS:
        return None
    if text in _BOOLEANS:
        return Scalar(_BOOLEANS[text], text)
    number = _NUMBER.fullmatch(text)
    if number is None:
        return text
    if number["whole"] or number["based"]:
        return Scalar(int(text, 10 if number["whole"] else 0), text)
    return Scalar(float(text), text) if math.isfinite(float(text)) else text


class _Builder:
    """Makes values of the parser's events, within the limits on depth and aliases."""

    def __init__(self, events: Iterator[Any], path: Path) -> None:
        self._next = events.__next__
        self._path = path
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # value, size, height
        self._size = self._aliased = self._deepest = 0

    def document(self) -> Any:
        root = None
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, 0)
                if root is not None and value is not None:
                    raise self._error("a second YAML document starts here; use one a file", event)
                root = root if value is None else value
        return root

    def _error(self, cause: str, event: Any) -> InputError:
        return InputError(cause, self._path, event.start_mark.line + 1)

    def _reach(self, depth: int, event: Any) -> None:
        if depth > MAX_DEPTH:
            raise self._error(_TOO_DEEP, event)
        self._deepest = max(self._deepest, depth)

    def _value(self, event: Any, depth: int) -> Any:
        if type(event) is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.anchor is None:
            return self._node(event, depth)
        size, deepest, self._deepest = self._size, self._deepest, depth
        value = self._node(event, depth)
        self._anchors[event.anchor] = (value, self._size - size, self._deepest - depth)
        self._deepest = max(self._deepest, deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(f"the alias *{event.anchor} has no finished anchor above it", event)
        value, size, height = self._anchors[event.anchor]
        self._size += size
        self._aliased += size
        if self._aliased > _MAX_ALIASED:
            raise self._error("aliases expand this file beyond any sensible size", event)
        self._reach(depth + height, event)
        return value

    def _node(self, event: Any, depth: int) -> Any:
        if event.tag not in (None, "!") and event.tag not in _KNOWN_TAGS:
            raise self._error(f"the YAML tag {event.tag} is not supported", event)
        if type(event) is yaml.ScalarEvent:
            self._size += 1 + len(event.value) // 20
            is_text = event.tag in ("!", _TAG + "str") if event.tag else bool(event.style)
            return event.value if is_text else _scalar(event.value)
        self._size += 1
        self._reach(depth + 1, event)
        if type(event) is yaml.MappingStartEvent:
            return self._mapping(depth + 1)
        items = _Sequence()
        items.lines = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.lines.append(event.start_mark.line + 1)
            items.append(self._value(event, depth + 1))
        return items

    def _mapping(self, depth: int) -> _Mapping:
        mapping = _Mapping()
        mapping.lines = {}
        merged: list[Any] = []
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._key(event, depth)
            value = self._value(self._next(), depth)
            if key == "<<" and not getattr(event, "style", None):
                merged += value if isinstance(value, list) else [value]
                if not all(isinstance(source, _Mapping) for source in merged):
                    raise self._error("`<<` takes a mapping or a list of mappings", event)
            elif key in mapping:
                raise self._error(
                    f"duplicate key {key!r}, first on line {mapping.lines[key]}", event
                )
            else:
                mapping[key], mapping.lines[key] = value, event.start_mark.line + 1
        return _merge(mapping, merged) if merged else mapping

    def _key(self, event: Any, depth: int) -> str:
        key = self._value(event, depth)
        if type(event) is yaml.ScalarEvent:
            key = event.value
        elif isinstance(key, Scalar):
            key = key.written
        if not isinstance(key, str):
            raise self._error("a key must be text; quote it if it starts with { or [", event)
        return key.strip()


def _merge(own: _Mapping, sources: list[_Mapping]) -> _Mapping:
    """Merged keys come first, as in other YAML readers: tool order is part of the request."""
    result = _Mapping()
    result.lines = {}
    for source in sources:
        for key, value in source.items():
            result.setdefault(key, value)
            result.lines.setdefault(key, source.lines[key])
    result.update(own)
    result.lines.update(own.lines)
    return result
