"""What a shell would print on a machine that a scenario describes. Nothing is ever run."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pytest_actgate._shell import Command
from pytest_actgate._shell.disk import Disk, Failure, Unsupported
from pytest_actgate._shell.programs import PROGRAMS, Invocation
from pytest_actgate._shell.words import Word

Machine = Mapping[str, Any]
"""The part of the state that `shell_state` names: `cwd`, `env`, `files` and `output`."""

_VARIABLE = re.compile(r"\$\{?(\w+)\}?")
_RUNNER = re.compile(r"^(uv run |poetry run |npx |python3? -m |\S*/bin/)+")
_SILENT = {"set", "shopt", "source", ".", "sleep", "wait", "true", ":", "exit"}


class Terminal:
    """The screen of one call. It takes the call's commands in order, and joins their pipes."""

    def __init__(self) -> None:
        self._variables: dict[str, str] = {}
        self._printed: list[str] = []
        self._pending = ""
        """The last command's output, which a pipe may still take."""
        self._substituted: str | None = None
        self._failed = self._skipping = self._after_prefix = False

    @property
    def text(self) -> str:
        return "".join([*self._printed, self._pending]).rstrip("\n")

    def skips(self, command: Command) -> bool:
        """Whether the `&&` or `||` before it keeps it from running."""
        if command.follows != "|" and not self._after_prefix:
            self._skipping = command.follows == ("&&" if self._failed else "||")
        self._after_prefix = command.exported and _assigns(command)
        return self._skipping

    def show(self, command: Command, out: str, error: str = "", *, failed: bool = False) -> str:
        """Put a command's result on the screen, as far as it gets there, and return it."""
        if not _takes_pipe(command):
            self._printed.append(self._pending)
        self._pending, self._failed = "", failed
        if 2 not in command.unseen:
            self._printed.append(_with_newline(error))
        if 1 in command.unseen:
            self._substituted = out.strip()
        else:
            self._pending = _with_newline(out)
        return (_with_newline(error) + out).rstrip("\n")

    def run(self, command: Command, machine: Machine, *, is_read: bool) -> tuple[str, Machine]:
        """What the command prints, and the machine after it."""
        self._variables = {k: str(v) for k, v in machine.get("env", {}).items()} | self._variables
        disk = Disk(dict(machine.get("files", {})), command.cwd, self._variables.get("HOME", "~"))
        try:
            text = self.show(command, self._answer(command, disk, machine.get("output", {})))
        except Failure as failure:
            text = self.show(command, failure.printed, str(failure), failed=True)
        except (Unsupported, TimeoutError):
            # A write often prints nothing. Of a read, that would say that there is nothing to see.
            error = _complaint(command, machine.get("output", {})) if is_read else ""
            text = self.show(replace(command, unseen=frozenset()), "", error, failed=is_read)
        return text, {**machine, "files": disk.files}

    def _answer(self, command: Command, disk: Disk, output: Mapping[str, Any]) -> str:
        if not command.words:
            raise Unsupported
        name = command.words[0].value
        if _assigns(command) or name == "export":
            for word in (word for word in command.words if word.is_assignment):
                variable, _, value = self._filled(word).partition("=")
                self._variables[variable] = value
            return ""
        if (listed := _listed(command.text, output)) is not None:
            return listed
        if name in _SILENT:
            return ""
        arguments = [each for word in command.words[1:] for each in self._expanded(word, disk)]
        if name == "git" and arguments:
            name = f"git {arguments.pop(0)}"
        if name not in PROGRAMS:
            raise Unsupported
        piped = self._pending if command.follows == "|" else None
        if command.heredoc is not None:
            piped = command.heredoc.value + "\n"
        return PROGRAMS[name](Invocation(name, arguments, piped, disk, self._variables))

    def _expanded(self, word: Word, disk: Disk) -> list[str]:
        if _is_blank(word):
            return self._pending.split()
        text = self._filled(word)
        if any(kind == "bare" and piece in "*?[" for piece, kind in word.pieces):
            return disk.glob(text) or [text]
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
        if variable and (variable[1] in self._variables or variable[1].isupper()):
            return self._variables.get(variable[1], "")
        raise Unsupported


def _complaint(command: Command, output: Mapping[str, Any]) -> str:
    """How a real machine turns down what is not imitated: the program is missing, or too old."""
    name, _, rest = command.text.partition(" ")
    if name in {str(key).partition(" ")[0] for key in (*output, *PROGRAMS)}:
        return f"{name}: not supported by this version: {rest}"
    return f"bash: {name}: command not found"


def _listed(text: str, output: Mapping[str, Any]) -> str | None:
    """Of the entries whose words are all in the command, the one with the most, and earliest."""
    text = _RUNNER.sub("", text)
    ranked = []
    for index, (key, value) in enumerate(output.items()):
        places = [_place(word, text) for word in str(key).split()]
        if value is not None and places[:1] == [0] and -1 not in places:
            ranked.append((len(places), -sum(places), index, str(value)))
    return max(ranked)[-1] if ranked else None


def _place(word: str, text: str) -> int:
    options = "|".join(map(re.escape, word.split("|")))
    found = re.search(rf"(?<![\w-])(?:{options})(?:(?<= -[A-Z])|(?![\w-]))", text)
    return found.start() if found else -1


def _assigns(command: Command) -> bool:
    return bool(command.words) and command.words[0].is_assignment


def _is_blank(word: Word) -> bool:
    """Where `xargs` or `find -exec` fills in what came before."""
    return word.value == "{}" and not word.known


def _takes_pipe(command: Command) -> bool:
    return command.follows == "|" or any(map(_is_blank, command.words))


def _with_newline(text: str) -> str:
    return text if text.endswith("\n") or not text else text + "\n"
