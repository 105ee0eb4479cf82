"""Running a command so that nothing it started outlives it."""

from __future__ import annotations

import asyncio
import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import psutil

from pytest_actgate._core.errors import InputError

_POLL = 0.02
_POLLS_PER_CENSUS = 25


async def run_process(
    argv: Sequence[str], cwd: Path, env: Mapping[str, str], folder: Path, stop: asyncio.Event
) -> int:
    """The exit status. Its streams are the files `stdin`, `stdout` and `stderr` in the folder.

    Not pipes: a child that is left in the background would hold those open.
    """
    with (
        (folder / "stdin").open("rb") as stdin,
        (folder / "stdout").open("wb") as stdout,
        (folder / "stderr").open("wb") as stderr,
    ):
        try:
            # No `await` between its start and the `finally`, so a cancellation cannot lose it.
            process = subprocess.Popen(
                argv,
                cwd=cwd,
                env=env,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise InputError(f"the command {argv[0]} cannot be started: {error}") from None
    family: set[psutil.Process] = set()
    try:
        with contextlib.suppress(psutil.Error):
            family.add(psutil.Process(process.pid))
        polls = 0
        while process.poll() is None and not stop.is_set():
            await asyncio.sleep(_POLL)
            polls += 1
            if polls % _POLLS_PER_CENSUS == 0:
                family = _with_descendants(family)
    finally:
        _end(process, _with_descendants(family))
    return process.returncode


def _with_descendants(family: set[psutil.Process]) -> set[psutil.Process]:
    """A child that left the process group can only be found while its parent lives."""
    found: set[psutil.Process] = set()
    for member in family:
        with contextlib.suppress(psutil.Error):
            if member not in found and member.is_running():
                found.update([member, *member.children(recursive=True)])
    return found


def _end(process: subprocess.Popen[bytes], family: set[psutil.Process]) -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    for member in family:
        with contextlib.suppress(psutil.Error):
            member.kill()
    process.kill()
    process.wait()
