"""Commands that run their arguments: `sudo`, `xargs`, `sh -c` and their kin."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pytest_actgate._shell.words import Piece, Unreadable, Word


@dataclass(frozen=True)
class Wrapper:
    """An option that is not listed makes the command unparsed: it might take a value."""

    flags: str = ""
    valued: str = ""
    operands: int = 0
    shown: bool = False
    """It changes who or where, so it is a call of its own."""
    joins: bool = False
    """It hands its arguments to a shell as one script."""


@dataclass
class Unwrapped:
    """What a wrapper runs."""

    own: list[Word] = field(default_factory=list)
    """What is left of the wrapper to judge, if anything."""
    commands: list[list[Word]] = field(default_factory=list)
    script: Word | None = None
    reads_script: bool = False
    """It runs its standard input."""
    loops: bool = False
    elsewhere: bool = False
    """It runs them in another directory, or on another machine."""


_WRAPPERS = {
    "builtin": Wrapper(),
    "busybox": Wrapper(),
    "chroot": Wrapper(valued="--userspec --groups", operands=1, shown=True),
    "command": Wrapper("-p"),
    "coproc": Wrapper(),
    "doas": Wrapper("-n -s", "-u", shown=True),
    "env": Wrapper("- -i --ignore-environment -0 -v", "-u --unset -C --chdir"),
    "eval": Wrapper(joins=True),
    "exec": Wrapper("-c -l", "-a"),
    "flock": Wrapper("-n -s -x -e -o --nonblock", "-w -E --timeout", operands=1, shown=True),
    "ionice": Wrapper("-t", "-c -n --class --classdata"),
    "nice": Wrapper(" ".join(f"-{digit}" for digit in range(10)), "-n --adjustment"),
    "nohup": Wrapper(),
    "setsid": Wrapper("-c -f -w --fork --wait"),
    "ssh": Wrapper(
        "-4 -6 -A -a -C -f -n -q -T -t -v -X -x -Y",
        "-F -i -J -L -l -o -p -R",
        operands=1,
        shown=True,
        joins=True,
    ),
    "stdbuf": Wrapper(valued="-i -o -e --input --output --error"),
    "sudo": Wrapper(
        "-A -b -E -H -i -k -n -P -S -s --login --shell --non-interactive --preserve-env",
        "-u -g -p -D --user --group --prompt --chdir",
        shown=True,
    ),
    "time": Wrapper("-p -v", "-f --format"),
    "timeout": Wrapper(
        "-v --verbose --foreground --preserve-status", "-k -s --kill-after --signal", operands=1
    ),
    "watch": Wrapper("-b -c -d -e -g -t", "-n --interval", joins=True),
    "xargs": Wrapper(
        "-0 -r -t -x --null --no-run-if-empty --verbose",
        "-a -d -E -I -L -n -P -s --delimiter --max-args --max-procs",
    ),
}
_SHELLS = {"sh", "bash", "dash", "ash", "ksh", "zsh"}
_SHELL_OPTION = re.compile(r"[-+][A-Za-z]+|--(login|norc|noprofile|posix)")
_FIND_ACTIONS = {"-exec", "-execdir", "-ok", "-okdir"}


def unwrap(words: list[Word]) -> Unwrapped | None:
    """None for a command that runs no other."""
    name, values = posixpath.basename(words[0].value), [word.value for word in words]
    if values[1:] in (["--version"], ["--help"]):
        return None
    if name in _SHELLS:
        found = _shell(words)
    elif name == "find":
        found = _find(words)
    elif name == "su":
        found = _su(words)
    elif name == "trap" and len(words) > 2:
        script = words[2 if values[1] == "--" else 1]
        found = None if script.value.startswith("-") else Unwrapped(script=script)
    elif name in _WRAPPERS and values[:2] not in (["command", "-v"], ["command", "-V"]):
        found = _wrapped(name, words)
    else:
        return None
    if found and not found.own and name != values[0]:
        found.own = words[:1]  # `./env` might be anything.
    return found


def _wrapped(name: str, words: list[Word]) -> Unwrapped | None:
    wrapper = _WRAPPERS[name]
    options: dict[str, str] = {}
    at = _read_options(wrapper, words, 1, options) + wrapper.operands
    if name == "ssh":
        at = _read_options(wrapper, words, at, options)
    own, rest = words[:at], words[at:]
    if any(word.may_split for word in own):
        raise Unreadable
    # Where a command runs matters as much as it does after `cd`.
    shown = wrapper.shown or (name == "env" and bool({"-C", "--chdir"} & options.keys()))
    found = Unwrapped(own if shown else [], loops=name in ("watch", "xargs"))
    moves = {"-C", "-D", "--chdir", "--login", *(["-i"] if name == "sudo" else [])}
    found.elsewhere = name in ("ssh", "chroot") or bool(moves & options.keys())
    while name in ("env", "sudo") and rest and re.match(r"\w+=", rest[0].value):
        if rest[0].may_split:
            raise Unreadable
        label, _, value = rest[0].value.partition("=")
        pieces = (Piece(f"{label}=", "bare"), Piece(value, "quoted"))
        found.commands.append([Word(pieces) if rest[0].known else rest[0]])
        rest = rest[1:]
    if not rest:
        opens_shell = name in ("ssh", "chroot") or (
            shown and bool({"-i", "-s", "--login", "--shell"} & options.keys())
        )
        return Unwrapped(own, reads_script=True) if opens_shell else None
    if wrapper.joins:
        pieces_of = (piece for word in rest for piece in (Piece(" ", "quoted"), *word.pieces))
        found.script = Word(tuple(pieces_of)[1:])
    elif rest[0].value.startswith("-"):
        raise Unreadable
    elif name == "xargs":
        filled = rest if "-I" in options else [*rest, Word.of("{}")]
        found.commands.append(_with_blanks(filled, options.get("-I") or "{}"))
    else:
        found.commands.append(rest)
    return found


def _read_options(wrapper: Wrapper, words: list[Word], at: int, options: dict[str, str]) -> int:
    """Returns the place of the first word that is no option."""
    flags, valued = wrapper.flags.split(), wrapper.valued.split()
    while at < len(words) and (word := words[at].value).startswith("-"):
        at += 1
        if word == "--":
            break
        for option, attached in _options_in(word):
            if option in valued:
                if not attached and at < len(words):
                    attached, at = words[at].value, at + 1
                options[option] = attached
                break
            if option not in flags:
                raise Unreadable
            options[option] = ""
    return at


def _options_in(word: str) -> Iterator[tuple[str, str]]:
    """Each option, with the text that is its value if it takes one."""
    if word.startswith("--") or word == "-":
        yield word.partition("=")[::2]
    else:
        yield from ((f"-{letter}", word[index + 2 :]) for index, letter in enumerate(word[1:]))


def _with_blanks(words: list[Word], blank: str) -> list[Word]:
    """The words in which `find` or `xargs` will fill something in are no longer known."""
    mark = Piece("", "expansion")
    return [Word((*word.pieces, mark)) if blank in word.value else word for word in words]


def _shell(words: list[Word]) -> Unwrapped | None:
    at, letters = 1, ""
    while at < len(words) and _SHELL_OPTION.fullmatch(option := words[at].value):
        short = "" if option.startswith("--") else option[1:]
        letters += short
        at += 1 + short.lower().count("o")
    at += at < len(words) and words[at].value in ("-", "--")
    if any(word.may_split for word in words[:at]):
        raise Unreadable
    if at >= len(words) or ("s" in letters and "c" not in letters):
        return Unwrapped(reads_script=True)
    if words[at].value.startswith(("-", "+")):
        raise Unreadable
    if "c" in letters:
        # In `sh -c 'git push "$1"' _ -f`, the script's text does not show the option.
        if any(word.known and word.value not in ("_", "--", *_SHELLS) for word in words[at + 1 :]):
            raise Unreadable
        return Unwrapped(script=words[at])
    if not words[at].known or words[at].value.startswith(("/dev/", "/proc/")):
        raise Unreadable
    return None


def _su(words: list[Word]) -> Unwrapped:
    for at, word in enumerate(words[:-1]):
        if re.fullmatch(r"-[lmp]*c|--command", word.value):
            return Unwrapped(words[:at] + words[at + 2 :], script=words[at + 1], elsewhere=True)
    return Unwrapped(words, reads_script=True)


def _find(words: list[Word]) -> Unwrapped | None:
    found = Unwrapped(loops=True)
    inner: list[Word] | None = None
    for word in words:
        if inner is None:
            if word.value in _FIND_ACTIONS:
                inner = []
                found.elsewhere |= word.value.endswith("dir")
            else:
                found.own.append(word)
        elif inner and (word.value == ";" or (word.value == "+" and inner[-1].value == "{}")):
            found.commands.append(_with_blanks(inner, "{}"))
            inner = None
        else:
            inner.append(word)
    if inner is not None:
        raise Unreadable
    return found if found.commands else None
