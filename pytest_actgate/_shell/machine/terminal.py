"""What a shell would print on a machine that a scenario describes. Nothing is ever run."""

from __future__ import annotations

import copy
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, NoReturn

from pytest_actgate._shell import Command, split_commands, writes_file
from pytest_actgate._shell.directories import joined
from pytest_actgate._shell.machine import git
from pytest_actgate._shell.machine.disk import Disk, Failure, Undescribed, Unsupported
from pytest_actgate._shell.machine.flow import Flow
from pytest_actgate._shell.machine.invocation import Invocation
from pytest_actgate._shell.machine.programs import PROCESS_PROGRAMS, PROGRAMS
from pytest_actgate._shell.machine.start import Machine
from pytest_actgate._shell.words import Word

_VARIABLE = re.compile(r"\$\{?(\w+)\}?")
_RUNNER = re.compile(r"^(uv run |poetry run |npx |python3? -m |\S*/bin/)+")
_SILENT = {"set", "shopt", "sleep", "wait", "true", ":", "exit"}


class Ran(NamedTuple):
    """What a command printed, and the machine after it."""

    text: str
    machine: Machine
    imitated: bool
    """All that it does is known. Of one that `output` answers, it is not."""


class Terminal:
    """The screen of one call. It takes the call's commands in order, and joins their pipes."""

    def __init__(self, variables: dict[str, str] | None = None) -> None:
        self.flow = Flow()
        self._variables = {} if variables is None else variables
        self._printed: list[str] = []
        self._pending = ""
        """The last command's output, which a pipe may still take."""
        self._substitutions: dict[str, Terminal] = {}
        self._outer = self
        self._really_in: dict[str | None, str | None] = {}
        """Where commands run, if their `cwd` is the target of a `cd` that failed, or is unknown."""

    @property
    def text(self) -> str:
        return "".join([*self._printed, self._pending]).rstrip("\n")

    def of(self, command: Command) -> Terminal:
        """A substitution has a screen of its own, which becomes its value."""
        if command.substitution is None:
            return self
        if command.substitution not in self._substitutions:
            inner = self._substitutions[command.substitution] = Terminal(self._variables)
            inner._substitutions, inner._outer = self._substitutions, self
        return self._substitutions[command.substitution]

    def show(self, command: Command, out: str, error: str = "", *, failed: bool = False) -> str:
        """Put a command's result on the screen, as far as it gets there, and return it."""
        if not _takes_pipe(command):
            self._printed.append(self._pending)
        if failed or not writes_file(command.text):  # A redirection keeps its command's status.
            self.flow.end(failed=failed)
        if 2 not in command.unseen:
            self._outer._printed.append(_with_newline(error))
        self._pending = "" if 1 in command.unseen else _with_newline(out)
        return (_with_newline(error) + out).rstrip("\n")

    def run(self, command: Command, machine: Machine, *, is_read: bool) -> Ran:
        for name, value in machine["env"].items():
            self._variables.setdefault(name, str(value))
        if (listed := _listed(command.text, machine["output"])) is not None:
            return Ran(self.show(command, listed), machine, imitated=False)
        is_git = command.text.startswith("git ")
        repositories = copy.deepcopy(machine["git"]) if is_git else machine["git"]
        after = {**machine, "files": dict(machine["files"]), "git": repositories}
        after["processes"] = copy.copy(machine["processes"])
        try:
            return Ran(self.show(command, self._answer(command, after)), after, imitated=True)
        except Failure as failure:
            text = self.show(command, failure.printed, str(failure), failed=True)
            return Ran(text, after, imitated=True)
        except Undescribed:
            return Ran(self.show(command, ""), after, imitated=False)
        except (Unsupported, TimeoutError):
            error = _complaint(command, machine, is_read=is_read)
            self._outer.flow.in_doubt = self.flow.in_doubt = self.flow.in_doubt or bool(error)
            text = self.show(replace(command, unseen=frozenset()), "", error, failed=bool(error))
            return Ran(text, machine, imitated=False)

    def rehearse(self, command: Command, machine: Machine) -> Ran:
        """What it would do, with nothing shown."""
        return copy.deepcopy(self).run(command, machine, is_read=False)

    def _answer(self, command: Command, machine: Machine) -> str:
        if not command.words:
            raise Unsupported
        name = command.words[0].value
        if name == "[[" and not re.search(r"&&|\|\||[<>]", command.text):
            words = split_commands(command.text[1:-1])[-1].words
            name, command = "[", replace(command, words=words)
        if command.assigns or name == "export":
            self._assign(command)
        if name in _SILENT:
            return ""
        cwd = self._really_in.get(command.cwd, command.cwd)
        if name in ("cd", "pushd", "popd"):
            self._really_in.pop(None, None)
        disk = Disk(machine["files"], cwd, self._variables.get("HOME", "~"))
        arguments = [each for word in command.words[1:] for each in self._expanded(word, disk)]
        if name == "cd" and arguments:
            self._follow(command, disk, arguments[-1])
        piped = self._pending if command.follows == "|" else None
        if command.heredoc is not None:
            piped = self._filled(command.heredoc) + "\n"
        call = Invocation(name, arguments, piped, disk, self._variables)
        if command.input_file is not None:
            call.piped = call.filter([self._filled(command.input_file)], list)
        if name == "git" and machine["git"]:
            return git.run(call, machine["git"])
        if name in PROCESS_PROGRAMS and machine["processes"] is not None:
            return PROCESS_PROGRAMS[name](replace(call, processes=machine["processes"]))
        if name not in PROGRAMS:
            raise Unsupported
        return PROGRAMS[name](call)

    def _follow(self, command: Command, disk: Disk, target: str) -> None:
        """The splitter takes every `cd` to succeed, and cannot tell the value of a variable."""
        is_told = all(word.known for word in command.words)
        expected = joined(command.cwd, target) if is_told else None
        if expected and disk.exists(target):
            self._really_in.pop(expected, None)
        elif target != "-":
            self._really_in[expected] = disk.resolve(target) if disk.exists(target) else disk.cwd

    def _assign(self, command: Command) -> NoReturn:
        for word in (word for word in command.words if word.is_assignment):
            variable, _, value = self._filled(word).partition("=")
            self._variables[variable] = value
        raise Unsupported  # It may change what a later program does, which is not imitated.

    def _expanded(self, word: Word, disk: Disk) -> list[str]:
        if _is_blank(word):
            if self.flow.in_doubt:
                raise Unsupported
            return self._pending.split()
        text = self._filled(word)
        if word.value.startswith("<(") and not word.known:
            path = f"/dev/fd/{len(disk.files)}"
            disk.files = disk.files | {path: f"{text}\n"}  # On a copy, so that it does not stay.
            return [path]
        if any(kind == "bare" and piece in "*?[" for piece, kind in word.pieces):
            return disk.glob(text) or [text]
        return text.split() if word.may_split else [text]

    def _filled(self, word: Word) -> str:
        return "".join(
            self._expansion(text) if "expansion" in kind else text for text, kind in word.pieces
        )

    def _expansion(self, text: str) -> str:
        if text == "$?":
            return "1" if self.flow.failed else "0"
        script = text[1:-1] if text.startswith("`") else text[2:-1]
        if text.startswith(("$(", "`", "<(")) and script in self._substitutions:
            if not (inner := self._substitutions.pop(script)).flow.in_doubt:
                return inner.text
        elif variable := _VARIABLE.fullmatch(text):
            is_unset = variable[1].isupper() and not self.flow.in_doubt
            if variable[1] in self._variables or is_unset:
                return self._variables.get(variable[1], "")
        raise Unsupported


def _complaint(command: Command, machine: Machine, *, is_read: bool) -> str:
    """How a real machine turns down what is not imitated: the program is missing, or too old.

    Of an unknown program, a write often prints nothing. A silent read would say that there is
    nothing to see.
    """
    name, _, rest = command.text.partition(" ")
    is_imitated = name in PROGRAMS or (name == "git" and bool(machine["git"]))
    is_imitated |= name in PROCESS_PROGRAMS and machine["processes"] is not None
    is_listed = name in {key.partition(" ")[0] for key in machine["output"]}
    if is_imitated or (is_read and is_listed):
        return f"{name}: not supported by this version: {rest}"
    is_builtin = command.assigns or name in ("export", "local")
    return f"bash: {name}: command not found" if is_read and not is_builtin else ""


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


def _is_blank(word: Word) -> bool:
    """Where `xargs` or `find -exec` fills in what came before."""
    return word.value == "{}" and not word.known


def _takes_pipe(command: Command) -> bool:
    return command.follows == "|" or any(map(_is_blank, command.words))


def _with_newline(text: str) -> str:
    return text if text.endswith("\n") or not text else text + "\n"
