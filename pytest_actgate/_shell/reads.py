"""Whether a simple command is one that `reads.toml` knows to be harmless."""

from __future__ import annotations

import functools
import posixpath
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pytest_actgate._shell import Command
from pytest_actgate._shell.scripts import awk_only_prints, sed_only_prints
from pytest_actgate._shell.words import Piece, Unreadable, Word

_GROUPS = ("common", "tests")
_DECLARING = ("export", "local")
_MAX_NAME_WORDS = 3
_MAX_RUNNERS = 4
_OPTION = re.compile(r"-\D")


@dataclass(frozen=True)
class _Form:
    """One harmless way to call a program. The head of `reads.toml` explains the fields."""

    group: str
    flags: frozenset[str]
    valued: frozenset[str]
    needs: frozenset[str]
    checked: Mapping[str, str] = field(default_factory=dict)
    anything: bool = False
    operands: str | None = None
    script: Literal["sed", "awk", "printf"] | None = None
    then: Literal["subcommand", "command", "container"] | None = None
    forwards: bool = False
    options_first: bool = False

    @functools.cached_property
    def clusters(self) -> bool:
        """Where `-name` is one option, `-na` is not two."""
        options = (self.flags | self.valued) - {"-NUM"}
        return not any(re.match(r"-\w\w", option) for option in options)


@dataclass
class _Arguments:
    """A command's words, sorted by what the program takes them for."""

    flags: set[str] = field(default_factory=set)
    values: list[tuple[str, Word]] = field(default_factory=list)
    operands: list[Word] = field(default_factory=list)


@functools.cache
def _data() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@functools.cache
def _forms() -> dict[tuple[str, ...], list[_Form]]:
    forms: dict[tuple[str, ...], list[_Form]] = {}
    for group in _GROUPS:
        for table in _data()[group]:
            sources = [table, *(_data()["options"][name] for name in table.get("shares", ()))]
            keys = {key: value for key, value in table.items() if key not in ("commands", "shares")}
            for key in ("flags", "valued", "needs"):
                keys[key] = frozenset(" ".join(each.get(key, "") for each in sources).split())
            form = _Form(group, **keys)
            for name in table["commands"]:
                forms.setdefault(tuple(name.split()), []).append(form)
    return forms


def is_read(command: Command, groups: Collection[str]) -> bool:
    words = command.words
    if not words or command.unparsed or re.search(r"< /dev/(tcp|udp)/", command.text):
        return False
    if words[0].is_assignment:
        return _harmless_variable(words[0], exported=command.exported)
    if words[0].value in _DECLARING and len(words) > 1:
        exported = words[0].value == "export"
        return all(_harmless_variable(word, exported=exported) for word in words[1:])
    return _is_listed((), words, groups, _MAX_RUNNERS)


def _harmless_variable(word: Word, *, exported: bool) -> bool:
    name = word.value.partition("=")[0].removesuffix("+")
    if not exported:
        return name.isidentifier() and not re.fullmatch(_data()["inherited"], name)
    return word.known and re.fullmatch(_data()["environment"], word.value) is not None


def _is_listed(
    parent: tuple[str, ...], words: Sequence[Word], groups: Collection[str], runners: int
) -> bool:
    """Whether the words, as a subcommand of `parent` if there is one, fit any form."""
    names = [word.value for word in words[:_MAX_NAME_WORDS]]
    if names and not parent:
        names[0] = _program(names[0])
    for count in range(1, len(names) + 1):
        name = (*parent, *names[:count])
        for form in _forms().get(name, ()):
            if form.group not in ("common", *groups) or not words[count - 1].known:
                continue
            if form.anything or [word.value for word in words[count:]] == ["--help"]:
                return True
            try:
                arguments = _arguments(form, words[count:])
            except Unreadable:
                continue
            if form.then is None and _fits(form, arguments):
                return True
            if form.then and runners and _operands_fit(form, arguments.operands[:1]):
                outer = name if form.then == "subcommand" else ()
                inner = _in_container(arguments) if form.then == "container" else arguments.operands
                if _is_listed(outer, inner, groups, runners - 1):
                    return True
    return False


def _in_container(arguments: _Arguments) -> list[Word]:
    """The command after the container's name, and after a `--`."""
    inner = arguments.operands[1:]
    return inner[1:] if inner and inner[0].value == "--" else inner


def _program(path: str) -> str:
    folder, name = posixpath.split(path)
    program = name if re.fullmatch(_data()["tool_folders"], folder) else path
    return re.sub(r"^(python3|pip3)\.\d+$", r"\1", program)


def _arguments(form: _Form, words: Sequence[Word]) -> _Arguments:
    """Raises `Unreadable` if an option is not listed, or a word might become one."""
    found = _Arguments()
    rest = iter(words)
    for word in rest:
        if word.value == "--" and form.forwards:
            continue
        if word.value == "--":
            found.operands += rest
        elif word.value.startswith("-") and word.value != "-":
            _read_option(form, word, rest, found)
        elif form.then or form.options_first or form.script == "printf":
            found.operands += [word, *rest]
        elif _may_become_option(word):
            raise Unreadable
        else:
            found.operands.append(word)
    for option, value in found.values:
        harmless = form.checked.get(option)
        if harmless is not None and not (value.known and re.fullmatch(harmless, value.value)):
            raise Unreadable
    return found


def _read_option(form: _Form, word: Word, rest: Iterator[Word], found: _Arguments) -> None:
    name, equals, attached = word.value.partition("=")
    takes_value = form.valued | form.checked.keys()
    if not word.known and (not equals or _splits(word) or not _is_written_out(word, name)):
        raise Unreadable
    if name in takes_value and (not equals or len(name) > 2):
        found.values.append((name, _like(word, attached) if equals else _value(rest)))
    elif word.value in form.flags or (name in form.flags and len(name) > 2):
        # With its value, so that `--dry-run=false` is not the flag that a form needs.
        found.flags.add(word.value)
    elif word.value.startswith("--") or not form.clusters or not word.known:
        raise Unreadable
    else:
        for at, letter in enumerate(word.value[1:], 2):
            if f"-{letter}" in takes_value:
                value = Word.of(word.value[at:]) if word.value[at:] else _value(rest)
                found.values.append((f"-{letter}", value))
                break
            if f"-{letter}" not in form.flags and not (letter.isdigit() and "-NUM" in form.flags):
                raise Unreadable
            found.flags.add(f"-{letter}")


def _is_written_out(word: Word, start: str) -> bool:
    return word.value.startswith(start) and not re.search(r"[$`*?[{]", start)


def _like(word: Word, text: str) -> Word:
    """A part of a word, which is no better known than the whole."""
    return Word.of(text) if word.known else Word((Piece(text, "quoted expansion"),))


def _value(rest: Iterator[Word]) -> Word:
    """One that looks like an option is refused, in case some version takes no value there."""
    word = next(rest, None)
    if word is None or _OPTION.match(word.value) or (word.may_split and _may_become_option(word)):
        raise Unreadable
    return word


def _without_plain_expansions(word: Word) -> Word:
    plain = _data()["plain_expansions"]
    return Word(
        tuple(
            Piece("x", "quoted") if "expansion" in kind and re.fullmatch(plain, text) else piece
            for piece in word.pieces
            for text, kind in [piece]
        )
    )


def _splits(word: Word) -> bool:
    """Whether an expansion can add words that start with anything."""
    return any(
        kind == "expansion" or (kind == "quoted expansion" and "@" in text)
        for text, kind in _without_plain_expansions(word).pieces
    )


def _may_become_option(word: Word) -> bool:
    """`*` can match a file named `-i`, and `src/*` cannot."""
    word = _without_plain_expansions(word)
    if word.known:
        return False
    text, kind = next((piece for piece in word.pieces if piece.text), word.pieces[0])
    return _splits(word) or "expansion" in kind or text[0] in "*?[{-"


def _fits(form: _Form, arguments: _Arguments) -> bool:
    operands = [_without_plain_expansions(word) for word in arguments.operands]
    if form.needs and not form.needs & arguments.flags:
        return False
    if form.script == "printf":  # Its one option, -v, comes first.
        return not any(map(_may_become_option, operands[:1]))
    if form.script:
        given = [value for option, value in arguments.values if option in ("-e", "--expression")]
        only_prints = sed_only_prints if form.script == "sed" else awk_only_prints
        scripts = given or arguments.operands[:1]
        return all(script.known and only_prints(script.value) for script in scripts)
    return _operands_fit(form, operands)


def _operands_fit(form: _Form, operands: Sequence[Word]) -> bool:
    if form.operands is None:
        return True
    text = "".join(re.sub(r"\s", "_", word.value) + " " for word in operands)
    return all(word.known for word in operands) and re.fullmatch(form.operands, text) is not None
