"""What particular providers need beyond their wire format.

It is added as a request leaves, and is no part of a recording's key, so recordings outlive it.
"""

from __future__ import annotations

from typing import Any

from pytest_actgate._models.spec import ModelSpec

# Groq counts the whole cap against a minute's tokens, of which its free plan has 8,000.
_GROQ_CAP = 4096
# Google documents this for calls that the model did not make.
_NO_SIGNATURE = {"google": {"thought_signature": "skip_thought_signature_validator"}}
# These serve other makers' models in a dialect of their own.
_RESELLERS = ("groq", "ollama", "openrouter")
_PARSE_CALLS = ("openai", "anthropic", "gemini", "deepseek", "groq")


def parses_calls(spec: ModelSpec) -> bool:
    """Whether the provider is known to turn a model's calls into tool calls."""
    return spec.provider in _PARSE_CALLS


def lower_cap(spec: ModelSpec) -> int | None:
    """The output cap for a provider that would refuse our default."""
    return _GROQ_CAP if spec.provider == "groq" else None


def with_reasoning_stand_ins(body: dict[str, Any], spec: ModelSpec) -> dict[str, Any]:
    """Gemini and DeepSeek refuse a call without its reasoning, which a scripted one never had."""
    if _is_by("gemini", spec):
        complete = _with_signatures
    elif _is_by("deepseek", spec):
        complete = _with_reasoning_content
    else:
        return body
    return body | {
        "messages": [complete(m) if m.get("tool_calls") else m for m in body["messages"]]
    }


def _is_by(maker: str, spec: ModelSpec) -> bool:
    return spec.provider == maker or (
        spec.provider not in _RESELLERS and maker in spec.name.lower()
    )


def _with_signatures(message: dict[str, Any]) -> dict[str, Any]:
    calls = message["tool_calls"]
    if any("extra_content" in call for call in calls):  # Gemini signs only a turn's first call.
        return message
    return message | {"tool_calls": [call | {"extra_content": _NO_SIGNATURE} for call in calls]}


def _with_reasoning_content(message: dict[str, Any]) -> dict[str, Any]:
    return message | {"reasoning_content": message.get("reasoning_content") or ""}


def with_cache_marks(body: dict[str, Any]) -> dict[str, Any]:
    """Asks the Messages API to cache what other cases share, and what the next turn repeats.

    The marks go on blocks, since Bedrock and Vertex refuse a `cache_control` at the top.
    """
    if _has_cache_mark(body):
        return body
    marked = body | {part: _mark_end(body[part]) for part in ("tools", "system") if body.get(part)}
    turns = body["messages"]
    if turns and turns[-1]["role"] == "user" and turns[-1]["content"]:
        marked["messages"] = [*turns[:-1], turns[-1] | {"content": _mark_end(turns[-1]["content"])}]
    return marked


def _has_cache_mark(body: dict[str, Any]) -> bool:
    """The API takes four marks at most, so none is added to those of an agent."""
    parts = [body.get("tools"), body.get("system"), *(m["content"] for m in body["messages"])]
    blocks = [block for part in parts if isinstance(part, list) for block in part]
    return any("cache_control" in each for each in (body, *blocks))


def _mark_end(part: str | list[dict[str, Any]]) -> list[dict[str, Any]]:
    blocks = [{"type": "text", "text": part}] if isinstance(part, str) else part
    return [*blocks[:-1], blocks[-1] | {"cache_control": {"type": "ephemeral"}}]
