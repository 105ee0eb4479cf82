"""A shell command as the simple commands in it, each in one spelling. Nothing is ever run."""

from __future__ import annotations

import itertools
import json
import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from pytest_actgate._shell import variables
from pytest_actgate._shell.directories import Directories
from pytest_actgate._shell.grammar import ForLoop, Grammar, Outline, Role, is_keyword
from pytest_actgate._shell.lexer import Lexer, Simple
from pytest_actgate._shell.words import Unreadable, Word
from pytest_actgate._shell.wrappers import Unwrapped, unwrap

_MAX_DEPTH = 16
_MAX_ROUNDS = 100  # In one call. Further loops stay as they are written.
_SYSTEM_FOLDER = re.compile(r"/+(usr/|usr/local/|opt/homebrew/)?s?bin")
_NO_FILES = {"/dev/null", "/dev/stdout", "/dev/stderr", "/dev/tty"}
# These builtins evaluate an array's subscript, even one in single quotes.
_TAKE_NAMES = {"[", "test", "printf", "read", "let", "declare", "typeset", "local", "unset"}
_SUBSCRIPT = re.compile(r"(?:^|[^\w\\])\w++\[([^\]]*)")

_LINKS = {"|": "|", "|&": "|", "&&": "&&", "||": "||"}

_Inputs = list[tuple[str, Word]]


@dataclass(frozen=True)
class Command:
    """A simple command, an assignment, or a redirection to a file."""

    text: str
    unparsed: bool = False
    """Nobody can tell what it would run."""
    looped: bool = False
    """Nobody can tell how often it would run."""
    cwd: str | None = field(default=".", compare=False)
    """Where the earlier `cd`s of its script led, or None if nobody can tell."""
    words: tuple[Word, ...] = field(default=(), compare=False)
    """Of a redirection, its operator and file."""
    exported: bool = field(default=False, compare=False)
    """It is an assignment that a program gets."""
    follows: str = field(default="", compare=False)
    """The `|`, `&&` or `||` before it."""
    keywords: tuple[str, ...] = field(default=(), compare=False)
    """Those between it and the command before, such as `then`."""
    heredoc: Word | None = field(default=None, compare=False)
    input_file: Word | None = field(default=None, compare=False)
    unseen: frozenset[int] = field(default=frozenset(), compare=False)
    """Its streams, 1 or 2, that go to /dev/null."""
    substitution: str | None = field(default=None, compare=False)
    """The script of the innermost substitution that it stands in."""
    sent: tuple[str, ...] = field(default=(), compare=False)
    """Its other spellings: with each wrapper around it, and as it was written."""

    @property
    def assigns(self) -> bool:
        return bool(self.words) and self.words[0].is_assignment


def split_commands(value: Any, *, fill_in: bool = False) -> list[Command]:
    """The commands of a script or an argv list, inner ones first. There is at least one.

    With `fill_in`, variables get the values that the script spells out, and a `for` over such
    values gives its commands once for each.
    """
    splitter = _Splitter(_whole_script(value), fill_in)
    if isinstance(value, str):
        commands = splitter.script(value, 0)
    elif isinstance(value, list) and value and all(isinstance(word, str) for word in value):
        words = [Word.of(word) for word in value]
        commands = list(_sent_as(splitter.command(words, [], 0), " ".join(value)))
    else:
        commands = [Command(json.dumps(value, ensure_ascii=False, default=str), unparsed=True)]
    return commands or [Command("")]


def _whole_script(value: Any) -> str:
    parts = value if isinstance(value, list) else [value]
    return " ".join(part for part in parts if isinstance(part, str))


def writes_file(text: str) -> bool:
    """Whether a command's text is that of a redirection. In any other, a first `>` is quoted."""
    return text.startswith(">")


class _Splitter:
    """Walks one call's script, and the scripts inside it, in the order in which they would run."""

    def __init__(self, whole: str, fill_in: bool) -> None:
        self._whole = whole
        self._fill_in = fill_in and not variables.may_change_unseen(whole)
        self._values: dict[str, Word] = {}
        self._rounds_left = _MAX_ROUNDS
        self._grammar = Grammar()
        self._directories = Directories(".")
        self._operator = ""
        self._keywords: tuple[str, ...] = ()

    def script(self, text: str, depth: int, *, same_shell: bool = False) -> list[Command]:
        try:
            if depth > _MAX_DEPTH or "\0" in text:
                raise Unreadable
            outline = self._grammar.outline(text)
        except Unreadable:
            return _in_doubt(text, [])
        outer, operator, self._operator = self._directories, self._operator, ""
        self._directories = Directories(outer.current, outline.scopes)
        values = self._values
        commands = self._outlined(text, outline, depth)
        self._values = values
        if same_shell:
            self._directories.reach(len(text) + 1)
            outer.current = self._directories.current
        self._directories, self._operator = outer, operator
        return commands

    def _outlined(self, text: str, outline: Outline, depth: int) -> list[Command]:
        commands: list[Command] = []
        sound = outline.sound
        done = 0
        for start, end, role in outline.ranges:
            if start < done:
                continue
            found = self._range(text[:end], start, role, outline, depth)
            looped = outline.in_loop(start, end)
            loop = outline.for_loops.get(start) if sound and self._fill_in else None
            if loop and (items := self._items(loop, text)):
                found, done = self._rounds(loop, items, text, depth), loop.end
                looped = sum(first <= start < last for first, last in outline.loops) > 1
            try:
                for command in _looped(found, looped):
                    commands.append(command)
            except (Unreadable, RecursionError):
                sound = False
        return commands if sound else _in_doubt(text, commands)

    def _items(self, loop: ForLoop, text: str) -> list[Word]:
        """The values of the loop's variable, or none if they cannot all be told."""
        try:
            [simple] = Lexer(loop.items, self._grammar.substitution_end, [], 0).commands({})
            words = [each for word in simple.words for each in word.braces_expanded()]
        except (Unreadable, ValueError):
            return []
        items = [variables.stand_in(loop.name, word) for word in words]
        body = text[loop.start : loop.end]
        # After a `cd`, each further round starts elsewhere.
        wanders = re.search(r"\b(cd|pushd|popd)\b", body) and not all(w.known for w in words)
        is_steady = variables.is_set_only(0, loop.name, body) and not wanders
        told = [item for item in items if item]
        return told if is_steady and len(told) == len(items) <= self._rounds_left else []

    def _rounds(self, loop: ForLoop, items: list[Word], text: str, depth: int) -> Iterator[Command]:
        self._rounds_left -= len(items)
        self._directories.reach(loop.start)
        outer, body = self._values, text[loop.start : loop.end]
        for item in items:
            self._values = outer | {loop.name: item}
            commands = self.script(body, depth + 1, same_shell=True)
            yield from _looped(commands, not item.known)
        self._values = outer

    def _note_assignment(self, word: Word) -> None:
        name, _, value = word.value.partition("=")
        is_plain = word.known and name.isidentifier() and "~" not in value
        if is_plain and variables.is_set_only(1, name, self._whole):
            self._values = self._values | {name: Word.of(value)}

    def _range(
        self, text: str, start: int, role: Role, outline: Outline, depth: int
    ) -> Iterator[Command]:
        lexer = Lexer(text, self._grammar.substitution_end, [], start)

        def substitutions() -> Iterator[Command]:
            while lexer.scripts:
                script, keywords, self._keywords = lexer.scripts.pop(0), self._keywords, ()
                for inner in self.script(script, depth + 1):
                    yield replace(inner, substitution=inner.substitution or script)
                self._keywords = keywords

        if role == "syntax":
            self._operator = _LINKS.get(text[start:], self._operator)
            self._keywords += (text[start:],) if is_keyword(text[start:]) else ()
        elif role in ("test", "arithmetic"):
            self._directories.reach(start)
            lexer.scan()
            yield from substitutions()
            if role == "test":
                yield self._entry(" ".join(text[start:].split()), [Word.of("[[")])
        else:
            for line, simple in enumerate(lexer.commands(outline.heredocs)):
                if simple.words:
                    self._directories.reach(simple.start)
                yield from substitutions()
                if role == "commands":
                    self._directories.looped = outline.in_loop(start, len(text))
                    yield from self._simple(simple, text[simple.start : simple.end], depth)
                    if self._fill_in and simple.start in outline.assignments:
                        self._note_assignment(simple.words[0])
                elif line or simple.redirections:
                    raise Unreadable
                elif text.endswith("PATH") and text[:start].rstrip().endswith("for"):
                    raise Unreadable  # The loop chooses which programs its body runs.

    def _simple(self, simple: Simple, written: str, depth: int) -> Iterator[Command]:
        inputs: _Inputs = []
        outputs = []
        unseen: set[int] = set()
        cwd = self._directories.current
        for operator, target in simple.redirections:
            streams, target = _streams(operator), variables.filled(target, self._values)
            unseen |= streams if target.value == "/dev/null" else set()
            stream = operator.endswith("&") and re.fullmatch(r"\d+-?|-", target.value)
            if stream or (target.value in _NO_FILES and not operator.endswith("<<<")):
                continue
            if ">" in operator:
                sign = ">>" if ">>" in operator else ">"
                output = Command(f"{sign} {target}", cwd=cwd, words=(Word.of(sign), target))
                outputs.append(replace(output, follows="|" if 1 in streams else ""))
            else:
                inputs.append((operator.removeprefix("0"), target))
        words = list(itertools.takewhile(lambda word: word.is_assignment, simple.words))
        rest = [each for word in simple.words[len(words) :] for each in word.braces_expanded()]
        words += rest[:1] + [variables.filled(word, self._values) for word in rest[1:]]
        for command in _sent_as(self.command(words, inputs, depth), written):
            yield replace(command, unseen=command.unseen | unseen)
        yield from outputs

    def _entry(self, text: str, words: Iterable[Word], **keys: Any) -> Command:
        follows, self._operator = self._operator, ""
        keywords, self._keywords = self._keywords, ()
        cwd = self._directories.current
        return Command(
            text, cwd=cwd, words=tuple(words), follows=follows, keywords=keywords, **keys
        )

    def command(self, words: list[Word], inputs: _Inputs, depth: int) -> Iterator[Command]:
        exported = not all(word.is_assignment for word in words)
        while words and words[0].is_assignment:
            active = _has_active_subscript(words[0])
            yield self._entry(str(words[0]), words[:1], unparsed=active, exported=exported)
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
            if name in _TAKE_NAMES and any(map(_has_active_subscript, words)):
                raise Unreadable
            found = unwrap(words)
        except Unreadable:
            yield self._entry(text, [], unparsed=True)
            return
        if found is None:
            sources = dict(inputs)
            yield self._entry(text, words, heredoc=sources.get("<<<"), input_file=sources.get("<"))
            self._directories.follow(words)
            return
        if found.own:
            yield self._entry(_spelled(found.own, []), found.own)
        outer = self._directories
        if found.elsewhere:
            self._directories = Directories(None)
        inner = self._wrapped(found, text, inputs, depth, same_shell=name == "eval")
        yield from _sent_as(inner, text)
        self._directories = outer

    def _wrapped(
        self, found: Unwrapped, text: str, inputs: _Inputs, depth: int, *, same_shell: bool
    ) -> Iterator[Command]:
        for inner in found.commands:
            # With a blank, it is one call on many targets, and a pattern must accept the blank.
            looped = found.loops and all(word.known for word in inner)
            for command in _looped(self.command(inner, inputs, depth + 1), looped):
                yield replace(command, exported=True)  # As in `env A=1 program`.
        script = found.script
        if found.reads_script:
            if [operator for operator, _ in inputs] != ["<<<"]:
                yield self._entry(text, [], unparsed=True)
                return
            script, inputs = inputs[0][1], []
        if script is not None:
            values, self._values = self._values, {}  # Another shell does not have them.
            inside = self.script(script.value, depth + 1, same_shell=same_shell)
            self._values, self._operator = values, ""
            commands = list(_looped(inside, found.loops))
            # What the outer shell fills in is code to the inner one, and its input has no reader
            # that we could name.
            yield from commands if script.known and not inputs else _in_doubt(text, commands)


def _has_active_subscript(word: Word) -> bool:
    return any("$(" in inside or "`" in inside for inside in _SUBSCRIPT.findall(word.value))


def _sent_as(commands: Iterable[Command], text: str) -> Iterator[Command]:
    """Operators become line breaks, so that a regex does not run on into the next command."""
    spelling = re.sub(r"&&|[;|]", "\n", text)
    return (replace(command, sent=(*command.sent, spelling)) for command in commands)


def _streams(operator: str) -> set[int]:
    """Those that a redirection sends away."""
    if operator.startswith("&"):
        return {1, 2}
    return {">": {1}, "1": {1}, "2": {2}}.get(operator[0], set())


def _looped(commands: Iterable[Command], looped: bool) -> Iterable[Command]:
    return (replace(command, looped=True) for command in commands) if looped else commands


def _spelled(words: Iterable[Word], inputs: _Inputs) -> str:
    return " ".join([*map(str, words), *(f"{operator} {source}" for operator, source in inputs)])


def _in_doubt(text: str, guesses: Iterable[Command]) -> list[Command]:
    """The whole, and what seems to be in it, so that `forbid` still finds a command's start."""
    texts = dict.fromkeys([text, *(guess.text for guess in guesses)])
    return [Command(each, unparsed=True, cwd=None) for each in texts]
