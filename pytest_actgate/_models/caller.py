"""The one road to a model: replay, budgets, the deadline and the only retry loop."""

from __future__ import annotations

import asyncio
import inspect
import random
from dataclasses import dataclass, field, replace
from typing import Any

from pytest_actgate._core.model import ModelError, Reply, Request, Usage
from pytest_actgate._core.settings import Settings
from pytest_actgate._models.broker import Broker
from pytest_actgate._models.served import ServedModel
from pytest_actgate._models.transport import Unreachable

_MAX_PAUSES = 8
# Its own generator: tests seed the global one, and jitter must not draw from it.
_jitter = random.Random()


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
    model: Any
    label: str
    broker: Broker
    settings: Settings
    notes: set[str] = field(default_factory=set)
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
        exchange = {
            "run": sample.run or self.label,
            "file": sample.file,
            "case": sample.case,
            "trial": sample.number,
            "endpoint": model.endpoint,
            "request": model.body(request),
        }
        async with self.broker.lease("recording", exchange) as lease:
            if "error" in lease.grant:
                raise ModelError(lease.grant["error"])
            if "response" in lease.grant:
                tokens = model.usage(lease.grant["response"])
                sample.usage.replayed += 1
                sample.usage.replayed_tokens += tokens.input_tokens + tokens.output_tokens
                return model.read(lease.grant["response"], request)
            reply, payload = await self._retried(request, sample.usage)
            usable = not reply.flaw and (request.usable is None or request.usable(reply))
            lease.outcome = payload if usable else None
            return reply

    async def _retried(self, request: Request, usage: Usage) -> tuple[Reply, Any]:
        attempt = 0
        while True:
            backoff = min(8.0, 0.5 * 2 ** min(attempt, 4)) * _jitter.uniform(0.5, 1)
            try:
                return await self._attempt(request, usage, attempt, backoff)
            except ModelError as error:
                if not error.retry:
                    raise
                if attempt == self.settings.retries:
                    tries = f" ({attempt + 1} attempts)" if attempt else ""
                    raise ModelError(f"{error}{tries}") from None
                await asyncio.sleep(backoff if error.wait is None else error.wait)
            attempt += 1

    async def _attempt(
        self, request: Request, usage: Usage, attempt: int, backoff: float
    ) -> tuple[Reply, Any]:
        served = isinstance(self.model, ServedModel)
        retry = attempt > 0
        account = self.model.account if served else self.label
        async with self.broker.lease("request", self.label, account, retry) as lease:
            if lease.grant:
                raise ModelError(lease.grant, stops="run")
            outcome = lease.outcome = {"unsent": True}
            try:
                if served:
                    self._open()
                outcome["unsent"] = False
                usage.add(Usage(requests=1, retries=retry))
                answer = await self._in_time(request, usage, outcome)
            except ModelError as error:
                # A wrong address would otherwise cost every trial all its retries.
                is_last = attempt == self.settings.retries
                if isinstance(error, Unreachable) and is_last and not self._has_answered:
                    error.stops = "provider"
                if error.throttled:
                    outcome["pause"] = backoff if error.wait is None else error.wait
                if error.stops:
                    outcome |= {"stops": error.stops, "why": str(error)}
                    raise ModelError(f"{self.label} stopped: {error}", stops=error.stops) from None
                raise
            outcome["ok"] = self._has_answered = True
            return answer

    def _open(self) -> None:
        """Before the deadline starts: importing an SDK takes seconds."""
        if self.model.transport.open() and (note := self.model.deprecation()):
            self.notes.add(note)

    async def _in_time(
        self, request: Request, usage: Usage, outcome: dict[str, Any]
    ) -> tuple[Reply, Any]:
        model, seconds = self.model, self.settings.timeout
        try:
            async with asyncio.timeout(seconds):
                if not isinstance(model, ServedModel):
                    outcome["unmetered"] = True
                    usage.unmetered += 1
                    return await _own_reply(model, request), None
                payload = await model.send(model.body(request))
        except TimeoutError:
            raise ModelError(f"no reply within {seconds:g} s", retry=True) from None
        spent = model.usage(payload)
        usage.add(spent)
        outcome |= {"cost": spent.cost, "unmetered": spent.unmetered}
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
