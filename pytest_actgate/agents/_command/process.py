"""Running a command so that nothing it started outlives it, and reading its reply."""

from __future__ import annotations

import asyncio
import contextlib
import os
import re
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import psutil

from pytest_actgate._core.errors import InputError
from pytest_actgate._core.text import without_secrets

_MAX_REPLY = 1_000_000
_STDERR_SHOWN = 2000
_POLL = 0.02
_POLLS_PER_CENSUS = 25


async def run_process(
    argv: Sequence[str],
    cwd: Path,
    env: Mapping[str, str],
    folder: Path,
    is_over: Callable[[], bool],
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
        while process.poll() is None and not is_over():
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


def child_environment() -> dict[str, str]:
    environment = dict(os.environ)
    environment.pop("PYTEST_CURRENT_TEST", None)  # It names a case, which gives the answer away.
    direct = environment.get("no_proxy") or environment.get("NO_PROXY")
    if direct != "*":
        direct = f"{direct},127.0.0.1" if direct else "127.0.0.1"
    return environment | {"no_proxy": direct, "NO_PROXY": direct}


def read_reply(folder: Path, status: int) -> str:
    """Its errors go on from "the command NAME"."""
    stdout = folder / "stdout"
    if status:
        raise InputError(
            f"exited with status {status}" if status > 0 else f"was ended by signal {-status}"
        )
    if stdout.stat().st_size > _MAX_REPLY:
        raise InputError("printed over 1 MB; print only the reply, and log to standard error")
    text = stdout.read_text(encoding="utf-8-sig", errors="surrogateescape")
    if re.search("[\0\udc80-\udcff]", text):
        raise InputError("printed something that is not UTF-8 text")
    return text.strip()


def last_output(folder: Path) -> str:
    for stream in ("stderr", "stdout"):
        with (folder / stream).open("rb") as file:
            # More than is shown, so that the cut cannot leave half of a key unmasked.
            file.seek(max(file.seek(0, os.SEEK_END) - 10 * _STDERR_SHOWN, 0))
            if text := without_secrets(file.read().decode("utf-8", "replace")).strip():
                return f"\nits {stream} ends:\n{text[-_STDERR_SHOWN:]}"
    return ""
