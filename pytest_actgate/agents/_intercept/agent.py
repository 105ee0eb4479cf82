"""`intercept`, and what it sets up around each trial."""

from __future__ import annotations

import asyncio
import contextlib
import functools
import inspect
import os
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Container,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from pytest_actgate._core.errors import InputError
from pytest_actgate._models.transport import PLACEHOLDER_KEY
from pytest_actgate._providers.registry import AgentsOwnModel
from pytest_actgate._trial.handle import Trial
from pytest_actgate._trial.own_agent import Agent, InterceptedAgent
from pytest_actgate._trial.state import TrialState
from pytest_actgate.agents._intercept import clients, guard, routing
from pytest_actgate.agents._intercept import stubs as functions
from pytest_actgate.agents._intercept.relay import Relay

_ONE_AT_A_TIME = (
    "The agent works in threads that do not carry the trial's context, so its trials ran one at a "
    "time; start them with contextvars.copy_context().run to run trials concurrently."
)


def intercept(
    run: Callable[[Trial], Any] | Sequence[str | os.PathLike[str]],
    *,
    passes: Iterable[str] = (),
    stubs: Mapping[str, str] | None = None,
    connect: Iterable[str] = (),
    stdin: Literal["text", "json"] = "text",
    cwd: str | os.PathLike[str] = ".",
    env: Mapping[str, object] | None = None,
) -> InterceptedAgent:
    """An `actgate_agent` that runs your agent unchanged, and answers its model requests.

    `run` is a function of a trial that returns the reply, or a command as a list of words. The
    model's tool calls are answered from the scenario, and the agent never receives them.

    - `passes`: tools whose calls do go on to the agent, and really run, such as handoffs.
    - `stubs`: for a tool that the agent's code calls itself, the dotted path of its function.
    - `connect`: each `host:port` that the agent may reach. Any other is refused.
    - `stdin`, `cwd` and `env` are for a command.
    """
    passed, addresses = frozenset(_names(passes, "passes")), _names(connect, "connect")
    if not isinstance(stubs, Mapping | None) or not all(
        isinstance(path, str) for path in (stubs or {}).values()
    ):
        raise InputError('intercept(): `stubs` maps a tool to a path, as {"refund": "shop.refund"}')
    if callable(run):
        if (stdin, cwd, env) != ("text", ".", None):
            raise InputError("intercept(): `stdin`, `cwd` and `env` are for a command")
        return InProcess(run, passed, dict(stubs or {}), guard.read_addresses(addresses))
    if not isinstance(run, list | tuple) or not run:
        raise InputError(
            'intercept() takes a function of a trial, or a command such as ["node", "agent.js"]'
        )
    if stubs or addresses:
        raise InputError("intercept(): `stubs` and `connect` cannot reach into a command")
    if stdin not in ("text", "json"):
        raise InputError(f"intercept(): stdin is 'text' or 'json', not {stdin!r}")
    added = {name: str(value) for name, value in (env or {}).items()}
    return _AsCommand([str(word) for word in run], passed, stdin, Path(cwd).absolute(), added)


def _names(given: Iterable[str], key: str) -> list[str]:
    names = [given] if isinstance(given, str) else list(given)
    if not all(isinstance(name, str) for name in names):
        raise InputError(f"intercept(): `{key}` is a list of texts")
    return names


@contextlib.asynccontextmanager
async def _relaying(relay: Relay) -> AsyncIterator[None]:
    try:
        yield
        await relay.drain()
        relay.conclude()
    finally:
        relay.close()


class _AsCommand(InterceptedAgent):
    """The agent as a program, started anew for each message of the person."""

    def __init__(
        self, argv: list[str], passes: Container[str], stdin: str, cwd: Path, env: dict[str, str]
    ) -> None:
        from pytest_actgate.agents._intercept.command import Command

        self._command, self._passes = Command(argv, stdin, cwd, env), passes

    @contextlib.asynccontextmanager
    async def session(
        self, state: TrialState, added: str, edit: Callable[[str], str] | None
    ) -> AsyncIterator[Agent]:
        relay = Relay(state, self._passes, (), added, edit)
        async with _relaying(relay):
            yield functools.partial(self._command.run, responder=relay)


class InProcess(InterceptedAgent):
    """The agent as a Python function."""

    def __init__(
        self,
        run: Callable[[Trial], Any],
        passes: Container[str],
        stubs: Mapping[str, str],
        connect: frozenset[str],
    ) -> None:
        self._run, self._passes, self._stubs, self._connect = run, passes, stubs, connect
        # A stub may be called from another thread than the requests were sent from.
        self._admission = _Admission(opens_early=not stubs)

    @contextlib.asynccontextmanager
    async def session(
        self, state: TrialState, added: str, edit: Callable[[str], str] | None
    ) -> AsyncIterator[Agent]:
        relay = Relay(state, self._passes, self._stubs.keys(), added, edit)
        on_use = functools.partial(self._admission.saw_use, state)
        route = routing.Route(state, relay.submit, relay.call_stub, {}, set(self._connect), on_use)
        async with self._admission.entered():
            clients.install()
            guard.install()
            with _placeholder_keys(state), routing.running(route):
                async with _relaying(relay):
                    yield functools.partial(self._start, route)
                    _check_conversation_was_seen(state)

    def _start(self, route: routing.Route, trial: Trial) -> Any:
        """In a thread and a context of its own."""
        routing.current.set([route])
        route.stubs = functions.install(self._stubs)
        reply = self._run(trial)
        return _awaited_text(reply) if inspect.isawaitable(reply) else _as_text(reply)


async def _awaited_text(reply: Awaitable[Any]) -> Any:
    return _as_text(await reply)


def _as_text(reply: Any) -> Any:
    """A structured answer is a reply too."""
    if isinstance(reply, BaseModel) and not hasattr(reply, "content"):  # Not a whole message.
        return reply.model_dump_json()
    return str(reply) if isinstance(reply, int | float) else reply


def _check_conversation_was_seen(state: TrialState) -> None:
    if len(state.world.messages) > 1 and "messages" not in state.read:
        state.world.fail(
            "this case is a conversation, but the agent never read trial.messages; "
            "trial.request is only what the person asked at the start"
        )


class _Admission:
    """Lets trials run together, once it is known that their requests can be told apart."""

    def __init__(self, *, opens_early: bool) -> None:
        self._opens_early = opens_early
        self._alone: bool | None = None
        self._running = 0
        self._waiting: list[asyncio.Future[None]] = []

    @contextlib.asynccontextmanager
    async def entered(self) -> AsyncIterator[None]:
        while self._running and self._alone is not False:
            self._waiting.append(asyncio.get_running_loop().create_future())
            await self._waiting[-1]
        self._running += 1
        try:
            yield
        finally:
            self._running -= 1
            self._alone = bool(self._alone)
            self._wake()

    def saw_use(self, state: TrialState, traced: bool) -> None:
        if not traced:
            self._alone = True
            if state.settings.concurrency > 1:
                state.notes.add(_ONE_AT_A_TIME)
        elif self._alone is None and self._opens_early and not state.over:
            self._alone = False
            state.loop.call_soon_threadsafe(self._wake)

    def _wake(self) -> None:
        waiting, self._waiting = self._waiting, []
        for future in waiting:
            if not future.done():
                future.set_result(None)


_keyless_trials: list[TrialState] = []


@contextlib.contextmanager
def _placeholder_keys(state: TrialState) -> Iterator[None]:
    """The SDKs make no client without a key, though none is needed unless we forward."""
    if isinstance(state.model, AgentsOwnModel) and state.settings.replay != "only":
        yield
        return
    for name in clients.KEY_VARIABLES:
        if not os.environ.get(name):
            os.environ[name] = PLACEHOLDER_KEY
    _keyless_trials.append(state)
    try:
        yield
    finally:
        _keyless_trials.remove(state)
        for name in () if _keyless_trials else clients.KEY_VARIABLES:
            if os.environ.get(name) == PLACEHOLDER_KEY:
                del os.environ[name]
