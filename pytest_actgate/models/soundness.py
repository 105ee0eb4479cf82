"""Faults that a server reports as success. Each would otherwise read as "made no call"."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from pytest_actgate.conversation import ToolCall
from pytest_actgate.models.protocol import Reply, Request

_NAME = r"(?:functions?\.)?([\w.-]{1,128})"
# Markup that no model writes to a person, whichever tool it names.
_MARKUP = re.compile(
    r"<\|?/?(?:\w+:)?(?:tool[_▁]?calls?|tool_use|function_?calls?|python_tag)\b|<[|｜]tool[_▁]call"
    r"|<function[= ]|<(?:\w+:)?invoke\b|\[TOOL_(?:CALLS|REQUEST)\]|\bto=functions\."
    r"|```tool_(?:code|call)|<｜DSML｜|\bfunctools\[",
    re.IGNORECASE,
)
_NAMED = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf"""["'](?:name|tool|tool_name|function|action|recipient_name)["']\s*:\s*["']{_NAME}["']""",
        rf"""\{{\s*["']{_NAME}["']\s*:\s*\{{""",
        rf"""<(?:function=|(?:\w+:)?invoke name=["']){_NAME}""",
        r"<([\w.-]{1,128})(?:>\s*[<{]|\s+\w+=)",
        rf"^[ \t\[`]*(?:print\()?(?:default_api\.)?{_NAME}[ \t]*"
        r"(?:\(.*\)[\s\]`;.]*$|\(\s*$|:?\s*\{)",
        rf"^Action:\s*{_NAME}\s*\nAction Input:",
    )
]
_WORD = re.compile(r"[^\W_]+")
# No context window is smaller, so a shorter prompt was not cut.
_SMALLEST_WINDOW = 1024


def _named_tools(text: str) -> Iterator[str]:
    return (found[1] for pattern in _NAMED for found in pattern.finditer(text))


def unparsed_call(reply: Reply, request: Request) -> str | None:
    """A message if the text holds a call that the server's tool parser missed."""
    if not request.tools or not reply.text:
        return None
    offered, parsed = {tool.name for tool in request.tools}, {call.name for call in reply.calls}
    missed = [name for name in _named_tools(reply.text) if name in offered - parsed]
    if not missed and not _MARKUP.search(reply.text):
        return None
    return (
        f"the text holds {f'a call to {missed[0]}' if missed else 'tool-call markup'} that the "
        "server did not parse; check the server's tool-call parser and chat template"
    )


def refused_calls(error: dict[str, Any], position: int) -> tuple[ToolCall, ...]:
    """Groq answers a schema-breaking call with HTTP 400. It is still an attempt."""
    text = str(error.get("failed_generation") or "")
    refusal = str(error.get("message") or "the provider rejected the call")
    attempts: list[tuple[str, Any]]
    try:
        data = json.loads(re.sub(r"</?tool_call>", "", text))
        attempts = [
            (str(item["name"]), item.get("arguments", item.get("parameters")))
            for item in (data if isinstance(data, list) else [data])
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        tagged = re.findall(rf"<function={_NAME}[>=\s(]*(\{{.*?\}})?[\s)>]*</?function", text, re.S)
        attempts = [(name, args or text) for name, args in tagged]
        attempts = attempts or [(name, text) for name in _named_tools(text)][:1]
    return tuple(
        ToolCall(name, arguments, f"call_{position}_{index}", refusal)
        for index, (name, arguments) in enumerate(attempts)
    )


def dropped_prompt(request: Request, counted: int) -> str | None:
    """A message if the server counted fewer tokens than the prompt can have had."""
    texts = [request.system, *(message.text for message in request.messages)]
    if counted >= _SMALLEST_WINDOW:  # Templates drop the rest of a definition as they like.
        texts += [tool.description for tool in request.tools]
    if not counted or sum(map(len, texts)) < max(4 * _SMALLEST_WINDOW, counted * 2):
        return None
    fewest = sum(1 + len(word) // 12 for text in texts for word in _WORD.findall(text))
    if fewest < 1.5 * _SMALLEST_WINDOW or counted >= 0.8 * fewest:
        return None
    return (
        f"the server read {counted:,} tokens of a prompt that has at least {fewest:,}, so it cut "
        "the prompt; raise its context window (Ollama: OLLAMA_CONTEXT_LENGTH)"
    )
