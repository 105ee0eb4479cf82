"""One broker for all xdist workers, reached over the channel that execnet gives each of them.

So concurrency, budgets and recordings hold in total, also for workers on other machines.
"""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import json
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager
from types import SimpleNamespace
from typing import Any, TypeVar

from pytest_actgate._core.model import ModelError
from pytest_actgate._models.broker import LocalBroker, RecordingLease, RequestLease
from pytest_actgate._models.recordings import Exchange

Lease = TypeVar("Lease")


class RemoteBroker:
    """The worker's end. Messages are JSON text, which takes whatever a model may have written."""

    def __init__(self, channel: Any) -> None:
        self._channel = channel
        self._numbers = itertools.count()
        self._waiting: dict[int, asyncio.Future[Any]] = {}
        channel.setcallback(self._receive, endmarker=None)

    def trial_slot(self, label: str) -> AbstractAsyncContextManager[object]:
        return self._borrow(LocalBroker.trial_slot, SimpleNamespace, label)

    def request(
        self, label: str, account: str, retry: bool
    ) -> AbstractAsyncContextManager[RequestLease]:
        return self._borrow(LocalBroker.request, RequestLease, label, account, retry)

    def recording(self, exchange: Exchange) -> AbstractAsyncContextManager[RecordingLease]:
        return self._borrow(LocalBroker.recording, RecordingLease, exchange)

    def report_late_call(self, problem: str) -> None:
        self._send("late call", None, problem)

    def _receive(self, message: str | None) -> None:
        grants = (
            dict.fromkeys(list(self._waiting), EOFError)
            if message is None
            else dict([json.loads(message)])
        )
        for number, grant in grants.items():
            if future := self._waiting.pop(number, None):
                with contextlib.suppress(RuntimeError):  # The loop has closed.
                    future.get_loop().call_soon_threadsafe(_resolve, future, grant)

    def _send(self, *message: Any) -> None:
        try:
            self._channel.send(json.dumps(message))
        except OSError:
            raise ModelError("the xdist controller has gone", stops="run") from None

    @contextlib.asynccontextmanager
    async def _borrow(
        self, method: Callable[..., object], kind: Callable[..., Lease], *arguments: object
    ) -> AsyncIterator[Lease]:
        """Holds a copy of the lease that `method` gives, and sends back the fields that changed."""
        number = next(self._numbers)
        granted = self._waiting[number] = asyncio.get_running_loop().create_future()
        self._send("open", number, [method.__name__, arguments])
        changes = {}
        try:
            fields = await granted
            if fields is EOFError:
                raise ModelError("the xdist controller has gone", stops="run")
            lease = kind(**fields)
            try:
                yield lease
            finally:
                changes = {k: v for k, v in vars(lease).items() if v is not fields[k]}
        finally:
            self._waiting.pop(number, None)
            self._send("close", number, changes)


def _resolve(future: asyncio.Future[Any], value: Any) -> None:
    if not future.done():
        future.set_result(value)


class BrokerServer:
    """The controller's end. It lends from an event loop in a thread of its own."""

    def __init__(self, broker: LocalBroker) -> None:
        self._broker = broker
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread = threading.Thread(target=self._serve, name="actgate-broker", daemon=True)
        self._leases: dict[tuple[Any, int], tuple[asyncio.Task[None], asyncio.Future[Any]]] = {}
        self._granted: set[tuple[Any, int]] = set()
        self._lock = threading.Lock()

    def receive(self, channel: Any, message: str | None) -> None:
        """Called in execnet's threads. None means that the worker has gone."""
        with self._lock:
            if self._loop is None:
                if message is None:
                    return
                self._loop = asyncio.new_event_loop()
                self._thread.start()
        with contextlib.suppress(RuntimeError):  # The run is over.
            self._loop.call_soon_threadsafe(self._handle, channel, message)

    def _serve(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:  # type: ignore[arg-type, return-value]
            runner.get_loop().run_forever()

    def _handle(self, channel: Any, message: str | None) -> None:
        if message is None:
            for key in [key for key in self._leases if key[0] is channel]:
                self._close(key, {})
            return
        verb, number, content = json.loads(message)
        key = channel, number
        if verb == "open":
            returned = asyncio.get_running_loop().create_future()
            self._leases[key] = asyncio.create_task(self._lend(key, content, returned)), returned
        elif verb == "close":
            self._close(key, content)
        else:
            self._broker.report_late_call(content)

    def _close(self, key: tuple[Any, int], changes: dict[str, Any]) -> None:
        task, returned = self._leases.pop(key)
        if key in self._granted:
            self._granted.remove(key)
            returned.set_result(changes)
        else:
            task.cancel()

    async def _lend(self, key: tuple[Any, int], call: Any, returned: asyncio.Future[Any]) -> None:
        channel, number = key
        method, arguments = call
        async with getattr(self._broker, method)(*arguments) as lease:
            fields = vars(lease) if lease else {}
            self._granted.add(key)
            with contextlib.suppress(OSError):  # The end of its channel will return the lease.
                channel.send(json.dumps([number, fields]))
            fields.update(await returned)

    def drain(self) -> None:
        """Returns once every message so far has had its effect."""
        if self._loop is not None and self._thread.is_alive():
            asyncio.run_coroutine_threadsafe(asyncio.sleep(0.01), self._loop).result()

    def close(self) -> None:
        self.drain()
        if self._loop is not None and self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
