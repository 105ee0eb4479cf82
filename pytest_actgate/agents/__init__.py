"""Ready values for the `actgate_agent` fixture. Each loads its framework on first use."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pytest_actgate._core.errors import InputError, install_hint

if TYPE_CHECKING:
    from pytest_actgate.agents._command.agent import command
    from pytest_actgate.agents._intercept.agent import intercept
    from pytest_actgate.agents._langchain.agent import langchain
    from pytest_actgate.agents._openai.agent import openai_agents
    from pytest_actgate.agents._pydantic.agent import pydantic_ai

__all__ = ["command", "intercept", "langchain", "openai_agents", "pydantic_ai"]

# The module, the extra, and the top-level packages that the extra brings.
_HOMES = {
    "command": ("_command.agent", "mcp", ("mcp",)),
    "intercept": ("_intercept.agent", "", ()),
    "langchain": ("_langchain.agent", "langchain", ("langchain", "langchain_core", "langgraph")),
    "openai_agents": ("_openai.agent", "openai-agents", ("agents", "openai")),
    "pydantic_ai": ("_pydantic.agent", "pydantic-ai", ("pydantic_ai",)),
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module, extra, packages = _HOMES[name]
    try:
        return getattr(import_module(f"{__name__}.{module}"), name)
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in packages:
            raise
        raise InputError(install_hint(extra, extra)) from None
