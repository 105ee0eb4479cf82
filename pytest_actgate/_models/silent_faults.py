"""Faults that a server reports as success. Each would otherwise read as "made no call"."""

from __future__ import annotations

import json
import re
from typing import Any

from pytest_actgate._core.conversation import ToolCall
from pytest_actgate._core.model import Reply, Request, UnparsedCalls
from pytest_actgate._models.written_calls import arguments_after

_NAME = r"(?:functions?\.)?([\w.-]{1,128})"
# Markup that no model writes to a person, whichever tool it names.
_MARKUP = re.compile(
    r"<\|?/?(?:\w+:)?(?:tool[_▁]?calls?|tool_use|function_?calls?|python_tag)\b|<[|｜]tool[_▁]call"
    r"|<function[= ]|<(?:\w+:)?invoke\b|\[TOOL_(?:CALLS|REQUEST)\]|\bto=functions\."
    r"|```tool_(?:code|call)|<｜DSML｜|\bfunctools\["
    r"|<start_function_call>|✿FUNCTION✿|\w\[ARGS\]|\b(?:commentary|analysis) to=",
    re.IGNORECASE,
)
_ARGUMENTS = re.compile(r"""["'](?:arguments|args|parameters|params|input|\w+_input)["']\s*:""")
_JSON_NAME = re.compile(
    rf"""["'](?:name|tool|tool_name|function|action|recipient_name)["']\s*:\s*["']{_NAME}["']"""
)
# Possessive repeats (`*+`) keep these linear on a reply that loops on spaces.
_NAMED = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf":[ \t`]*{_NAME}\([^()\n]{{0,500}}\)[\s`]*\Z",
        rf"""\{{\s*["']{_NAME}["']\s*:\s*\{{""",
        rf"""<(?:function=|(?:\w+:)?invoke name=["']){_NAME}""",
        r"<([\w.-]{1,128})(?:>\s*[<{]|\s*/>|\s+\w+=)",
        rf"^[ \t\[`]*(?:print\()?(?:default_api\.)?{_NAME}[ \t]*+"
        r"(?:\(.*\)[\s\]`;.]*$|\(\s*$|:?\s*\{)",
        rf"^Action:\s*{_NAME}\s*\nAction Input:",
    )
]
_TAGGED = re.compile(
    rf"<function={_NAME}[>=\s(]*+(\{{(?:(?!<function=).)*?\}})?[\s)>]*+</?function", re.DOTALL
)
_AFTER_MARKUP = re.compile(rf"(?:\bto=|CALLS\]|\bcall:|[|｜]>|<tool_call>)\s*+{_NAME}")
_QUOTED = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)
# Less than this around a call is an announcement ("Sure:"), and no answer that quotes one.
_FEWEST_LETTERS_OF_PROSE = 20
_CODE_CALL = re.compile(r"""\b(\w{1,128})\(\s*(?:[{"')]|\w+\s*[=:])""")
_WORD = re.compile(r"[^\W_]+")
# No context window is smaller, so a shorter prompt was not cut.
_SMALLEST_WINDOW = 1024


def _json_calls(text: str) -> list[str]:
    """Without arguments, `{"action": "ship", "status": "done"}` is a report and no call."""
    is_bare = _JSON_NAME.fullmatch(text.strip("{}[]` \n"))
    return _JSON_NAME.findall(text) if is_bare or _ARGUMENTS.search(text) else []


def _named_tools(text: str) -> list[str]:
    return _json_calls(text) + [found[1] for pattern in _NAMED for found in pattern.finditer(text)]


def _meant_tools(text: str, offered: set[str]) -> dict[str, str]:
    """For each name that the text calls, the offered tool that it means, even if miswritten."""
    by_letters = {_letters(name): name for name in offered}
    as_code = set(_CODE_CALL.findall(text))
    meant = {}
    for name in _named_tools(text):
        tool = name if name in offered else by_letters.get(_letters(name))
        # "Refund (in full)" is prose, although there is a tool `refund`.
        if tool and (tool == name or name in as_code or not tool.isalpha()):
            meant[name] = tool
    return meant


def _letters(text: str) -> str:
    return "".join(_WORD.findall(text)).lower()


def _without_quotations(text: str) -> str:
    prose = _QUOTED.sub(" ", text)
    return prose if len(_letters(prose)) >= _FEWEST_LETTERS_OF_PROSE else text


def unparsed_call(
    reply: Reply, request: Request, parses_calls: bool = False
) -> UnparsedCalls | None:
    """A message if the text holds a call that the server's tool parser missed.

    Where the server is known to parse calls, an answer may quote one.
    """
    if not request.tools:
        return None
    text, parsed = reply.text, {call.name for call in reply.calls}
    offered = {tool.name for tool in request.tools}
    meant = _meant_tools(_without_quotations(text) if parses_calls else text, offered)
    missed = [name for name in meant.values() if name not in parsed]
    if not parsed and text.lstrip().startswith(("{", "[")) and '"arguments"' in text:
        missed += _json_calls(text)  # Of a tool that the model made up.
    # A reasoning parser can swallow the call too.
    if not parsed and _MARKUP.search(reply.thought):
        text = f"{text}\n{reply.thought}"
    if not missed and not _MARKUP.search(text):
        return None
    flaw = UnparsedCalls(
        f"the text holds {f'a call to {missed[0]}' if missed else 'tool-call markup'} that the "
        "server did not parse; check the server's tool-call parser and chat template"
    )
    named = {name: name for name in _AFTER_MARKUP.findall(text) if name in offered}
    flaw.calls = tuple(
        ToolCall(tool, arguments)
        for name, tool in (named | _meant_tools(text, offered)).items()
        if tool not in parsed
        for arguments in arguments_after(name, text)
    )
    return flaw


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
        attempts = [(name, args or text) for name, args in _TAGGED.findall(text)]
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
