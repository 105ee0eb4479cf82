"""Whether a run holds only part of the suite."""

from __future__ import annotations

import fnmatch
import itertools
import os
from collections.abc import Collection
from pathlib import Path

import pytest

# Enough for any suite, and a bound on the time spent in a monorepo.
_MOST_FOLDERS = 5000


def has_other_files(config: pytest.Config, collected: Collection[Path]) -> bool:
    """Whether a plain `pytest` would collect scenario files that this run leaves out."""
    narrowed = any(config.getoption(name, None) for name in ("lf", "ignore", "ignore_glob"))
    if not narrowed and config.args_source != pytest.Config.ArgsSource.ARGS:
        return False
    patterns, unvisited = config.getini("actgate_files"), config.getini("norecursedirs")
    for root in config.getini("testpaths") or ["."]:
        for folder, inner, names in itertools.islice(
            os.walk(config.rootpath / root), _MOST_FOLDERS
        ):
            if "pyvenv.cfg" in names:
                inner.clear()
            inner[:] = [name for name in inner if not _matches(name, unvisited)]
            if any(_matches(n, patterns) and Path(folder, n) not in collected for n in names):
                return True
    return False


def _matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatch.fnmatch(name, pattern) for pattern in patterns)
