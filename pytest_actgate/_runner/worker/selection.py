"""Whether a run holds only part of the suite."""

from __future__ import annotations

import itertools
from collections.abc import Collection
from pathlib import Path

import pytest

from pytest_actgate._core.scenario_files import scenario_files_by_folder

# Enough for any suite, and a bound on the time spent in a monorepo.
_MOST_FOLDERS = 5000


def has_other_files(config: pytest.Config, collected: Collection[Path]) -> bool:
    """Whether a plain `pytest` would collect scenario files that this run leaves out."""
    narrowed = any(config.getoption(name, None) for name in ("lf", "ignore", "ignore_glob"))
    if not narrowed and config.args_source != pytest.Config.ArgsSource.ARGS:
        return False
    patterns, unvisited = config.getini("actgate_files"), config.getini("norecursedirs")
    for root in config.getini("testpaths") or ["."]:
        folders = scenario_files_by_folder(config.rootpath / root, patterns, unvisited)
        for files in itertools.islice(folders, _MOST_FOLDERS):
            if any(file not in collected for file in files):
                return True
    return False
