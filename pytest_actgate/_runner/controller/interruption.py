"""What a run that is cut short leaves behind: its own results, and never an earlier run's."""

from __future__ import annotations

import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn


def discard_report(path: Path) -> None:
    """A link stays a link, and /dev/stdout may lead to a log that is not ours."""
    if not path.is_relative_to("/dev") and not path.is_relative_to("/proc") and path.is_file():
        with suppress(OSError):  # Writing the new one will say what is wrong.
            os.unlink(os.path.realpath(path))


def interrupt_on_sigterm() -> Callable[[], object]:
    """CI cancels a job with SIGTERM. Returns what undoes this."""
    is_free = signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
    if not is_free or threading.current_thread() is not threading.main_thread():
        return lambda: None
    owner = os.getpid()

    def interrupt(number: int, frame: object) -> NoReturn:
        __tracebackhide__ = True
        signal.signal(number, signal.SIG_DFL)  # A second one ends the process at once.
        if os.getpid() != owner:  # A test's forked child, which inherited the handler.
            signal.raise_signal(number)
        raise KeyboardInterrupt("SIGTERM")

    def undo() -> None:
        if signal.getsignal(signal.SIGTERM) is interrupt:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)

    signal.signal(signal.SIGTERM, interrupt)
    return undo
