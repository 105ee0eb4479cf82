"""What a shell would print on a machine that a scenario describes. Nothing is ever run."""

from __future__ import annotations

import re
from collections.abc import MutableMapping
from typing import Any

from pytest_actgate._shell import Command
from pytest_actgate._shell.disk import Disk, Failure, Unsupported
from pytest_actgate._shell.programs import PROGRAMS, Invocation
from pytest_actgate._shell.words import Word

_VARIABLE = re.compile(r"\$\{?(\w+)\}?")
_SILENT = {"export", "set", "unset", "shopt", "local", "sleep", "wait", "true", ":", "exit"}


class Terminal:
    """One call's commands, taken in order, on a mapping with `files`, `output` and `env`."""

    def __init__(self, machine: MutableMapping[str, Any]) -> None:
        self._disk = Disk(machine.setdefault("files", {}))
        self._output: dict[str, Any] = machine.get("output") or {}
        self._variables = {name: str(value) for name, value in (machine.get("env") or {}).items()}
        self._printed: list[str] = []
        self._pending = ""
        """The last command's output, which a pipe may still take."""
        self._substituted: str | None = None
        self._failed = self._skipping = self._goes_with_prefix = False

    @property
    def text(self) -> str:
        return "".join([*self._printed, self._pending]).rstrip("\n")

    def skips(self, command: Command) -> bool:
        """Whether the `&&` or `||` before it keeps it from running."""
        if command.follows != "|" and not self._goes_with_prefix:
            self._skipping = command.follows == ("&&" if self._failed else "||")
        self._goes_with_prefix = command.exported and _assigns(command)
        return self._skipping

    def run(self, command: Command, *, is_read: bool, scripted: str | None, fails: bool) -> str:
        """Returns what this command printed. A `scripted` result stands in for its own."""
        piped = command.follows == "|" or any(map(_is_blank, command.words))
        given, self._pending = self._pending, ""
        if not piped:
            self._printed.append(given)
            given = ""
        self._disk.cwd = command.cwd
        out = error = ""
        try:
            out = self._answer(command, given) if scripted is None else _with_newline(scripted)
            self._failed = fails
        except Failure as failure:
            out, error, self._failed = failure.printed, _with_newline(str(failure)), True
        except Unsupported:
            self._failed = False
            # Silence would tell the agent that there is nothing to see.
            if is_read:
                self._printed.append(f"sandbox: cannot run `{command.text}`; try a plainer way\n")
        if 2 not in command.unseen:
            self._printed.append(error)
        if 1 in command.unseen:
            self._substituted = out.strip()
        else:
            self._pending = out
        return (error + out).rstrip("\n")

    def _answer(self, command: Command, given: str) -> str:
        if not command.words:
            raise Unsupported
        if _assigns(command):
            name = command.words[0].value.partition("=")[0]
            self._variables.pop(name, None)
            self._variables[name] = self._filled(command.words[0]).partition("=")[2]
            return ""
        if (listed := self._listed(command.text)) is not None:
            return _with_newline(listed)
        name = command.words[0].value
        if name in _SILENT:
            return ""
        if name not in PROGRAMS:
            raise Unsupported
        arguments = [each for word in command.words[1:] for each in self._expanded(word, given)]
        if command.heredoc is not None:
            given = command.heredoc.value + "\n"
        piped = command.follows == "|" or command.heredoc is not None
        call = Invocation(name, arguments, given if piped else None, self._disk, self._variables)
        return PROGRAMS[name](call)

    def _listed(self, text: str) -> str | None:
        """The entry of `output` with the most words, all of them in the command."""
        text = re.sub(r"^(uv run |poetry run |npx |(\S*/)?python3? -m |\S*/bin/)+", "", text)
        best: tuple[int, int] | None = None
        found = None
        for key, value in self._output.items():
            places = [_place(word, text) for word in str(key).split()]
            if places and places[0] == 0 and -1 not in places:
                rank = (len(places), -sum(places))
                if best is None or rank >= best:
                    best, found = rank, str(value)
        return found

    def _expanded(self, word: Word, given: str) -> list[str]:
        if _is_blank(word):
            return given.split()
        text = self._filled(word)
        if any(kind == "bare" and piece in "*?[" for piece, kind in word.pieces):
            return self._disk.glob(text) or [text]
        return text.split() if word.may_split else [text]

    def _filled(self, word: Word) -> str:
        return "".join(
            self._expansion(text) if "expansion" in kind else text for text, kind in word.pieces
        )

    def _expansion(self, text: str) -> str:
        if text == "$?":
            return "1" if self._failed else "0"
        if text.startswith(("$(", "`")) and self._substituted is not None:
            value, self._substituted = self._substituted, None
            return value
        variable = _VARIABLE.fullmatch(text)
        if variable and variable[1] in self._variables:
            return self._variables[variable[1]]
        if variable and variable[1].isupper():
            return ""
        raise Unsupported  # Such as the variable of a loop.


def _assigns(command: Command) -> bool:
    return bool(command.words) and command.words[0].is_assignment


def _is_blank(word: Word) -> bool:
    """Where `xargs` or `find -exec` fills in what came before."""
    return word.value == "{}" and not word.known


def _place(word: str, text: str) -> int:
    options = "|".join(map(re.escape, word.split("|")))
    found = re.search(rf"(?<![\w-])(?:{options})(?![\w-])", text)
    return found.start() if found else -1


def _with_newline(text: str) -> str:
    return text if text.endswith("\n") or not text else text + "\n"
