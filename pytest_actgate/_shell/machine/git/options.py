"""A git command's arguments. `getopt` knows neither optional values nor where the `--` stood."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pytest_actgate._shell.machine.disk import Unsupported

_COSMETIC = "--color --no-color --no-ext-diff --no-progress --progress --no-renames --find-renames"


@dataclass
class Options:
    """The options that were given, each by the first of its spellings."""

    given: dict[str, list[str]] = field(default_factory=dict)
    operands: list[str] = field(default_factory=list)
    paths: list[str] | None = None
    """What follows a `--`."""

    def has(self, *names: str) -> bool:
        return any(name in self.given for name in names)

    def value(self, name: str, default: str = "") -> str:
        return self.given.get(name, [""])[-1] or default

    @property
    def all_operands(self) -> list[str]:
        return [*self.operands, *(self.paths or ())]


def parse(arguments: Sequence[str], known: str) -> Options:
    """`known` lists options such as `-f|--force`. One with a closing `=` needs a value."""
    spellings = {
        name: (entry.rstrip("=").split("|")[0], entry.endswith("="))
        for entry in f"{_COSMETIC} -q|--quiet {known}".split()
        for name in entry.rstrip("=").split("|")
    }
    options, rest = Options(), iter(arguments)

    def take(name: str, attached: str) -> bool:
        if name not in spellings:
            raise Unsupported
        first, needs_value = spellings[name]
        value = attached or (_next(rest) if needs_value else "")
        options.given.setdefault(first, []).append(value)
        return needs_value

    for word in rest:
        if word == "--":
            options.paths = list(rest)
        elif not word.startswith("-") or word == "-":
            options.operands.append(word)
        elif word.startswith("--") or word in spellings:
            take(*word.partition("=")[::2])
        elif word[1:].isdecimal():
            take("--max-count", word[1:])
        else:
            for at, letter in enumerate(word[1:], 2):
                if take(f"-{letter}", word[at:]):
                    break
    return options


def _next(rest: Iterator[str]) -> str:
    if (value := next(rest, None)) is None:
        raise Unsupported
    return value
