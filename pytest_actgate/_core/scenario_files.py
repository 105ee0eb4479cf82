"""Which files are scenario files. Every pytest run loads this, so it imports next to nothing."""

from __future__ import annotations

import fnmatch
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

PATTERNS = ("*.gate.yaml", "*.gate.yml", "*.gate.json")


def is_scenario_file(path: Path, patterns: Sequence[str] = PATTERNS) -> bool:
    """A pattern with a slash matches the end of the path; any other the name, in any case."""
    return path.suffix != ".py" and any(
        path.match(pattern)
        if "/" in pattern
        else fnmatch.fnmatch(path.name.lower(), pattern.lower())
        for pattern in patterns
    )


def scenario_files_by_folder(
    root: Path,
    patterns: Sequence[str],
    unvisited: Sequence[str],
    on_error: Callable[[OSError], None] | None = None,
) -> Iterator[list[Path]]:
    """For each folder below `root`, but for virtual environments and those named in `unvisited`."""
    for folder, inner, names in os.walk(root, onerror=on_error):
        inner[:] = sorted(name for name in inner if _is_visited(Path(folder, name), unvisited))
        paths = (Path(folder, name) for name in sorted(names))
        yield [path for path in paths if is_scenario_file(path, patterns)]


def _is_visited(folder: Path, unvisited: Sequence[str]) -> bool:
    if any(fnmatch.fnmatch(folder.name, pattern) for pattern in unvisited):
        return False
    return not any(os.path.exists(folder / mark) for mark in ("pyvenv.cfg", "conda-meta"))
