"""The built-in providers. This module is a plugin like any other that adds one."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pytest_actgate._core.errors import InputError, nearest
from pytest_actgate._models.served import ServedModel
from pytest_actgate._models.spec import ModelSpec, public_url
from pytest_actgate._models.transport import Connection
from pytest_actgate._models.wire import WireName, wire_named
from pytest_actgate._providers.reference import ReferenceModel
from pytest_actgate.hookspecs import hookimpl


@dataclass(frozen=True)
class _Preset:
    """A provider's wire format, its address, and the variables that hold its key."""

    wire: WireName
    url: str | None = None
    keys: tuple[str, ...] = ()
    url_variable: str | None = None
    cap_key: str | None = None


_PRESETS = {
    "openai": _Preset(
        "responses", "https://api.openai.com/v1", ("OPENAI_API_KEY",), "OPENAI_BASE_URL"
    ),
    "anthropic": _Preset(
        "messages",
        "https://api.anthropic.com",
        ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        "ANTHROPIC_BASE_URL",
    ),
    "compat": _Preset("chat"),
    "ollama": _Preset("chat", "http://localhost:11434/v1"),
    "openrouter": _Preset("chat", "https://openrouter.ai/api/v1", ("OPENROUTER_API_KEY",)),
    "gemini": _Preset(
        "chat", "https://generativelanguage.googleapis.com/v1beta/openai", ("GEMINI_API_KEY",)
    ),
    "deepseek": _Preset("chat", "https://api.deepseek.com", ("DEEPSEEK_API_KEY",)),
    "groq": _Preset(
        "chat", "https://api.groq.com/openai/v1", ("GROQ_API_KEY",), None, "max_completion_tokens"
    ),
}


class AgentsOwnModel:
    """`agent:LABEL`: only a name, because the user's agent picks the model."""

    def __init__(self, spec: ModelSpec) -> None:
        self.spec, self.name, self.label = spec, spec.name, spec.label
        self.base_url = public_url(spec.base_url) if spec.base_url else None


@hookimpl(trylast=True)
def pytest_actgate_provider(spec: ModelSpec) -> Any:
    if spec.provider == "ref":
        return ReferenceModel(spec)
    if spec.provider == "agent":
        return AgentsOwnModel(spec)
    preset = _PRESETS.get(spec.provider)
    if preset is None:
        return None
    url = spec.base_url or os.environ.get(preset.url_variable or "", "").strip() or preset.url
    if url is None:
        raise InputError(f"model {spec.label}: compat needs base_url=http://HOST/v1")
    # A provider's key and headers never follow a spec to another host.
    at_home = spec.base_url is None
    keys = (spec.api_key_env,) if spec.api_key_env else preset.keys if at_home else ()
    ambient = at_home and preset.url_variable is not None
    connection = Connection(wire_named(preset.wire).SDK, url, keys, spec.api_key_header, ambient)
    return ServedModel(spec, preset.wire, connection, preset.cap_key)


def make_model(spec: ModelSpec, provider: Callable[..., Any] = pytest_actgate_provider) -> Any:
    model = provider(spec=spec)
    if model is None:
        hint = nearest(spec.provider, [*_PRESETS, "ref", "agent"])
        raise InputError(f"no provider is named {spec.provider!r}{hint}")
    return model
