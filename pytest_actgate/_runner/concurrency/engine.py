"""An event loop, in a thread of its own, that turns only while a test waits for it.

A free-running loop would see other tests' monkeypatches and leak output between them. The thread
keeps Ctrl-C and pytest-timeout's signal out of the trials, and lets async tests wait too.
"""

from __future__ import annotations

import asyncio
import gc
import queue
import sys
import threading
import time
from collections.abc import Collection, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

# Trials keep many young objects alive, and searching those for garbage took a tenth of their CPU.
_YOUNG_OBJECTS = 50_000

if sys.platform == "win32":
    _Base = asyncio.ProactorEventLoop
else:
    _Base = asyncio.SelectorEventLoop


class _PausableLoop(_Base):
    """Its clock stands still between turns, so a slow fixture cannot time a request out."""

    paused_for = 0.0

    def time(self) -> float:
        return _monotonic() - self.paused_for


_monotonic = time.monotonic  # Bound now, ahead of any library that freezes time.


class Engine:
    """Runs coroutines for the main thread, and only while that waits for them."""

    def __init__(self) -> None:
        self.loop = _PausableLoop()
        self._turns = queue.SimpleQueue[tuple[asyncio.Future[None], threading.Event] | None]()
        self._thread = threading.Thread(target=self._serve, name="actgate", daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        paused_at = _monotonic()
        while turn := self._turns.get():
            self.loop.paused_for += _monotonic() - paused_at
            thresholds = gc.get_threshold()
            if 0 < thresholds[0] < _YOUNG_OBJECTS:
                gc.set_threshold(_YOUNG_OBJECTS)
            while not turn[0].done():
                try:
                    self.loop.run_until_complete(turn[0])
                except (SystemExit, KeyboardInterrupt):
                    continue  # The task that raised it holds it, and its test will see it.
            gc.set_threshold(*thresholds)
            paused_at = _monotonic()
            turn[1].set()

    def start(self, coroutine: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Safe from the main thread, because the loop stands still whenever that runs."""
        return self.loop.create_task(coroutine)

    def wait(self, tasks: Collection[asyncio.Future[Any]]) -> None:
        pending = {task for task in tasks if not task.done()}
        if not pending:
            return
        enough, stopped = self.loop.create_future(), threading.Event()

        def release() -> None:
            if not enough.done():
                enough.set_result(None)

        def count_off(task: asyncio.Future[Any]) -> None:
            pending.discard(task)
            if not pending:
                release()

        for task in list(pending):
            task.add_done_callback(count_off)
        self._turns.put((enough, stopped))
        try:
            while not stopped.wait(0.25):  # In slices, or Windows would ignore Ctrl-C.
                pass
        except BaseException:
            self.loop.call_soon_threadsafe(release)
            stopped.wait()
            raise

    def run(self, coroutine: Coroutine[Any, Any, T]) -> T:
        task = self.start(coroutine)
        try:
            self.wait([task])
        except BaseException:
            self.cancel([task])
            raise
        return task.result()

    def cancel(self, tasks: Collection[asyncio.Future[Any]]) -> None:
        for task in tasks:
            task.cancel()
        self.wait(tasks)

    def close(self) -> None:
        self.cancel(asyncio.all_tasks(self.loop))
        self.run(self.loop.shutdown_asyncgens())
        self._turns.put(None)
        self._thread.join()
        self.loop.close()
        # pytest and Python are about to search an SDK's objects for garbage, several times over.
        # One search finds what there is, with any warning that it has to give.
        gc.collect()
        gc.freeze()
