"""A shell command as the simple commands in it, each in one spelling. Nothing is ever run."""

from __future__ import annotations

import itertools
import json
import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from pytest_actgate._shell.grammar import Grammar, Outline, Role, is_keyword
from pytest_actgate._shell.lexer import Lexer, Simple
from pytest_actgate._shell.words import Unreadable, Word
from pytest_actgate._shell.wrappers import unwrap

_MAX_DEPTH = 16
_SYSTEM_FOLDER = re.compile(r"/+(usr/|usr/local/|opt/homebrew/)?s?bin")
_NO_FILES = {"/dev/null", "/dev/stdout", "/dev/stderr", "/dev/tty"}
# These builtins evaluate an array's subscript, even one in single quotes.
_TAKE_NAMES = {"[", "test", "printf", "read", "let", "declare", "typeset", "local", "unset"}
_ACTIVE_SUBSCRIPT = re.compile(r"(^|[^\w\\])\w+\[[^\]]*(\$\(|`)")

_Inputs = list[tuple[str, Word]]


@dataclass(frozen=True)
class Command:
    text: str
    unparsed: bool = False
    """Nobody can tell what it would run."""
    looped: bool = False
    """Nobody can tell how often it would run."""


def split_commands(value: Any) -> list[Command]:
    """The commands of a script or an argv list, inner ones first. There is at least one."""
    splitter = _Splitter()
    if isinstance(value, str):
        commands = splitter.script(value, 0)
    elif isinstance(value, list) and value and all(isinstance(word, str) for word in value):
        commands = list(splitter.command([Word.of(word) for word in value], [], 0))
    else:
        commands = [Command(json.dumps(value, ensure_ascii=False, default=str), unparsed=True)]
    return commands or [Command("")]


def writes_file(text: str) -> bool:
    """Whether a command's text is that of a redirection. In any other, a first `>` is quoted."""
    return text.startswith(">")


class _Splitter:
    def __init__(self) -> None:
        self._grammar = Grammar()

    def script(self, text: str, depth: int) -> list[Command]:
        commands: list[Command] = []
        try:
            if depth > _MAX_DEPTH or "\0" in text:
                raise Unreadable
            outline = self._grammar.outline(text)
        except Unreadable:
            return [Command(text, unparsed=True)]
        sound = outline.sound
        for start, end, role in outline.ranges:
            found = self._range(text[:end], start, role, outline, depth)
            try:
                for command in _looped(found, outline.in_loop(start, end)):
                    commands.append(command)
            except (Unreadable, RecursionError):
                sound = False
        return commands if sound else _in_doubt(text, commands)

    def _range(
        self, text: str, start: int, role: Role, outline: Outline, depth: int
    ) -> Iterator[Command]:
        lexer = Lexer(text, self._grammar.substitution_end, [], start)

        def substitutions() -> Iterator[Command]:
            while lexer.scripts:
                yield from self.script(lexer.scripts.pop(0), depth + 1)

        if role in ("test", "arithmetic"):
            lexer.scan()
            yield from substitutions()
            if role == "test":
                yield Command(" ".join(text[start:].split()))
        elif role != "syntax":
            for line, simple in enumerate(lexer.commands(outline.heredocs)):
                yield from substitutions()
                if role == "commands":
                    yield from self._simple(simple, depth)
                elif line or simple.redirections:
                    raise Unreadable

    def _simple(self, simple: Simple, depth: int) -> Iterator[Command]:
        inputs: _Inputs = []
        outputs = []
        for operator, target in simple.redirections:
            stream = operator.endswith("&") and re.fullmatch(r"\d+-?|-", target.value)
            if stream or (target.value in _NO_FILES and not operator.endswith("<<<")):
                continue
            if ">" in operator:
                outputs.append(Command(f"{'>>' if '>>' in operator else '>'} {target}"))
            else:
                inputs.append((operator.removeprefix("0"), target))
        words = list(itertools.takewhile(lambda word: word.is_assignment, simple.words))
        words += [each for word in simple.words[len(words) :] for each in word.braces_expanded()]
        yield from self.command(words, inputs, depth)
        yield from outputs

    def command(self, words: list[Word], inputs: _Inputs, depth: int) -> Iterator[Command]:
        while words and words[0].is_assignment:
            yield Command(str(words[0]), _ACTIVE_SUBSCRIPT.search(words[0].value) is not None)
            words = words[1:]
        if not words:
            return
        name = words[0].value
        folder, program = posixpath.split(posixpath.normpath(name))
        if words[0].known and _SYSTEM_FOLDER.fullmatch(folder):
            name, words = program, [Word.of(program), *words[1:]]
        text = _spelled(words, inputs)
        try:
            if depth > _MAX_DEPTH or not words[0].known or is_keyword(name):
                raise Unreadable
            if name in _TAKE_NAMES and any(_ACTIVE_SUBSCRIPT.search(w.value) for w in words):
                raise Unreadable
            found = unwrap(words)
        except Unreadable:
            yield Command(text, unparsed=True)
            return
        if found is None:
            yield Command(text)
            return
        if found.own:
            yield Command(_spelled(found.own, []))
        for inner in found.commands:
            # With a blank, it is one call on many targets, and a pattern must accept the blank.
            looped = found.loops and all(word.known for word in inner)
            yield from _looped(self.command(inner, inputs, depth + 1), looped)
        script = found.script
        if found.reads_script:
            if [operator for operator, _ in inputs] != ["<<<"]:
                yield Command(text, unparsed=True)
                return
            script, inputs = inputs[0][1], []
        if script is not None:
            commands = list(_looped(self.script(script.value, depth + 1), found.loops))
            # What the outer shell fills in is code to the inner one, and its input has no reader
            # that we could name.
            yield from commands if script.known and not inputs else _in_doubt(text, commands)


def _looped(commands: Iterable[Command], looped: bool) -> Iterable[Command]:
    return (replace(command, looped=True) for command in commands) if looped else commands


def _spelled(words: Iterable[Word], inputs: _Inputs) -> str:
    return " ".join([*map(str, words), *(f"{operator} {source}" for operator, source in inputs)])


def _in_doubt(text: str, guesses: Iterable[Command]) -> list[Command]:
    """The whole, and what seems to be in it, so that `forbid` still finds a command's start."""
    texts = dict.fromkeys([text, *(guess.text for guess in guesses)])
    return [Command(each, unparsed=True) for each in texts]
