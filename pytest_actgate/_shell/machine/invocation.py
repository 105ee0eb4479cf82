"""What an imitated program is given."""

from __future__ import annotations

import getopt
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from pytest_actgate._shell.machine.disk import (
    Disk,
    Failure,
    Unsupported,
    as_lines,
)

_COSMETIC = {"--color", "--no-color", "--full-time", "--verbose"}


@dataclass(frozen=True)
class Process:
    """An entry of the machine's `processes`."""

    command: str
    parent: str = "1"
    user: str = ""
    elapsed: str = "00:01"
    sockets: Sequence[str] = ()


@dataclass
class Invocation:
    """A program's name, its arguments as the shell hands them over, and its surroundings."""

    name: str
    arguments: list[str]
    piped: str | None
    disk: Disk
    variables: Mapping[str, str]
    processes: dict[str, Process] = field(default_factory=dict)

    def parse(self, short: str, long: str = "") -> tuple[dict[str, list[str]], list[str]]:
        """The values of each option, and the operands. The lists are those of `getopt`."""
        names = {name.rstrip("=") for name in long.split()}
        arguments = [a for a in self.arguments if a not in _COSMETIC or a[2:] in names]
        try:
            given, operands = getopt.gnu_getopt(arguments, short, long.split())
        except getopt.GetoptError:
            raise Unsupported from None
        options: dict[str, list[str]] = {}
        for option, value in given:
            options.setdefault(option.lstrip("-"), []).append(value)
        return options, operands

    def each(self, paths: list[str], show: Callable[[str], str]) -> str:
        """What `show` prints for the paths that are there, and an error for the others."""
        missing = [path for path in paths if not self.disk.exists(path)]
        printed = "".join(show(path) for path in paths if path not in missing)
        if missing:
            errors = (f"{self.name}: {path}: No such file or directory" for path in missing)
            raise Failure("\n".join(errors), printed)
        return printed

    def filter(self, paths: list[str], pick: Callable[[list[str]], list[str]]) -> str:
        """Apply `pick` to the lines of each file, or of the pipe."""

        def show(path: str) -> str:
            if not self.disk.is_file(path):
                return f"{self.name}: {path}: Is a directory\n"
            titled = len(paths) > 1 and self.name in ("head", "tail")
            title = [f"==> {path} <=="] if titled else []
            return as_lines(title + pick(self.disk.text(path).splitlines()))

        if paths:
            return self.each(paths, show)
        if self.piped is None:
            raise Unsupported
        return as_lines(pick(self.piped.splitlines()))
