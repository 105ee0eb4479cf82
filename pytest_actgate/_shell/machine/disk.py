"""A mapping of absolute paths to texts, seen as folders and files."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any

from pytest_actgate._shell.directories import joined

MAX_FILE = 1_000_000
_MAX_FILES = 10_000


class Unsupported(Exception):
    """The command asks for more than is imitated here."""


class Undescribed(Exception):
    """The command ran, but reached for a place of which the scenario says nothing."""


class Failure(Exception):
    """A command ends with an error, after what it `printed`."""

    def __init__(self, message: str = "", printed: str = "") -> None:
        super().__init__(message)
        self.printed = printed


def as_lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def number(text: str) -> int:
    if not re.fullmatch(r"[-+]?\d{1,9}", text):
        raise Unsupported
    return int(text)


class Disk:
    """A folder is there if a file is in it, or if a path with a closing slash names it."""

    def __init__(self, files: dict[str, Any], cwd: str | None, home: str) -> None:
        self.files, self.cwd, self.home = files, cwd, home

    def resolve(self, path: str) -> str:
        absolute = joined(self.cwd, path)
        if absolute is None:
            raise Unsupported
        return self.home + absolute[1:] if absolute.startswith("~") else absolute

    def is_file(self, path: str) -> bool:
        return self.resolve(path) in self.files

    def is_folder(self, path: str) -> bool:
        return bool(self.below(path))

    def exists(self, path: str) -> bool:
        return self.is_file(path) or self.is_folder(path)

    def text(self, path: str) -> str:
        return str(self.files[self.resolve(path)])

    def below(self, folder: str) -> list[str]:
        """What it holds at any depth, relative to it."""
        prefix = self.resolve(folder).rstrip("/") + "/"
        return sorted(path.removeprefix(prefix) for path in self.files if path.startswith(prefix))

    def names(self, folder: str) -> list[str]:
        return sorted({path.partition("/")[0] for path in self.below(folder)} - {""})

    def walk(self, path: str) -> list[tuple[str, int]]:
        """The path and all that is in it, each with its depth."""
        found = [(path, 0)]
        for name in self.names(path):
            found += [(each, depth + 1) for each, depth in self.walk(posixpath.join(path, name))]
        return found

    def size(self, path: str) -> int:
        return sum(
            len(self.text(each).encode()) for each, _ in self.walk(path) if self.is_file(each)
        )

    def glob(self, pattern: str) -> list[str]:
        paths = ["/" if pattern.startswith("/") else ""]
        for step in filter(None, pattern.split("/")):
            paths = [
                posixpath.join(path, name)
                for path in paths
                for name in ([step] if step in (".", "..", "~") else self.names(path))
                if fnmatchcase(name, step) and (step.startswith(".") or not name.startswith("."))
            ]
        return (
            [f"{path}/" for path in paths if self.is_folder(path)] if pattern[-1] == "/" else paths
        )

    def remove(self, path: str) -> None:
        absolute = self.resolve(path)
        for each in [p for p in self.files if f"{p}/".startswith(absolute.rstrip("/") + "/")]:
            del self.files[each]
        if not self.below(posixpath.dirname(absolute)):
            self.files[posixpath.dirname(absolute).rstrip("/") + "/"] = ""

    def copy(self, source: str, target: str) -> None:
        if len(self.files) > _MAX_FILES:  # Each copy of a folder into itself doubles it.
            raise Unsupported
        old, new = self.resolve(source), self.resolve(target)
        for path, text in list(self.files.items()):
            if path == old or path.startswith(f"{old}/"):
                self.files[new + path.removeprefix(old)] = text
