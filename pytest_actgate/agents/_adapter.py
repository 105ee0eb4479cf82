"""What every adapter returns, and how it refuses an agent that could reach a real tool."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_actgate._core.conversation import ToolDefinition
from pytest_actgate._core.errors import InputError
from pytest_actgate._providers.registry import AgentsOwnModel
from pytest_actgate._trial.handle import Trial, trial_state
from pytest_actgate.agents._bridge import Bridge

Run = Callable[[], Any]
"""Runs the framework until its next reply, which it returns as text or as an awaitable."""

# Request settings through which a provider can be told to run tools of its own.
_HOSTING_KEYS = ("tools", "mcp_servers", "web_search_options")


@dataclass(frozen=True)
class _Tools:
    """Listed on use, so that a refusal is our one message and not a fixture's traceback."""

    _list: Callable[[], list[ToolDefinition]]

    def __iter__(self) -> Iterator[ToolDefinition]:
        return iter(self._list())


@dataclass(frozen=True)
class Adapter:
    """The value for `actgate_agent`. Its `tools` is the value for `actgate_tools`."""

    _start: Callable[[Bridge], Run]
    _list_tools: Callable[[], list[ToolDefinition]]
    _trusts_code: bool = False

    @property
    def tools(self) -> Iterable[ToolDefinition]:
        return _Tools(self._list_tools)

    def __call__(self, trial: Trial) -> Any:
        state = trial_state(trial)
        if state.resume is None:
            state.resume = self._start(Bridge(trial))
            if self._trusts_code and not isinstance(state.model, AgentsOwnModel):
                from pytest_actgate.agents._intercept.side_requests import with_side_requests

                state.resume = with_side_requests(state.resume, state)
        return state.resume()


def refuse(parts: Iterable[str]) -> None:
    if listed := ", ".join(dict.fromkeys(parts)):
        raise InputError(
            f"no stub can replace {listed}, so a real tool could run; "
            "test a copy of the agent without it, and declare its tools in the scenario"
        )


def refuse_untrusted(code: Mapping[str, str], trust: Sequence[str]) -> None:
    """`code` has the kind of each piece of the user's own code that would run, by name."""
    trusted = [trust] if isinstance(trust, str) else list(trust)
    if names := [name for name in code if name not in trusted]:
        listed = ", ".join(f"the {code[name]} {name!r}" for name in names)
        raise InputError(
            f"{listed} would run as written, and could reach a real tool; "
            f"if that is safe, give the adapter trust={[*trusted, *names]}"
        )


def hosting_settings(settings: Any) -> Iterator[str]:
    for key, value in settings.items() if isinstance(settings, Mapping) else ():
        hosts = key in _HOSTING_KEYS or str(key).endswith(("_native_tools", "_builtin_tools"))
        if hosts and value not in (None, [], ()):
            yield f"the model setting {key!r}"
        else:
            yield from hosting_settings(value)


def name_of(code: Any) -> str:
    return str(getattr(code, "__name__", type(code).__name__))
