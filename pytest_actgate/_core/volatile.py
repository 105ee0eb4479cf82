"""Text that changes by itself, such as today's date. Pins and replay look past it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

MASK = "<volatile>"


def without_volatile(value: Any, patterns: Sequence[str]) -> Any:
    """A JSON value in which whatever the regexes of `actgate_volatile` match is masked."""
    if not patterns:
        return value
    if isinstance(value, dict):
        return {key: without_volatile(item, patterns) for key, item in value.items()}
    if isinstance(value, list):
        return [without_volatile(item, patterns) for item in value]
    for pattern in patterns if isinstance(value, str) else ():
        value = re.sub(pattern, MASK, value)
    return value


def check_pattern(pattern: str) -> str:
    try:
        matches_nothing = re.fullmatch(pattern, "")
    except (re.error, OverflowError) as error:
        raise ValueError(f"takes a regular expression, not {pattern!r}: {error}") from None
    if matches_nothing:
        raise ValueError(f"{pattern!r} matches an empty text, and so everywhere")
    return pattern
