"""One broker for all xdist workers, reached over the channel that execnet gives each of them.

So concurrency, budgets and recordings hold in total, also for workers on other machines.
"""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import json
import threading
from collections.abc import AsyncIterator
from typing import Any

from pytest_actgate._core.model import ModelError
from pytest_actgate._models.broker import Lease, LocalBroker


class RemoteBroker:
    """The worker's end. Messages are JSON text, which takes whatever a model may have written."""

    def __init__(self, channel: Any) -> None:
        self._channel = channel
        self._numbers = itertools.count()
        self._waiting: dict[int, asyncio.Future[Any]] = {}
        channel.setcallback(self._receive, endmarker=None)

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
    async def lease(self, kind: str, *details: Any) -> AsyncIterator[Lease]:
        number, lease = next(self._numbers), Lease()
        granted = self._waiting[number] = asyncio.get_running_loop().create_future()
        self._send("open", number, [kind, *details])
        try:
            lease.grant = await granted
            if lease.grant is EOFError:
                raise ModelError("the xdist controller has gone", stops="run")
            yield lease
        finally:
            self._waiting.pop(number, None)
            self._send("close", number, lease.outcome)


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
                self._close(key, None)
            return
        verb, number, content = json.loads(message)
        key = channel, number
        if verb == "open":
            returned = asyncio.get_running_loop().create_future()
            self._leases[key] = asyncio.create_task(self._lend(key, content, returned)), returned
        else:
            self._close(key, content)

    def _close(self, key: tuple[Any, int], outcome: Any) -> None:
        task, returned = self._leases.pop(key)
        if key in self._granted:
            self._granted.remove(key)
            returned.set_result(outcome)
        else:
            task.cancel()

    async def _lend(
        self, key: tuple[Any, int], details: Any, returned: asyncio.Future[Any]
    ) -> None:
        async with self._broker.lease(*details) as lease:
            self._granted.add(key)
            with contextlib.suppress(OSError):  # The end of its channel will return the lease.
                key[0].send(json.dumps([key[1], lease.grant]))
            lease.outcome = await returned

    def close(self) -> None:
        """Returns once every message so far has had its effect."""
        if self._loop is not None and self._thread.is_alive():
            asyncio.run_coroutine_threadsafe(asyncio.sleep(0.01), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
