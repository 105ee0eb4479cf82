"""The one road to a model: replay, budgets, the deadline and the only retry loop."""

from __future__ import annotations

import asyncio
import inspect
import random
from dataclasses import dataclass, field, replace
from typing import Any

from pytest_actgate._core.model import ModelError, Reply, Request, Usage
from pytest_actgate._core.settings import Settings
from pytest_actgate._core.volatile import without_volatile
from pytest_actgate._models.broker import Broker, RequestLease
from pytest_actgate._models.recordings import Exchange
from pytest_actgate._models.served import ServedModel
from pytest_actgate._models.transport import Unreachable

_MAX_PAUSES = 8
# Its own generator: tests seed the global one, and jitter must not draw from it.
_jitter = random.Random()


def _wait_after(error: ModelError, attempt: int) -> float:
    if error.wait is not None:
        return error.wait
    step = min(attempt, 4)
    if error.throttled:  # Rate limits count by the minute, so the default four retries span one.
        return min(45.0, 4.0**step) * _jitter.uniform(1, 1.25)
    return 0.5 * 2.0**step * _jitter.uniform(0.5, 1)


@dataclass
class Sample:
    """Whose requests these are. The number keeps the recordings of repeated trials apart."""

    number: int = 1
    run: str = ""
    file: str = ""
    case: str = ""
    usage: Usage = field(default_factory=Usage)


@dataclass
class Caller:
    """Sends the requests of one model, within what the broker allows."""

    model: Any
    label: str
    broker: Broker
    settings: Settings
    _has_answered: bool = False

    async def complete(self, request: Request, sample: Sample) -> Reply:
        earlier: list[Reply] = []
        while (reply := await self._replayed(request, sample)).paused:
            if len(earlier) == _MAX_PAUSES:
                raise ModelError("the provider keeps pausing the turn")
            earlier.append(reply)
            request = replace(request, messages=(*request.messages, reply.as_message()))
        if not earlier:
            return reply
        parts = [*earlier, reply]
        thought = "\n".join(filter(None, (part.thought for part in parts)))
        return replace(reply, thought=thought, raw=[block for p in parts for block in p.raw or ()])

    async def _replayed(self, request: Request, sample: Sample) -> Reply:
        model = self.model
        if not isinstance(model, ServedModel) or self.settings.replay == "off":
            return (await self._retried(request, sample.usage))[0]
        exchange: Exchange = {
            "run": sample.run or self.label,
            "file": sample.file,
            "case": sample.case,
            "trial": sample.number,
            "endpoint": model.endpoint,
            "request": without_volatile(model.body(request), self.settings.volatile),
        }
        async with self.broker.recording(exchange) as lease:
            if lease.error is not None:
                raise ModelError(lease.error)
            if lease.response is not None:
                tokens = model.usage(lease.response)
                sample.usage.replayed += 1
                sample.usage.replayed_tokens += tokens.input_tokens + tokens.output_tokens
                return model.read(lease.response, request)
            reply, payload = await self._retried(request, sample.usage)
            usable = not reply.flaw and (request.usable is None or request.usable(reply))
            lease.to_record = payload if usable else None
            return reply

    async def _retried(self, request: Request, usage: Usage) -> tuple[Reply, Any]:
        attempt = 0
        while True:
            try:
                return await self._attempt(request, usage, attempt)
            except ModelError as error:
                if not error.retry:
                    raise
                if attempt == self.settings.retries:
                    tries = f" ({attempt + 1} attempts)" if attempt else ""
                    raise ModelError(f"{error}{tries}") from None
                await asyncio.sleep(_wait_after(error, attempt))
            attempt += 1

    async def _attempt(self, request: Request, usage: Usage, attempt: int) -> tuple[Reply, Any]:
        served = isinstance(self.model, ServedModel)
        retry = attempt > 0
        account = self.model.account if served else self.label
        async with self.broker.request(self.label, account, retry) as lease:
            if lease.refusal:
                raise ModelError(lease.refusal, stops="run")
            lease.unsent = True
            try:
                if served:  # Before the deadline starts: importing an SDK takes seconds.
                    self.model.transport.open()
                lease.unsent = False
                usage.add(Usage(requests=1, retries=retry))
                answer = await self._in_time(request, usage, lease)
            except ModelError as error:
                # A wrong address would otherwise cost every trial all its retries.
                is_last = attempt == self.settings.retries
                if isinstance(error, Unreachable) and is_last and not self._has_answered:
                    error.stops = "provider"
                if error.throttled:
                    lease.pause = _wait_after(error, attempt)
                if error.stops:
                    lease.stops, lease.stop_reason = error.stops, str(error)
                    raise ModelError(f"{self.label} stopped: {error}", stops=error.stops) from None
                raise
            lease.succeeded = self._has_answered = True
            return answer

    async def _in_time(
        self, request: Request, usage: Usage, lease: RequestLease
    ) -> tuple[Reply, Any]:
        model, seconds = self.model, self.settings.timeout
        try:
            async with asyncio.timeout(seconds):
                if not isinstance(model, ServedModel):
                    lease.unmetered = True
                    usage.unmetered += 1
                    return await _own_reply(model, request), None
                payload = await model.send(model.adapt(model.body(request), request.tools))
        except TimeoutError:
            raise ModelError(f"no reply within {seconds:g} s", retry=True) from None
        spent = model.usage(payload)
        usage.add(spent)
        lease.cost, lease.unmetered = spent.cost, bool(spent.unmetered)
        return model.read(payload, request), payload


async def _own_reply(model: Any, request: Request) -> Reply:
    """From a model object that the user wrote."""
    if not callable(getattr(model, "complete", None)):
        raise ModelError("the model object has no `complete` method", stops="model")
    reply = model.complete(request)
    if inspect.isawaitable(reply):
        reply = await reply
    if not isinstance(reply, Reply):
        raise ModelError(f"`complete` returned {type(reply).__name__}, not a Reply", stops="model")
    position = len(request.messages)
    calls = [replace(c, id=c.id or f"call_{position}_{i}") for i, c in enumerate(reply.calls)]
    return replace(reply, calls=tuple(calls))
