"""Checking where results will go before the work is done, and paid for."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from pytest_actgate._core.errors import InputError


def check_outputs(outputs: Mapping[str, Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Each can be written, and overwrites neither an input nor another. `outputs` is by flag."""
    taken = {os.path.realpath(path): "one of the files to read" for path in inputs if path}
    for flag, path in outputs.items():
        if path is None:
            continue
        if use := taken.get(os.path.realpath(path)):
            raise InputError(f"{flag} would overwrite {use}; choose another name", path)
        if obstacle := _obstacle(path.absolute()):
            raise InputError(f"cannot be written: {obstacle}", path)
        if not (path.is_char_device() or path.is_fifo()):  # /dev/stdout takes any number.
            taken[os.path.realpath(path)] = f"the file of {flag}"


def _obstacle(path: Path) -> str | None:
    if os.path.isdir(path):
        return "it is a folder"
    existing = next(each for each in (path, *path.parents) if os.path.exists(each))
    if existing != path and not existing.is_dir():
        return "it lies below a file"
    return None if os.access(existing, os.W_OK) else "permission denied"
