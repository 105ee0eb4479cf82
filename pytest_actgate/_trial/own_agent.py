"""Running the user's agent away from our event loop, so that its hangs cannot become ours."""

from __future__ import annotations

import abc
import asyncio
import concurrent.futures
import contextlib
import contextvars
import inspect
import os
import re
import sys
import threading
import traceback
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from pathlib import Path
from types import FrameType
from typing import Any

from pytest_actgate._core.conversation import Message, ToolCall
from pytest_actgate._core.errors import InputError
from pytest_actgate._core.model import Reply
from pytest_actgate._core.text import without_secrets
from pytest_actgate._models.silent_faults import unparsed_call
from pytest_actgate._trial.handle import Trial, trial_state
from pytest_actgate._trial.state import TrialOver, TrialState

Agent = Callable[[Trial], Any]

LOOP_THREAD = "actgate-agents"

_PLUMBING = (
    os.path.dirname(asyncio.__file__) + os.sep,
    str(Path(__file__).parent.parent) + os.sep,
    threading.__file__,
)
_FRAMEWORK = re.compile(
    r"-packages[/\\](agents|openai|anthropic|httpx2?|pydantic_(ai|graph)|lang(chain\w*|graph|smith)|pluggy)[/\\]"
)


class InterceptedAgent(abc.ABC):
    """What `intercept` returns: an agent that needs setting up around each trial."""

    @abc.abstractmethod
    def session(
        self, state: TrialState, added: str, edit: Callable[[str], str] | None
    ) -> contextlib.AbstractAsyncContextManager[Agent]:
        """Yields the function to run. `edit` changes its system texts, and `added` follows them."""

    def __call__(self, trial: Trial) -> Any:
        raise InputError("return intercept(...) from actgate_agent, and do not call it yourself")


class AgentLoop:
    """The event loop of async agents. One for all, because their clients are bound to it."""

    def __init__(self) -> None:
        self._current: tuple[asyncio.AbstractEventLoop, threading.Thread] | None = None
        self._lock = threading.Lock()

    def get(self) -> tuple[asyncio.AbstractEventLoop, threading.Thread]:
        with self._lock:
            if self._current is None:
                loop = asyncio.new_event_loop()
                thread = threading.Thread(
                    target=_serve, args=(loop,), name=LOOP_THREAD, daemon=True
                )
                thread.start()
                self._current = loop, thread
            return self._current

    def clean_up(self, close: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Close the clients that an agent opened on this loop, unless it has blocked the loop."""
        if current := self._current:
            concurrent.futures.wait([asyncio.run_coroutine_threadsafe(close(), current[0])], 2)

    def close(self, wait: float = 5) -> None:
        with self._lock:
            current, self._current = self._current, None
        if current:
            current[0].call_soon_threadsafe(current[0].stop)
            current[1].join(wait)


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    # The runner cancels what is left and closes the loop.
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.get_loop().run_forever()


class _Invocation:
    """One call of the agent function. It starts in a thread; what it awaits moves to the loop."""

    def __init__(self, agent: Agent, trial: Trial, agent_loop: AgentLoop) -> None:
        self.done = concurrent.futures.Future[tuple[Any, BaseException | None]]()
        self._agent_loop = agent_loop
        self._awaited: Awaitable[Any] | None = None
        self._task: concurrent.futures.Future[None] | None = None
        # A daemon, so that an agent that never returns cannot keep pytest from exiting.
        self._thread = threading.Thread(
            target=contextvars.copy_context().run, args=(self._start, agent, trial), daemon=True
        )
        self._thread.start()

    def _start(self, agent: Agent, trial: Trial) -> None:
        try:
            result = agent(trial)
        except BaseException as error:
            self.done.set_result((None, error))
            return
        if inspect.isawaitable(result):
            loop, self._thread = self._agent_loop.get()
            self._awaited = result
            self._task = asyncio.run_coroutine_threadsafe(self._finish(result), loop)
        else:
            self.done.set_result((result, None))

    async def _finish(self, awaited: Awaitable[Any]) -> None:
        try:
            self.done.set_result((await awaited, None))
        except BaseException as error:
            self.done.set_result((None, error))

    def stack(self) -> str:
        frames: list[FrameType] = []
        awaited: Any = self._awaited
        while getattr(awaited, "cr_frame", None) and not awaited.cr_running:
            frames.append(awaited.cr_frame)
            awaited = awaited.cr_await
        if not frames and (top := sys._current_frames().get(self._thread.ident or 0)):
            frames = [frame for frame, _ in traceback.walk_stack(top)][::-1]
        return _own_frames(traceback.StackSummary.extract((f, f.f_lineno) for f in frames))

    async def abandon(self, finished: asyncio.Future[Any]) -> None:
        """Let an async agent clean up, such as by ending its subprocesses."""
        if self._task is None:
            return
        self._task.cancel()
        await asyncio.wait([finished], timeout=3)
        loop, thread = self._agent_loop.get()
        if not finished.done() and thread is self._thread:
            ping = asyncio.run_coroutine_threadsafe(asyncio.sleep(0), loop)
            await asyncio.sleep(0.2)
            if not ping.done():  # Blocked by a synchronous call: later trials need a new loop.
                self._agent_loop.close(wait=0)


async def run_own_agent(agent: Agent, trial: Trial, agent_loop: AgentLoop, timeout: float) -> None:
    state = trial_state(trial)
    world = state.world
    while True:
        text = await _invoke(agent, trial, agent_loop, timeout)
        if text is None or state.stopped or world.ledger.fault or world.ledger.cut_short:
            return
        with state.lock:
            world.next_turn()
            if world.turn > trial.max_turns:
                world.note("agent", text)
                world.reach_turn_limit()
                return
            # The calls that it made may be quoted in its reply.
            made = tuple(ToolCall(call.tool) for call in world.ledger.calls)
            parses_calls = getattr(state.model, "parses_calls", False)
            # An intercepted model's replies were checked already, against the tools on offer.
            flaw = unparsed_call(Reply(text, made), world.request(), parses_calls)
            if flaw and state.traffic is None:
                world.note("agent", text)
                world.fail(flaw)
                return
            if not world.say(Message("assistant", text)):
                return


async def _invoke(agent: Agent, trial: Trial, agent_loop: AgentLoop, timeout: float) -> str | None:
    """The agent's reply, or None if the trial ended without one."""
    state = trial_state(trial)
    world = state.world
    state.note_progress()
    invocation = _Invocation(agent, trial, agent_loop)
    finished = asyncio.wrap_future(invocation.done)
    try:
        while not finished.done():
            idle = state.idle_seconds
            if idle >= timeout:
                where = without_secrets(invocation.stack())
                state.stop(f"the agent hung: no call and no reply for {timeout:g} s\n{where}")
                return None
            if state.stopped:  # It has a moment to unwind, and to close what it opened.
                await asyncio.wait([finished], timeout=2)
                return None
            either = [finished, state.stopping]
            await asyncio.wait(either, timeout=timeout - idle, return_when=asyncio.FIRST_COMPLETED)
    finally:
        if not finished.done():
            with contextlib.suppress(RuntimeError):  # The agents' loop may be closed by now.
                await invocation.abandon(finished)
    text, error = finished.result()
    if error is not None:
        if not (state.stopped or _is_trial_over(error)):
            world.fail(describe_crash(error))
        return None
    if not isinstance(text, str | None):
        world.fail(f"the agent must return its reply as text, not {type(text).__name__}")
        return None
    return text or ""


def _is_trial_over(error: BaseException) -> bool:
    if isinstance(error, BaseExceptionGroup):
        return all(map(_is_trial_over, error.exceptions))
    return isinstance(error, TrialOver)


def describe_crash(error: BaseException, code: str = "the agent's code") -> str:
    """The error with the user's own frames."""
    if isinstance(error, InputError):
        return str(error)
    while isinstance(error, BaseExceptionGroup) and len(error.exceptions) == 1:
        error = error.exceptions[0]
    summary = "".join(traceback.format_exception_only(error)).strip()
    frames = _own_frames(traceback.extract_tb(error.__traceback__))
    return without_secrets(f"{code} raised {summary}\n{frames}".rstrip())


def _own_frames(frames: Iterable[traceback.FrameSummary]) -> str:
    own = [frame for frame in frames if not frame.filename.startswith(_PLUMBING)]
    # A framework's dozens of frames would bury the user's. The last one says what failed.
    own = [frame for frame in own[:-1] if not _FRAMEWORK.search(frame.filename)] + own[-1:]
    return "".join(traceback.format_list(own)).rstrip()
