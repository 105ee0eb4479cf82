"""Users' and models' text, made safe to show."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Sequence
from typing import Any

from pytest_actgate._core.secret_names import SECRET_VARIABLE

# Control codes, bidirectional overrides, line separators, and what XML or UTF-8 cannot hold.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_URL_CREDENTIALS = re.compile(r"(?<=://)[^/\s]+@")
# CI runners obey lines such as "::error::" and "##[group]" in a log.
_CI_COMMAND = re.compile(r"^([ \t]*):(?=:)|#(?=#(?:vso)?\[)", re.MULTILINE)


def printable(text: str) -> str:
    """The text with everything that a terminal would obey spelled out. Lines are kept."""
    text = _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
    return _CI_COMMAND.sub(lambda found: found[0] + "\\", text)


def one_line(text: str, width: int = 200) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= width else line[: width - 3] + "..."


def encodable(value: Any) -> Any:
    """A JSON value without lone surrogates, which a model can emit and UTF-8 cannot carry."""
    if isinstance(value, str):
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if isinstance(value, dict):
        return {encodable(key): encodable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [encodable(item) for item in value]
    return value


@functools.lru_cache(maxsize=4)
def _secret_variables(names: tuple[str, ...]) -> list[str]:
    return [name for name in names if SECRET_VARIABLE.search(name)]


def environment_keys(shortest: int) -> list[str]:
    """Longest first, as one may hold another."""
    values = (os.environ.get(name, "").strip() for name in _secret_variables(tuple(os.environ)))
    return sorted((value for value in values if len(value) >= shortest), key=len, reverse=True)


def without_keys(value: Any, keys: Sequence[str]) -> Any:
    """A JSON value with each of the keys masked."""
    if isinstance(value, dict):
        return {without_keys(name, keys): without_keys(item, keys) for name, item in value.items()}
    if isinstance(value, list):
        return [without_keys(item, keys) for item in value]
    for key in keys if isinstance(value, str) else ():
        value = value.replace(key, "[key]")
    return value


def without_secrets(text: str) -> str:
    """An error's text without URL credentials or the keys that the environment holds."""
    return _URL_CREDENTIALS.sub("", without_keys(text, environment_keys(8)))


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
