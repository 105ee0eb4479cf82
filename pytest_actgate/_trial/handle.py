"""`Trial`: what the user's own agent gets in place of its real tools and conversation."""

from __future__ import annotations

import asyncio
import copy
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pytest_actgate._core.conversation import Message, ToolCall, ToolDefinition
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._trial.loop import Complete
from pytest_actgate._trial.world import World


class TrialOver(BaseException):
    """Stops an agent that goes on past its trial. Not an Exception, which agents swallow."""


class Trial:
    """One run of a case, as an `actgate_agent` sees it."""

    def __init__(self, world: World, model: Any, complete: Complete) -> None:
        self.model = model
        self.request = world.case.request or next(
            (message.text for message in reversed(world.messages) if message.role == "user"), ""
        )
        self.max_turns = world.case.max_turns
        # A copy, because SDKs and agents edit schemas in place.
        self.tools: list[ToolDefinition] = copy.deepcopy(list(world.tools))
        self._world, self._model_complete = world, complete
        self._loop = asyncio.get_running_loop()
        self._lock = threading.RLock()
        self._open_groups = 0
        self._turn_start: int | None = None
        self._over = self._system_read = False
        self._late_calls: list[ToolCall] = []
        self._take_late_call: Callable[[ToolCall], None] = self._late_calls.append
        self._requests_in_flight = 0
        self._last_progress = time.monotonic()
        # An adapter's run, which keeps its framework's own messages between `user` replies.
        self._resume: Callable[[], Any] | None = None

    @property
    def system(self) -> str:
        """The agent's prompt, a blank line, and the case's `system`."""
        self._system_read = True
        return self._world.system

    @property
    def messages(self) -> list[dict[str, Any]]:
        """The conversation so far in Chat Completions form, without the system message."""
        with self._lock:
            return [message.as_chat() for message in self._world.messages]

    def call(self, name: str, args: Any = None) -> str:
        """Call a stub with a mapping or JSON text. Errors are returned, not raised."""
        return self._call(ToolCall(str(name), args)).text

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Group the calls that the model issued together: none of them saw another's result."""
        with self._lock:
            self._open_groups += 1
        try:
            yield
        finally:
            with self._lock:
                self._open_groups -= 1
                if not self._open_groups:
                    self._turn_start = None
        if not self._open_groups:
            self._enforce_limit()

    def _call(self, call: ToolCall) -> Message:
        with self.turn(), self._lock:
            if self._over:
                self._take_late_call(call)
                raise TrialOver
            world = self._world
            self._last_progress = time.monotonic()
            if self._turn_start is None:
                world.next_turn()
                self._turn_start = len(world.messages)
                world.messages.append(Message("assistant"))
            issued = world.messages[self._turn_start].calls
            call_id = call.id or f"call_{self._turn_start}_{len(issued)}"
            call = ToolCall(call.name, call.arguments, call_id, call.refusal)
            result = world.call(call)
            sent = ToolCall(call.name, call.arguments_text(), call_id)
            world.messages[self._turn_start] = Message("assistant", calls=(*issued, sent))
            world.messages.append(result)
            return result

    def _on_late_call(self, take: Callable[[ToolCall], None]) -> None:
        with self._lock:
            self._take_late_call = take
            for call in self._late_calls:
                take(call)

    def _enforce_limit(self) -> None:
        """Only after the turn's calls are in the ledger, so that the limit hides none."""
        if self._world.turn > self.max_turns and not self._over:
            self._world.reach_turn_limit()
            raise TrialOver

    async def _complete(self, request: Request) -> Reply:
        """For adapters: the model under test, with retries, replay and budgets, from any loop.

        A fault is noted here, so that an agent which swallows it still ends as an error.
        """

        async def complete() -> Reply:
            if self._over:
                raise ModelError("the trial is over")
            self._requests_in_flight += 1
            try:
                return await self._model_complete(request)
            except ModelError as error:
                self._world.fail(error)
                raise
            finally:
                self._requests_in_flight -= 1
                self._last_progress = time.monotonic()

        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(complete(), self._loop))
