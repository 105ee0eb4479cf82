"""The arguments of a call that a model wrote into its text, in whichever notation."""

from __future__ import annotations

import ast
import itertools
import json
import re
from collections.abc import Iterator
from typing import Any

_MOST_MENTIONS = 50
_LONGEST_CALL = 20_000
# What stands between a name and its JSON: `", "arguments": `, `[ARGS]`, `<|message|>` and such.
_BEFORE_JSON = re.compile(r"[^{}.]{0,80}(?=\{)")
# Python warns of any other backslash, so that is doubled.
_ESCAPE = re.compile(r"""(\\[\\'"ntu])|\\""")
_XML_ARGUMENT = re.compile(r"""<(?:\w+:)?(?:parameter(?:=| name=["']))?([\w.-]+)["']?>([^<]*)</""")


def arguments_after(name: str, text: str) -> list[Any]:
    """For each call of this name. Arguments that cannot be read are given as their text."""
    mentions = itertools.islice(re.finditer(rf"(?<!\w){re.escape(name)}\b", text), _MOST_MENTIONS)
    rests = (text[found.end() : found.end() + _LONGEST_CALL] for found in mentions)
    read: list[Any] = [each for each in map(_arguments, rests) if each is not None]
    return read or [f"{name}(?)"]


def _arguments(rest: str) -> dict[str, Any] | None:
    if rest.startswith("(") and (keywords := _keywords(rest)) is not None:
        return keywords
    if rest.lstrip("\"'").startswith(">") and (pairs := dict(_xml_pairs(rest))):
        return pairs
    if gap := _BEFORE_JSON.match(rest):
        try:
            return dict(json.JSONDecoder().raw_decode(rest, gap.end())[0])
        except (ValueError, RecursionError):
            return None
    return None


def _keywords(rest: str) -> dict[str, Any] | None:
    """As in Python. The call ends at the first bracket at which it parses."""
    for end in itertools.islice(re.finditer(r"\)", rest), _MOST_MENTIONS):
        source = "f" + _ESCAPE.sub(lambda found: found[1] or r"\\", rest[: end.end()])
        try:
            call = ast.parse(source, mode="eval").body
            if not isinstance(call, ast.Call) or call.args:
                return None
            return {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
        except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            continue
    return None


def _xml_pairs(rest: str) -> Iterator[tuple[str, Any]]:
    inside = re.split(r"</(?:\w+:)?(?:function|invoke|tool_call)>", rest, maxsplit=1)[0]
    for key, value in _XML_ARGUMENT.findall(inside):
        try:
            yield key, json.loads(value)
        except (ValueError, RecursionError):
            yield key, value.strip()
