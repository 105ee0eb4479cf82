"""Chat Completions, as OpenAI-compatible servers speak it."""

from __future__ import annotations

from typing import Any

from pytest_actgate._core.conversation import ToolCall
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._models.failures import from_body
from pytest_actgate._models.wire import shapes

PATH = "/chat/completions"
SDK = "openai"
CAP_KEY = "max_tokens"
DEFAULT_CAP = 8192

_WANTS_CALLS = ("tool_calls", "function_call")
_FILTERED = ("content_filter", "safety", "prohibited_content", "blocklist", "refusal", "spii")
# Gateways report these as a plain stop, and keep the truth in `native_finish_reason`.
_NATIVE_FAULTS = ("length", "max_", "malformed", "model_context", "recitation", "error", *_FILTERED)


def build(request: Request) -> dict[str, Any]:
    messages = [{"role": "system", "content": request.system}] if request.system else []
    messages += [message.raw or message.as_chat() for message in request.messages]
    body: dict[str, Any] = {"messages": messages}
    if request.tools:
        body["tools"] = [{"type": "function", "function": dict(tool)} for tool in request.tools]
    return body


def read(payload: dict[str, Any], position: int) -> Reply:
    choices = shapes.objects(payload.get("choices"), "`choices`")
    if len(choices) != 1:
        raise shapes.malformed(f"it has {len(choices)} choices, not one")
    choice = choices[0]
    if choice.get("error"):
        raise from_body(choice)
    reason = str(choice.get("finish_reason")).lower()
    native = str(choice.get("native_finish_reason")).lower()
    reason = native if native.startswith(_NATIVE_FAULTS) else reason
    if reason.startswith(_FILTERED):
        raise ModelError(f"the provider's filter stopped the reply ({reason})", blocked=True)
    message = dict(shapes.typed(choice.get("message"), dict, "`message`"))
    calls, flaw = _calls(message, position)
    if not reason:  # As Snowflake Cortex does for some models.
        raise ModelError("the server gave an empty finish_reason, so the reply may be cut off")
    if reason not in ("stop", *_WANTS_CALLS):
        raise ModelError(f"the reply was cut off (finish_reason {reason})")
    if reason in _WANTS_CALLS and not calls:
        raise ModelError(flaw or f"finish_reason is {reason}, but the reply holds no call")
    text = _text(message.get("content")) or shapes.optional_text(
        message.get("refusal"), "`refusal`"
    )
    thought = message.get("reasoning_content") or message.get("reasoning")
    message.setdefault("role", "assistant")
    return Reply(text, calls, thought if isinstance(thought, str) else "", message, flaw)


def _text(content: Any) -> str:
    if not isinstance(content, list):
        return shapes.optional_text(content, "`content`")
    texts = []
    for part in shapes.objects(content, "`content`"):
        if part.get("type") in ("text", "refusal"):
            texts.append(shapes.typed(part.get(part["type"]), str, "a text part"))
        elif part.get("type") not in ("thinking", "reasoning"):
            raise shapes.malformed(f"`content` has a part of type {part.get('type')!r}")
    return "".join(texts)


def _calls(message: dict[str, Any], position: int) -> tuple[tuple[ToolCall, ...], str | None]:
    written = message.get("tool_calls")
    written = [written] if written and isinstance(written, dict) else written or []
    items = [dict(i) if isinstance(i, dict) else {} for i in shapes.typed(written, list, "a call")]
    legacy = message.get("function_call")
    if isinstance(legacy, dict) and not any(legacy.values()):  # Snowflake Cortex's placeholder.
        del message["function_call"]
    elif legacy and not any(item.get("function") == legacy for item in items):
        items.append({"type": "function", "function": message.pop("function_call")})
    calls: list[ToolCall] = []
    flaw = None
    for item in items:
        function = item.get("function") or item.get("custom") or item
        if (
            isinstance(function, dict)
            and isinstance(function.get("name"), str)
            and function["name"]
        ):
            arguments = function.get("arguments", function.get("input"))
            call_id = shapes.with_id(item, "id", position, calls)
            calls.append(ToolCall(function["name"], arguments, call_id))
        else:
            flaw = "the reply holds a call without a tool name"
    if items:
        message["tool_calls"] = items
    return tuple(calls), flaw


def attempts(payload: dict[str, Any]) -> list[ToolCall | None]:
    return [
        shapes.attempt(function)
        for choice in shapes.listed(payload.get("choices"))
        for message in shapes.listed(choice.get("message"))
        for item in shapes.listed(message.get("tool_calls") or message.get("function_call"))
        for function in shapes.listed(item.get("function") or item)
    ]


def tokens(usage: dict[str, Any]) -> shapes.Tokens | None:
    sent, written, total = (usage.get(f"{key}_tokens") for key in ("prompt", "completion", "total"))
    if type(sent) is type(written) is type(total) is int:
        written = max(written, total - sent)  # Gemini counts reasoning in the total alone.
    read, stored = shapes.cache_counts(usage.get("prompt_tokens_details"))
    # DeepSeek and Moonshot have keys of their own.
    read = read or usage.get("prompt_cache_hit_tokens") or usage.get("cached_tokens")
    return shapes.tokens(sent, written, read, stored)
