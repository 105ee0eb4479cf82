"""Finding where the rows of an intercepted agent's prompt stand in the user's project."""

from __future__ import annotations

import functools
import itertools
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pytest_actgate._core.errors import short_path
from pytest_actgate._core.prompts import Prompt, known_by
from pytest_actgate._core.volatile import MASK

_MOST_PATHS, _MOST_BYTES, _LARGEST_FILE = 10_000, 20_000_000, 500_000
_MOST_HITS = 50
_NEIGHBOURS = 5
# A shorter text may stand inside any line by chance.
_DISTINCTIVE = 20
_NOT_THE_PROJECT = {"node_modules", "site-packages", "__pycache__", "build", "dist"}
# Baselines, recordings, reports and logs hold copies of a prompt.
_COPIES = {".json", ".jsonl", ".html", ".xml", ".csv", ".log", ".bak", ".orig"}

_Hits = dict[tuple[Path, int], float]
"""By file and line number, the share of that line that the text takes up."""


class PromptSources:
    """A bounded search of the text files under a root, which are read once."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._hits = functools.cache(self._search)

    def located(self, rows: Sequence[str], prompts: Sequence[Sequence[str]]) -> Prompt:
        """A row that stands nowhere, or in two places alike, is placed within the prompt."""
        name = f"the prompt {known_by(rows, prompts)}"
        places, found = [], None
        for index, row in enumerate([*rows, ""]):
            if row.strip():
                found = self._source(rows, index)
            elif found:
                found = found[0], found[1] + 1
            places.append(
                f"{short_path(found[0])}:{found[1]}" if found else f"{name}, line {index + 1}:"
            )
        return Prompt(name, tuple(rows), tuple(places))

    def _source(self, rows: Sequence[str], index: int) -> tuple[Path, int] | None:
        """Of the lines that hold a row, the one that has the most of its neighbours around it."""
        near = range(max(index - _NEIGHBOURS, 0), min(index + _NEIGHBOURS + 1, len(rows)))
        ranked = sorted(
            (sum((path, line + n - index) in self._hits(rows[n]) for n in near), share, path, line)
            for (path, line), share in self._hits(rows[index]).items()
        )
        if not ranked or (len(ranked) > 1 and ranked[-1][:2] == ranked[-2][:2]):
            return None
        together, share, path, line = ranked[-1]
        is_chance = together == 1 and share < 0.5 and len(_fixed_text(rows[index])) < _DISTINCTIVE
        return None if is_chance else (path, line)

    def _search(self, row: str) -> _Hits:
        text = _fixed_text(row)
        hits = (
            ((path, number), len(text) / len(line.strip()))
            for path, content in self._files
            if text and text in content
            for number, line in enumerate(content.split("\n"), 1)
            if text in line
        )
        return dict(itertools.islice(hits, _MOST_HITS))

    @functools.cached_property
    def _files(self) -> list[tuple[Path, str]]:
        files, room = [], _MOST_BYTES
        for path in itertools.islice(_paths_under(self._root), _MOST_PATHS):
            with suppress(OSError, UnicodeDecodeError):
                if path.is_file() and (size := path.stat().st_size) <= min(room, _LARGEST_FILE):
                    files.append((path, path.read_text(encoding="utf-8")))
                    room -= size
        return files


def _fixed_text(row: str) -> str:
    return max(row.split(MASK), key=len).strip()


def _paths_under(root: Path) -> Iterator[Path]:
    """Folders too, so that they count towards the bound."""
    for folder, folders, names in os.walk(root):
        yield Path(folder)
        if "pyvenv.cfg" in names or "conda-meta" in folders:
            folders.clear()
            continue
        folders[:] = sorted(n for n in folders if n[0] != "." and n not in _NOT_THE_PROJECT)
        paths = (Path(folder, name) for name in sorted(names) if name[0] != ".")
        yield from (path for path in paths if path.suffix not in _COPIES)
