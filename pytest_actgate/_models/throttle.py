"""How many requests a provider takes at once: halved on a 429, regained one at a time."""

from __future__ import annotations

import asyncio
import math
from collections import Counter


class Throttle:
    """The requests in flight to one account, which all its models share."""

    def __init__(self) -> None:
        self._window = math.inf
        self._active = Counter[str]()
        self._epoch = 0
        self._resume_at = 0.0
        self._changed = asyncio.Event()

    async def enter(self, most: int, label: str) -> int:
        """Wait for room. `most` bounds each model; the window bounds the provider."""
        loop = asyncio.get_running_loop()
        while True:
            if (pause := self._resume_at - loop.time()) > 0:
                await asyncio.sleep(pause)
            elif self._active.total() + 1 > self._window or self._active[label] >= most:
                self._changed.clear()
                await self._changed.wait()
            else:
                self._active[label] += 1
                return self._epoch

    def leave(self, label: str, epoch: int, pause: float | None, *, succeeded: bool) -> None:
        if pause is not None:
            self._resume_at = max(self._resume_at, asyncio.get_running_loop().time() + pause)
            # Requests that set out together fail together: that is one signal, not many.
            if epoch == self._epoch:
                self._epoch += 1
                self._window = max(1.0, min(self._window, self._active.total()) / 2)
        elif succeeded:
            self._window += 1 / self._window
        self._active[label] -= 1
        self._changed.set()
