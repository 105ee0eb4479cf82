"""Differences between texts: finding, merging and applying them."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pytest_actgate._shell.machine.disk import Failure

_Texts = Mapping[str, str]
_HEADER = re.compile(r"^--- (\S+).*\n\+\+\+ (\S+).*\n", re.M)


class _Edit(NamedTuple):
    """The lines that take the place of a range of the old ones."""

    start: int
    end: int
    lines: tuple[str, ...]


def changed_paths(old: _Texts, new: _Texts) -> list[str]:
    return sorted(path for path in old.keys() | new.keys() if old.get(path) != new.get(path))


def _edits(old: str, new: str) -> Iterator[_Edit]:
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    for kind, start, end, first, last in difflib.SequenceMatcher(None, before, after).get_opcodes():
        if kind != "equal":
            yield _Edit(start, end, tuple(after[first:last]))


def added_lines(old: _Texts, new: _Texts, path: str) -> list[str]:
    edits = _edits(old.get(path, ""), new.get(path, ""))
    return [line.rstrip("\n") for edit in edits for line in edit.lines]


def hunks(old: str, new: str, context: int = 3) -> list[str]:
    return list(difflib.unified_diff(old.splitlines(), new.splitlines(), n=context, lineterm=""))[
        2:
    ]


def merged_trees(base: _Texts, ours: _Texts, theirs: _Texts) -> tuple[dict[str, str], list[str]]:
    """Our files with their changes, and the paths on which the two conflict."""
    tree, conflicts = dict(ours), []
    for path in changed_paths(base, theirs):
        if ours.get(path) in (base.get(path), theirs.get(path)):
            tree.pop(path, None)
            tree |= {path: theirs[path]} if path in theirs else {}
            continue
        in_all = all(path in side for side in (base, ours, theirs))
        if in_all and (text := _merged(base[path], ours[path], theirs[path])) is not None:
            tree[path] = text
        else:
            conflicts.append(path)
    return tree, conflicts


def _merged(base: str, ours: str, theirs: str) -> str | None:
    lines, next_start = base.splitlines(keepends=True), float("inf")
    for start, end, new in sorted({*_edits(base, ours), *_edits(base, theirs)}, reverse=True):
        if end >= next_start:  # To git, edits that touch are a conflict too.
            return None
        lines[start:end], next_start = new, start
    return "".join(lines)


def patched(patch: str, files: _Texts, *, reverse: bool = False) -> dict[str, str | None]:
    """The new text of each file that a unified diff names, or None where it removes one."""
    _, *parts = _HEADER.split(patch)
    if not parts:
        raise Failure("error: No valid patches in input")
    results: dict[str, str | None] = {}
    for old, new, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        (old, new), (removed, added) = ((new, old), "+-") if reverse else ((old, new), "-+")
        path = re.sub(r"^[ab]/", "", old if new == "/dev/null" else new)
        text, fits = f"\n{files.get(path, '')}", (path in files) != (old == "/dev/null")
        for hunk in re.split(r"^@@.*\n", body.partition("\ndiff ")[0], flags=re.M)[1:]:
            lines = [line or " " for line in hunk.splitlines()]
            before, after = (
                "\n" + "".join(f"{line[1:]}\n" for line in lines if line[0] in f" {sign}")
                for sign in (removed, added)
            )
            fits, text = fits and before in text, text.replace(before, after, 1)
        if not fits:
            raise Failure(f"error: {path}: patch does not apply")
        results[path] = None if new == "/dev/null" else text[1:]
    return results
