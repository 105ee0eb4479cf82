"""Text that changes by itself, such as today's date. Pins and replay look past it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from pytest_actgate._core import regexes
from pytest_actgate._core.errors import InputError

MASK = "<volatile>"
_DATE = r"\d{4}-\d\d-\d\d([T ]\d[\d:.+Z-]+)?"


def without_volatile(value: Any, patterns: Sequence[str]) -> Any:
    """A JSON value in which whatever the regexes of `actgate_volatile` match is masked."""
    if not patterns:
        return value
    if isinstance(value, dict):
        return {key: without_volatile(item, patterns) for key, item in value.items()}
    if isinstance(value, list):
        return [without_volatile(item, patterns) for item in value]
    for pattern in patterns if isinstance(value, str) else ():
        try:
            value = regexes.replace(pattern, MASK, value)
        except regexes.RegexTimeout as timeout:
            raise InputError(f"actgate_volatile: {timeout}") from None
    return value


def check_pattern(pattern: str) -> str:
    try:
        matches_nothing = re.fullmatch(pattern, "")
    except (re.error, OverflowError) as error:
        raise ValueError(f"takes a regular expression, not {pattern!r}: {error}") from None
    if matches_nothing:
        raise ValueError(f"{pattern!r} matches an empty text, and so everywhere")
    return pattern


def volatile_advice(diff: str) -> str:
    """For a diff whose changed lines may have changed by themselves. Otherwise empty."""
    changed = [re.findall(rf"(?m)^ +\{sign}(.*)", diff) for sign in "-+"]
    if not all(changed):
        return ""
    advice = "If that text changes by itself, as a date does, "
    if all(any(re.search(_DATE, line) for line in lines) for lines in changed):
        return advice + f"add this to the ini file:\n  actgate_volatile = {_DATE}"
    return advice + "list a regex for it in the ini key actgate_volatile."
