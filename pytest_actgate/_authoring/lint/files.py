"""From the paths on the command line to the suites that lint checks."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from pytest_actgate._core.case import Case
from pytest_actgate._core.errors import InputError, short_path
from pytest_actgate._core.scenario_files import PATTERNS, scenario_files_by_folder
from pytest_actgate._core.text import count
from pytest_actgate._scenario.loader import load_file

# As in pytest. An installed copy of this package holds scenario files too.
_UNVISITED = (".*", "build", "dist", "node_modules", "venv", "site-packages", "__pycache__")


def read_suites(paths: Sequence[Path]) -> dict[str, list[Case]]:
    """The user's cases, and apart from them each included suite, which would dilute their leaks."""
    files: dict[str, Path] = {}
    for path in paths:
        found = list(_files_below(path)) if os.path.isdir(path) else [path]
        if not found:
            raise InputError("holds no *.gate.yaml, *.gate.yml or *.gate.json file", path)
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    loaded = [load_file(file) for file in files.values()]
    own = [case for file in loaded for case in file.cases]
    sources = list(dict.fromkeys(case.path for case in own))
    name = short_path(sources[0]) if len(sources) == 1 else count(len(sources), "file")
    suites = {name: own} if own else {}
    for suite, path in dict.fromkeys(pair for file in loaded for pair in file.includes):
        if os.path.realpath(path) not in files:
            suites.setdefault(f"bundled suite {suite}", []).extend(load_file(path).cases)
    return suites


def _files_below(root: Path) -> Iterator[Path]:
    for files in scenario_files_by_folder(root, PATTERNS, _UNVISITED, _refuse):
        # A name with a leading dot is an editor's lock or a resource fork.
        yield from (file for file in files if not file.name.startswith("."))


def _refuse(error: OSError) -> None:
    raise InputError(f"cannot be read: {error.strerror}", error.filename)
