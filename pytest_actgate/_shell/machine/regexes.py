"""The regexes that an agent writes for `grep`, `sed` and git."""

from __future__ import annotations

import re

import regex

from pytest_actgate._shell.machine.disk import (
    Unsupported,
)

SECONDS = 1.0  # For one search.


def compiled(pattern: str, *, extended: bool, flags: int = 0) -> regex.Pattern[str]:
    if not extended:  # There, these are special only after a backslash.
        swaps = {f"\\{c}": c for c in "|+?(){}"} | {c: f"\\{c}" for c in "|+?(){}"}
        pattern = re.sub(r"\\.|.", lambda found: swaps.get(found[0], found[0]), pattern)
    try:
        return regex.compile(pattern, flags)
    except (regex.error, RecursionError):
        raise Unsupported from None


def search(pattern: str, text: str, *, ignore_case: bool = False) -> bool:
    flags = regex.M | (regex.I if ignore_case else 0)
    found = compiled(pattern, extended="\\|" not in pattern, flags=flags).search(
        text, timeout=SECONDS
    )
    return found is not None
