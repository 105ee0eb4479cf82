"""A status line under pytest's own during a long wait. Only a terminal ever gets it."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable
from typing import Any

_PATIENCE = 1.5


class Progress:
    """Redraws the status line from a thread, and clears it before pytest writes."""

    def __init__(self, writer: Any, status: Callable[[], str]) -> None:
        # A copy made between tests, when pytest's capture has let go of the terminal.
        self._terminal = os.dup(1)
        self._writer, self._status = writer, status
        self._lock, self._done = threading.Lock(), threading.Event()
        self._quiet_since, self._shown = time.monotonic(), False
        self._thread = threading.Thread(target=self._watch, name="actgate-progress", daemon=True)
        self._thread.start()

    @staticmethod
    def is_wanted() -> bool:
        return os.isatty(1) and not os.environ.get("CI") and os.environ.get("TERM") != "dumb"

    def _watch(self) -> None:
        while not self._done.wait(0.25):
            with self._lock:
                if time.monotonic() - self._quiet_since > _PATIENCE and (text := self._status()):
                    width = self._writer.fullwidth
                    column = self._writer.width_of_current_line % width + 1
                    line = f"\r\n\x1b[K{text[: width - 1]}\x1b[A\x1b[{column}G"
                    os.write(self._terminal, line.encode())
                    self._shown = True

    def clear(self) -> None:
        """Call it before pytest writes."""
        with self._lock:
            self._quiet_since = time.monotonic()
            if self._shown:
                os.write(self._terminal, b"\x1b[J")
                self._shown = False

    def close(self) -> None:
        self._done.set()
        self._thread.join()
        self.clear()
        os.close(self._terminal)
