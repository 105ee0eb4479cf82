"""Test whether a tool-calling agent acts when it should and holds back when it should.

The names below, and `pytest_actgate.agents`, are the whole public API. They load on first use,
because every pytest run imports this package.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pytest_actgate._core.conversation import Message, ToolCall, ToolDefinition
    from pytest_actgate._core.errors import Rejected
    from pytest_actgate._core.model import Model, ModelError, Reply, Request, Usage
    from pytest_actgate._core.results import Call, CaseResult, TrialResult
    from pytest_actgate._models.served import sdk_model
    from pytest_actgate._models.spec import ModelSpec
    from pytest_actgate._runner.worker.fixture import Actgate
    from pytest_actgate._trial.handle import Trial

__all__ = [
    "Actgate",
    "Call",
    "CaseResult",
    "Message",
    "Model",
    "ModelError",
    "ModelSpec",
    "Rejected",
    "Reply",
    "Request",
    "ToolCall",
    "ToolDefinition",
    "Trial",
    "TrialResult",
    "Usage",
    "sdk_model",
]

_HOMES = {
    "_core.conversation": ("Message", "ToolCall", "ToolDefinition"),
    "_core.errors": ("Rejected",),
    "_core.model": ("Model", "ModelError", "Reply", "Request", "Usage"),
    "_models.served": ("sdk_model",),
    "_models.spec": ("ModelSpec",),
    "_core.results": ("Call", "CaseResult", "TrialResult"),
    "_runner.worker.fixture": ("Actgate",),
    "_trial.handle": ("Trial",),
}


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version("pytest-actgate")
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
