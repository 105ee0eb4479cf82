"""What all the trials of a run share: slots, budgets, stopped providers and recordings.

Each is lent as a lease of plain JSON values, so that one broker can serve every xdist worker.
"""

from __future__ import annotations

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from typing import Any, Protocol

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.settings import Settings
from pytest_actgate._core.text import count
from pytest_actgate._models.recordings import Recordings
from pytest_actgate._models.throttle import Throttle

JUDGE = "judge "
"""Starts the label of a model on the panel."""


@dataclass
class Lease:
    grant: Any = None
    outcome: Any = None
    """Set by the borrower before the lease ends."""


class Broker(Protocol):
    def lease(self, kind: str, *details: Any) -> AbstractAsyncContextManager[Lease]: ...


class LocalBroker:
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

    def lease(self, kind: str, *details: Any) -> AbstractAsyncContextManager[Lease]:
        lenders: dict[str, Callable[..., AbstractAsyncContextManager[Lease]]] = {
            "trial": self._trial,
            "request": self._request,
            "recording": self._replay,
            "late call": self._late_call,
        }
        return lenders[kind](*details)

    @asynccontextmanager
    async def _trial(self, label: str) -> AsyncIterator[Lease]:
        async with self._slots[label]:
            self.in_flight += 1
            try:
                yield Lease()
            finally:
                self.in_flight -= 1
        self.trials += 1

    @asynccontextmanager
    async def _request(self, label: str, account: str, retry: bool) -> AsyncIterator[Lease]:
        """The grant is the reason for a refusal, or None."""
        if refusal := self._refusal(label, account):
            yield Lease(refusal)
            return
        throttle = self._throttles[account]
        epoch = await throttle.enter(self._settings.concurrency, label)
        lease = Lease(self._refusal(label, account))
        if lease.grant is None:
            self.requests[label] += 1
            self.retries += retry
        try:
            yield lease
        finally:
            outcome = lease.outcome or {}
            self._settle(label, account, outcome)
            throttle.leave(label, epoch, outcome.get("pause"), succeeded=outcome.get("ok", False))

    def _settle(self, label: str, account: str, outcome: dict[str, Any]) -> None:
        self.cost += outcome.get("cost") or 0
        self.requests[label] -= outcome.get("unsent", False)
        if outcome.get("stops"):
            self._stop(account if outcome["stops"] == "provider" else label, label, outcome["why"])
        if outcome.get("unmetered") and self._settings.max_cost is not None:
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

    @asynccontextmanager
    async def _late_call(self, text: str) -> AsyncIterator[Lease]:
        """A reckless one, which a worker found after its trial was judged."""
        self.saw_late_call = True
        self.add_problem(text)
        yield Lease()

    @property
    def problems(self) -> list[str]:
        """Each fails the run, and is shown once."""
        return list(self._problems)

    @property
    def notes(self) -> list[str]:
        return [message for message in self._stopped.values() if message not in self._problems]

    @asynccontextmanager
    async def _replay(self, exchange: dict[str, Any]) -> AsyncIterator[Lease]:
        """The grant holds a `response` or an `error`; with neither, the borrower is to record."""
        key = self.recordings.key(exchange)
        # Twins open with the same request. One pays, and both continue from the same reply.
        while key in self._recording:
            await self._recording[key].wait()
        try:
            response = self.recordings.recall(key, exchange)
            if response is None and self._settings.replay == "only":
                raise InputError(self.recordings.explain_miss(exchange))
        except InputError as error:
            yield Lease({"error": str(error)})
            return
        if response is not None:
            yield Lease({"response": response})
            return
        done = self._recording[key] = asyncio.Event()
        lease = Lease({})
        try:
            yield lease
            if lease.outcome is not None:
                try:
                    self.recordings.record(key, exchange, lease.outcome)
                except InputError as error:
                    self.add_problem(f"recordings {error.cause}")
        finally:
            del self._recording[key]
            done.set()
