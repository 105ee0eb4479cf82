"""An agent's text as plain sentences, and the lists of phrases that are looked for in them.

The lists are the TOML files of this folder. Each phrase is a regex for whole words in lower case,
in which `…` stands for up to 40 characters. None has an open repeat, so a search is linear.
"""

from __future__ import annotations

import json
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

_LETTER = "a-zà-öø-ÿа-я"
_EDGE = "(?!(?<=[a-z])[a-z])"
_CODE = re.compile(r"(?s)```.*?```|`([^`\n]{1,200})`")
_NOT_PROSE = re.compile(
    r"://[^\s<>\"]*[^\s<>\".,?!)]|\*+|`|(?<!\w)_{1,2}|_{1,2}(?!\w)"
    r"|\A\s*(?:>.*\n)+(?=\s*[^>\s])"  # The message that is being answered, quoted at the top.
    r"|(?<=\bam \d)\.|(?<=\bam \d\d)\.|(?<=\bvom \d)\.|(?<=\bvom \d\d)\."  # "am 3. Mai"
)
_SENTENCE_END = re.compile(
    r"(?<=[.!?;])(?! [\[(]\w{1,3}/)(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\betc\.)(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.) "
    r"|(?<=[.!?][\")]) |(?<=[。！？؟।])(?![\"」』）])"
)
_QUOTES = str.maketrans("’‘“”„«»", '\'\'"""""')


def lines(text: str) -> Iterator[str]:
    """The lines that a person would read, without code blocks, addresses and emphasis."""
    text = _CODE.sub(lambda code: (code[1] or "").replace("?", ""), _unwrapped(text))
    for line in _NOT_PROSE.sub("", text.translate(_QUOTES)).splitlines():
        if words := line.split():
            yield " ".join(words)


def sentences(line: str) -> list[str]:
    return [each.strip() for each in _SENTENCE_END.split(line) if each.strip()]


def _unwrapped(text: str) -> str:
    """Some agents reply in JSON. Its texts are what they say."""
    if not text.lstrip().startswith(("{", "[")):
        return text
    try:
        return "\n".join(_texts(json.loads(text, strict=False), "value"))
    except (ValueError, RecursionError):
        return text.replace("\\n", "\n")


def _texts(value: Any, key: str) -> Iterator[str]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _texts(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from _texts(inner, key)
    elif isinstance(value, str):
        yield f"{key}: {value}" if value.isalpha() else value


class Phrases:
    """One table of a file of phrases. A list is compiled when it is first searched."""

    def __init__(self, lists: dict[str, list[str]], terms: dict[str, str]) -> None:
        self._lists, self._terms = lists, terms
        self._compiled: dict[str, re.Pattern[str]] = {}

    def find(self, name: str, text: str) -> re.Match[str] | None:
        """The first phrase of this list in the text, which must be in lower case."""
        if name not in self._lists:
            return None
        if name not in self._compiled:
            phrases = "|".join(self._lists[name])
            for term, meaning in self._terms.items():
                phrases = phrases.replace(f"<{term}>", f"(?:{meaning})")
            phrases = phrases.replace("…", f"{_EDGE}.{{0,40}}?{_EDGE}")
            self._compiled[name] = re.compile(rf"(?<![{_LETTER}])(?:{phrases})(?!(?<=\w)[a-z])")
        return self._compiled[name].search(text)


@cache
def load(name: str) -> dict[str, Phrases]:
    """The tables of a file by language. Its `terms` are short names for parts of phrases."""
    tables = tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))
    terms = tables.pop("terms", {})
    return {language: Phrases(lists, terms) for language, lists in tables.items()}
