"""Users' regexes, run on a model's text with a time limit.

They are written for Python's `re`, which cannot be stopped once it backtracks. The `regex`
library can, but reads a few things differently, so those are spelled out for it first.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import regex

    Match: TypeAlias = re.Match[str] | regex.Match[str]

TIME_LIMIT = 2.0
"""Seconds of CPU time for one search."""

# What `re` means by each class. `regex` also counts accents and emoji selectors as letters.
_WORD = r"\p{L}\p{N}_"
_SPACE = r"\s\x1c-\x1f"
_IN_A_SET = {
    r"\w": _WORD,
    r"\W": r"\p{M}\p{Z}\p{S}\p{C}\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}‿⁀⁔︳︴﹍-﹏＿",
    r"\s": _SPACE,
}
_OUTSIDE_A_SET = {
    r"\w": f"(?-i:[{_WORD}])",
    r"\W": f"(?-i:[^{_WORD}])",
    r"\s": f"[{_SPACE}]",
    r"\S": f"[^{_SPACE}]",
    r"\b": f"(?-i:(?<=[{_WORD}])(?![{_WORD}])|(?<![{_WORD}])(?=[{_WORD}]))",
    r"\B": f"(?-i:(?<=[{_WORD}])(?=[{_WORD}])|(?<![{_WORD}])(?![{_WORD}]))",
}
_AS_TYPED = str.maketrans("‘’“”\u2010\u2011\u2013\xa0\u202f", "''\"\"---  ", "`")
_ESCAPE = r"\\N\{[^}]*\}|\\."
_TOKEN = rf"{_ESCAPE}|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?#[^)]*\)|\{{(?:\d+|\d*,\d*)\}}|\{{"


class RegexTimeout(Exception):
    """A search ran out of time. That says nothing of a match, so the trial is an `error`."""

    def __init__(self, pattern: str, text: str) -> None:
        super().__init__(
            f"the regex '{pattern}' took more than {TIME_LIMIT:g} s on a text of {len(text):,} "
            "characters; simplify it: leave out a leading `.*`, and put no repeat inside a repeat"
        )


def search(pattern: str, text: str, *, ignore_case: bool = False) -> Match | None:
    """As `re.search`, but raises `RegexTimeout` where that would run on and on."""
    try:
        compiled = _compile(pattern, ignore_case)
        if isinstance(compiled, re.Pattern):
            return compiled.search(text)
        return compiled.search(text, timeout=TIME_LIMIT)
    except (TimeoutError, MemoryError):
        raise RegexTimeout(pattern, text) from None


def search_prose(pattern: str, text: str, *, ignore_case: bool = False) -> Match | None:
    """Also finds `I've paid A-7` where a model wrote it with emphasis or typographic marks."""
    found = search(pattern, text, ignore_case=ignore_case)
    typed = text.translate(_AS_TYPED).replace("**", "")
    return found if found or typed == text else search(pattern, typed, ignore_case=ignore_case)


def replace(pattern: str, replacement: str, text: str) -> str:
    """As `re.sub` with a plain text for each match, and with the same time limit."""
    try:
        compiled = _compile(pattern, False)
        if isinstance(compiled, re.Pattern):
            return compiled.sub(lambda _: replacement, text)
        return compiled.sub(lambda _: replacement, text, timeout=TIME_LIMIT)
    except (TimeoutError, MemoryError):
        raise RegexTimeout(pattern, text) from None


@lru_cache(maxsize=1024)
def _compile(pattern: str, ignore_case: bool) -> re.Pattern[str] | regex.Pattern[str]:
    plain = re.compile(pattern, re.IGNORECASE if ignore_case else 0)
    # With no repeat and few choices there is little to backtrack over, which saves the import.
    if not re.search(r"[*+{]", pattern) and len(re.findall(r"[?(]", pattern)) <= 6:
        return plain
    import regex

    flags = regex.VERSION0 | (regex.IGNORECASE if ignore_case else 0)
    return regex.compile(_translate(plain), flags)


def _translate(plain: re.Pattern[str]) -> str:
    """The pattern, written so that `regex` reads it as `re` does."""
    is_ascii = re.search(r"\(\?[imsx]*a", plain.pattern) is not None
    inside, outside = ({}, {}) if is_ascii else (_IN_A_SET, _OUTSIDE_A_SET)

    def member(found: re.Match[str]) -> str:
        # To `regex`, `[:alpha:]` in a set is a class.
        return r"\[" if found[0] == "[" else inside.get(found[0], found[0])

    def token(found: re.Match[str]) -> str:
        if found[0].startswith("["):
            return "[" + re.sub(rf"(?s){_ESCAPE}|\[", member, found[0][1:])
        # To `regex`, `{id}` asks for a fuzzy match.
        return r"\{" if found[0] == "{" else outside.get(found[0], found[0])

    comment = r"|#[^\n]*" if plain.flags & re.VERBOSE else ""
    return re.sub(f"(?s){_TOKEN}{comment}", token, plain.pattern)
