"""Answering a trial's model requests once each, from any thread, as JSON or as a stream."""

from __future__ import annotations

import abc
import asyncio
import concurrent.futures
import json
from collections.abc import Awaitable, Callable

from pytest_actgate._core.model import ModelError, Reply
from pytest_actgate._core.volatile import without_volatile
from pytest_actgate._trial.own_agent import describe_crash
from pytest_actgate._trial.state import TrialOver, TrialState
from pytest_actgate.agents._intercept import routing
from pytest_actgate.agents._intercept.body import refuse_server_state
from pytest_actgate.agents._intercept.conversation import StoredResponses
from pytest_actgate.agents._intercept.formats import Envelope, event_stream, format_named
from pytest_actgate.agents._intercept.http import Answer, ModelRequest, estimate_tokens

Pending = concurrent.futures.Future[Answer | None]
"""None means that the trial has ended. Cancel it when the agent stops waiting."""


class Job:
    """The work on one request, which a retry of that request joins."""

    task: asyncio.Task[Answer | None]

    def __init__(self, request: ModelRequest, taken_before: int) -> None:
        self.request, self.taken_before = request, taken_before
        self.waiters = 0
        self.awaited = asyncio.Event()

    @property
    def was_taken(self) -> bool:
        answer = self.task.result() if self.task.done() and not self.task.cancelled() else None
        return answer is not None and answer.taken


class Responder(abc.ABC):
    """The HTTP side of a trial. A subclass says what the reply to a request is."""

    def __init__(self, state: TrialState) -> None:
        self.state = state
        self._jobs: dict[str, Job] = {}
        self._pending: set[Pending] = set()
        self._stored = StoredResponses()
        self._answers: list[Answer] = []

    @abc.abstractmethod
    async def reply_to(self, job: Job) -> Reply: ...

    def submit(self, request: ModelRequest) -> Pending:
        state = self.state
        with state.lock:
            if state.over and not state.stopped and request.body.get("tools"):
                state.report_late("the agent asked its model again after its trial had ended")
            if state.over or state.stopped:
                raise TrialOver
            state.note_progress()
            answering = self._ending_on_faults(self._answer, request, self._count_taken())
            pending = asyncio.run_coroutine_threadsafe(answering, state.loop)
            self._pending.add(pending)
        pending.add_done_callback(self._pending.discard)
        return pending

    async def _answer(self, request: ModelRequest, taken: int) -> Answer | None:
        routing.current.set(routing.PLUGIN)
        if request.counts_tokens:
            tokens = estimate_tokens(request.body)
            return Answer(json.dumps({"object": "response.input_tokens", "input_tokens": tokens}))
        key = json.dumps(
            [request.url, without_volatile(request.body, self.state.settings.volatile)]
        )
        job = self._jobs.get(key)
        if job is None or (job.was_taken and not request.is_retry):
            job = self._jobs[key] = Job(request, taken)
            job.task = asyncio.create_task(self._ending_on_faults(self._respond, job))
        job.request.forward = request.forward  # The first one's event loop may be gone.
        job.waiters += 1
        job.awaited.set()
        try:
            return await asyncio.shield(job.task)
        finally:
            job.waiters -= 1
            if not job.waiters:
                job.awaited.clear()

    async def _ending_on_faults(
        self, work: Callable[..., Awaitable[Answer | None]], *args: object
    ) -> Answer | None:
        try:
            return await work(*args)
        except TrialOver:
            self.state.stop()
        except ModelError as error:
            self.state.stop(error)
        except Exception as error:  # From a model object, or a body of no known shape.
            self.state.stop(describe_crash(error, "answering the agent's request"))
        return None

    async def _respond(self, job: Job) -> Answer:
        body, wire = job.request.body, job.request.wire
        refuse_server_state(body)
        items = self._stored.expand(body) if wire == "responses" else None
        reply = await self.reply_to(job)
        written = estimate_tokens(reply.as_message().as_chat())
        model = str(body.get("model"))
        envelope = Envelope(f"actgate{len(self._answers)}", model, estimate_tokens(body), written)
        format = format_named(wire)
        payload = format.payload(reply, envelope)
        if items is not None:
            self._stored.keep(items, payload)
        if body.get("stream"):
            answer = Answer(event_stream(format.events(payload)), "text/event-stream")
        else:
            answer = Answer(json.dumps(payload))
        self._answers.append(answer)
        return answer

    @property
    def gave_up(self) -> bool:
        """Whether the agent left a request, and not because another's answer told it to.

        A guardrail that trips cancels the main request. A timeout has no such reason.
        """
        taken = self._count_taken()
        return any(not job.was_taken and job.taken_before == taken for job in self._jobs.values())

    def _count_taken(self) -> int:
        return sum(answer.taken for answer in self._answers)

    async def drain(self) -> None:
        """Finish what the agent still waits for in the background: it may hold calls."""
        state = self.state
        while self._pending and not state.stopped and state.idle_seconds < state.settings.timeout:
            await asyncio.sleep(0.005)

    def close(self) -> None:
        with self.state.lock:
            self.state.over = True
        for pending in list(self._pending):
            pending.cancel()
        for job in self._jobs.values():
            job.task.cancel()
