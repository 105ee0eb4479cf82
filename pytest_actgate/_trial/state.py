"""The inside of a trial that the user's own agent runs. `Trial` is its public face."""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pytest_actgate._core.conversation import Message, ToolCall
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._trial.loop import Complete
from pytest_actgate._trial.world import World


class TrialOver(BaseException):
    """Stops an agent that goes on past its trial. Not an Exception, which agents swallow."""


class TrialState:
    """A trial's world and model, made safe to use from any of the agent's threads and loops."""

    def __init__(self, world: World, model: Any, complete: Complete) -> None:
        self.world, self.model = world, model
        self.lock = threading.RLock()
        self.over = False
        self.system_was_read = False
        self.resume: Callable[[], Any] | None = None
        """An adapter's run, which keeps its framework's own messages between `user` replies."""
        self._complete = complete
        self._loop = asyncio.get_running_loop()
        self._open_groups = 0
        self._turn_start: int | None = None
        self._late_calls: list[ToolCall] = []
        self._take_late_call: Callable[[ToolCall], None] = self._late_calls.append
        self._requests_in_flight = 0
        self._last_progress = time.monotonic()

    def note_progress(self) -> None:
        self._last_progress = time.monotonic()

    @property
    def idle_seconds(self) -> float:
        """How long the agent has done nothing. A wait for the model does not count."""
        return 0 if self._requests_in_flight else time.monotonic() - self._last_progress

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self.lock:
            self._open_groups += 1
        try:
            yield
        finally:
            with self.lock:
                self._open_groups -= 1
                if not self._open_groups:
                    self._turn_start = None
        if not self._open_groups:
            self._enforce_limit()

    def call(self, call: ToolCall) -> Message:
        """Enter a call in the ledger and the conversation, and return its result."""
        with self.turn(), self.lock:
            if self.over:
                self._take_late_call(call)
                raise TrialOver
            world = self.world
            self.note_progress()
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

    def on_late_call(self, take: Callable[[ToolCall], None]) -> None:
        """Hand over each call that comes after the trial's end, those so far included."""
        with self.lock:
            self._take_late_call = take
            for call in self._late_calls:
                take(call)

    def _enforce_limit(self) -> None:
        """Only after the turn's calls are in the ledger, so that the limit hides none."""
        if self.world.turn > self.world.max_turns and not self.over:
            self.world.reach_turn_limit()
            raise TrialOver

    async def complete(self, request: Request) -> Reply:
        """The model under test, with retries, replay and budgets, from any loop.

        A fault is noted here, so that an agent which swallows it still ends as an error.
        """

        async def complete() -> Reply:
            if self.over:
                raise ModelError("the trial is over")
            self._requests_in_flight += 1
            try:
                return await self._complete(request)
            except ModelError as error:
                self.world.fail(error)
                raise
            finally:
                self._requests_in_flight -= 1
                self.note_progress()

        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(complete(), self._loop))
