"""Which trial the code that is running belongs to.

A context variable says so. Where that was lost, as in a thread that the agent started itself,
it is the only trial that runs.
"""

from __future__ import annotations

import contextlib
import contextvars
import functools
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from pytest_actgate._core.conversation import Message, ToolCall
from pytest_actgate._trial.state import TrialOver, TrialState
from pytest_actgate.agents._intercept.http import Answer, ModelRequest

_NO_TRIAL = (
    "{} came from a thread that belongs to no trial, while several were running. "
    "Use --actgate-concurrency=1, or start the thread with contextvars.copy_context().run"
)


@dataclass(eq=False)
class Route:
    """Where one trial's requests, stubbed functions and connections lead."""

    state: TrialState
    submit: Callable[[ModelRequest], Future[Answer | None]]
    call_stub: Callable[[ToolCall], Message] | None = None
    stubs: dict[object, str] = field(default_factory=dict)
    """The tool that each replaced function stands for."""
    connect: set[str] | None = None
    """The only addresses that it may reach. None for any."""
    on_use: Callable[[bool], None] = lambda traced: None
    """Hears whether a request or a call came with its trial's context."""


PLUGIN: list[Route] = []
"""The value of `current` in the plugin's own work, which nothing intercepts."""
current = contextvars.ContextVar[list[Route] | None]("actgate_route", default=None)
_running: list[Route] = []
_replacements: set[Any] = set()


def carry_into_pools() -> None:
    replace_once(ThreadPoolExecutor, "submit", _carrying_route)


@contextlib.contextmanager
def running(route: Route) -> Iterator[None]:
    carry_into_pools()
    _running.append(route)
    try:
        yield
    finally:
        _running.remove(route)


def _known() -> list[Route] | None:
    routes, thread = current.get(), threading.current_thread()
    if any(route.state.thread is thread for route in routes or _running.copy()):
        return PLUGIN
    return routes


def candidates() -> list[Route]:
    """The trials that this code may belong to. None outside a trial."""
    routes = _known()
    return _running.copy() if routes is None else routes


def find(what: str) -> Route | None:
    """The trial of a request or a call. If that cannot be told, none of them can be scored."""
    routes = candidates()
    for route in routes:
        route.on_use(current.get() is not None)
    if len(routes) > 1:
        for route in routes:
            route.state.stop(_NO_TRIAL.format(what))
        raise TrialOver
    return routes[0] if routes else None


def under(routes: list[Route], function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    token = current.set(routes)
    try:
        return function(*args, **kwargs)
    finally:
        current.reset(token)


def _carrying_route(submit: Callable[..., Any]) -> Callable[..., Any]:
    def carrying(pool: Any, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if (routes := _known()) is None:
            return submit(pool, function, *args, **kwargs)
        return submit(pool, under, routes, function, *args, **kwargs)

    return carrying


def replace_once(owner: Any, name: str, wrap: Callable[[Any], Any]) -> None:
    """For good: a thread may outlive its trial. Outside a trial, each calls the original."""
    original = getattr(owner, name)
    if original not in _replacements:
        replacement = functools.wraps(original)(wrap(original))
        _replacements.add(replacement)
        setattr(owner, name, replacement)
