"""What all the trials of a run share: slots, budgets, stopped providers and recordings.

A lease holds only JSON values, so that one broker can serve every xdist worker.
"""

from __future__ import annotations

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.settings import Settings
from pytest_actgate._core.text import count
from pytest_actgate._models.recordings import Exchange, Recordings
from pytest_actgate._models.throttle import Throttle

JUDGE = "judge "
"""Starts the label of a model on the panel."""


@dataclass
class RequestLease:
    """Leave to send one request, unless there is a `refusal`. The borrower fills in the rest."""

    refusal: str | None = None
    unsent: bool = False
    succeeded: bool = False
    cost: float | None = None
    unmetered: bool = False
    pause: float | None = None
    """Seconds for which the provider wants no requests."""
    stops: Literal["provider", "model", "run"] | None = None
    stop_reason: str = ""


@dataclass
class RecordingLease:
    """The stored `response`, or an `error`. With neither, the borrower may set `to_record`."""

    response: dict[str, Any] | None = None
    error: str | None = None
    to_record: dict[str, Any] | None = None


class Broker(Protocol):
    """What a trial asks of the run as a whole, whether that is in this process or another."""

    def trial_slot(self, label: str) -> AbstractAsyncContextManager[object]:
        """Waits until fewer trials of this model are running than the concurrency allows."""

    def request(
        self, label: str, account: str, retry: bool
    ) -> AbstractAsyncContextManager[RequestLease]:
        """Waits until the provider has room, and counts the request against the budgets."""

    def recording(self, exchange: Exchange) -> AbstractAsyncContextManager[RecordingLease]:
        """Waits while another trial is recording the same exchange."""

    def report_late_call(self, problem: str) -> None:
        """Fails the run for a reckless call that came after its trial was judged."""


class LocalBroker:
    """The broker that keeps the run's counts. Under xdist it lives in the controller."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._slots = defaultdict[str, asyncio.Semaphore](
            lambda: asyncio.Semaphore(settings.concurrency)
        )
        self._throttles = defaultdict[str, Throttle](Throttle)
        self._stopped: dict[str, str] = {}
        self._recording: dict[str, asyncio.Event] = {}
        self.recordings = Recordings(settings.recordings, refresh=settings.replay == "refresh")
        self.requests = Counter[str]()
        self.trials = self.in_flight = self.retries = 0
        self.cost = 0.0
        self.saw_late_call = False
        self._problems: dict[str, None] = {}

    @asynccontextmanager
    async def trial_slot(self, label: str) -> AsyncIterator[None]:
        async with self._slots[label]:
            self.in_flight += 1
            try:
                yield
            finally:
                self.in_flight -= 1
        self.trials += 1

    @asynccontextmanager
    async def request(self, label: str, account: str, retry: bool) -> AsyncIterator[RequestLease]:
        if refusal := self._refusal(label, account):
            yield RequestLease(refusal)
            return
        throttle = self._throttles[account]
        epoch = await throttle.enter(self._settings.concurrency, label)
        lease = RequestLease(self._refusal(label, account))
        if lease.refusal is None:
            self.requests[label] += 1
            self.retries += retry
        try:
            yield lease
        finally:
            self._settle(label, account, lease)
            throttle.leave(label, epoch, lease.pause, succeeded=lease.succeeded)

    def _settle(self, label: str, account: str, lease: RequestLease) -> None:
        self.cost += lease.cost or 0
        if lease.unsent:
            self.requests[label] -= 1
        if lease.stops:
            self._stop(account if lease.stops == "provider" else label, label, lease.stop_reason)
        if lease.unmetered and self._settings.max_cost is not None:
            self._stop(label, label, "it reports no token counts, so the cost limit cannot hold")

    def _stop(self, what: str, label: str, why: str) -> None:
        message = self._stopped.setdefault(what, f"{label} stopped: {why}")
        if not label.startswith(JUDGE):  # Diagnosis never turns a run red.
            self.add_problem(message)

    def _refusal(self, label: str, account: str) -> str | None:
        most_requests, most_cost = self._settings.max_requests, self._settings.max_cost
        if stopped := self._stopped.get(account) or self._stopped.get(label):
            self._stop(account if account in self._stopped else label, label, stopped)
            return stopped
        if most_requests is not None and self.requests.total() >= most_requests:
            why = (
                f"the budget of {count(most_requests, 'request')} is spent (--actgate-max-requests)"
            )
        elif most_cost is not None and self.cost >= most_cost:
            why = f"the budget of ${most_cost:g} is spent (--actgate-max-cost)"
        else:
            return None
        self.add_problem(why)
        return why

    def add_problem(self, text: str) -> None:
        self._problems[text] = None

    def report_late_call(self, problem: str) -> None:
        self.saw_late_call = True
        self.add_problem(problem)

    @property
    def problems(self) -> list[str]:
        """Each fails the run, and is shown once."""
        return list(self._problems)

    @property
    def notes(self) -> list[str]:
        return [message for message in self._stopped.values() if message not in self._problems]

    @asynccontextmanager
    async def recording(self, exchange: Exchange) -> AsyncIterator[RecordingLease]:
        key = self.recordings.key(exchange)
        # Twins open with the same request. One pays, and both continue from the same reply.
        while key in self._recording:
            await self._recording[key].wait()
        try:
            response = self.recordings.recall(key, exchange)
            if response is None and self._settings.replay == "only":
                raise InputError(self.recordings.explain_miss(exchange))
        except InputError as error:
            yield RecordingLease(error=str(error))
            return
        if response is not None:
            yield RecordingLease(response)
            return
        done = self._recording[key] = asyncio.Event()
        lease = RecordingLease()
        try:
            yield lease
            if lease.to_record is not None:
                try:
                    self.recordings.record(key, exchange, lease.to_record)
                except InputError as error:
                    self.add_problem(f"recordings {error.cause}")
        finally:
            del self._recording[key]
            done.set()
