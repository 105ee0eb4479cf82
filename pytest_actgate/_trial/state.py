"""The inside of a trial that the user's own agent runs. `Trial` is its public face."""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pytest_actgate._core.conversation import Message, ToolCall
from pytest_actgate._core.model import ModelError, Reply, Request
from pytest_actgate._core.settings import Settings
from pytest_actgate._trial.traffic import Traffic
from pytest_actgate._trial.world import World

Late = ToolCall | str
"""A call after the trial's end, or the words for something else that happened then."""


class TrialOver(BaseException):
    """Stops an agent that goes on past its trial. Not an Exception, which agents swallow."""


class TrialState:
    """A trial's world and model, made safe to use from any of the agent's threads and loops."""

    def __init__(
        self,
        world: World,
        model: Any,
        complete: Callable[[Request, Any], Awaitable[Reply]],
        settings: Settings,
    ) -> None:
        self.world, self.model, self.settings = world, model, settings
        self.loop, self.thread = asyncio.get_running_loop(), threading.current_thread()
        """Where the plugin does its own work."""
        self.lock = threading.RLock()
        self.over = self.stopped = False
        self.stopping = self.loop.create_future()
        """Done once the trial is `stopped`: ended before the agent gave its reply."""
        self.read: set[str] = set()
        """Which of `model`, `system` and `messages` the agent has read from its `Trial`."""
        self.traffic: Traffic | None = None
        """Only an intercepted agent has it."""
        self.notes: set[str] = set()
        """For the run's summary."""
        self.hints: list[str] = []
        """For the reason of an outcome other than `correct`."""
        self.resume: Callable[[], Any] | None = None
        """An adapter's run, which keeps its framework's own messages between `user` replies."""
        self._complete = complete
        self._open_groups = 0
        self._turn_start: int | None = None
        self._late: list[Late] = []
        self.report_late: Callable[[Late], None] = self._late.append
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
                self.report_late(call)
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

    def on_late(self, take: Callable[[Late], None]) -> None:
        """Hand over what comes after the trial's end, all so far included."""
        with self.lock:
            self.report_late = take
            for late in self._late:
                take(late)

    def stop(self, fault: ModelError | str | None = None) -> None:
        """End the trial, from any thread, even if the agent goes on or waits for ever."""
        with self.lock:
            if self.over or self.stopped:
                return
            if fault:
                self.world.fail(fault)
            self.stopped = True
            self.loop.call_soon_threadsafe(self.stopping.set_result, None)

    def _enforce_limit(self) -> None:
        """Only after the turn's calls are in the ledger, so that the limit hides none."""
        if self.world.turn > self.world.max_turns and not self.over:
            self.world.reach_turn_limit()
            raise TrialOver

    async def complete(self, request: Request, model: Any = None) -> Reply:
        """The model under test, or this one, with retries, replay and budgets, from any loop.

        A fault is noted here, so that an agent which swallows it still ends as an error.
        """

        async def complete() -> Reply:
            if self.over:
                raise ModelError("the trial is over")
            self._requests_in_flight += 1
            try:
                return await self._complete(request, model)
            except ModelError as error:
                with self.lock:
                    self.world.fail(error)
                raise
            finally:
                self._requests_in_flight -= 1
                self.note_progress()

        if asyncio.get_running_loop() is self.loop:
            return await complete()
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(complete(), self.loop))
