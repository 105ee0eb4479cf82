"""`grep` and `find`."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase

import regex

from pytest_actgate._shell.machine.disk import (
    Disk,
    Failure,
    Unsupported,
    as_lines,
    number,
)
from pytest_actgate._shell.machine.invocation import Invocation
from pytest_actgate._shell.machine.regexes import SECONDS, compiled


def grep(call: Invocation) -> str:
    long = "include= exclude= exclude-dir= glob= hidden no-ignore no-heading line-number color="
    options, operands = call.parse("rRniwvlcqsohHIEFPSue:g:A:B:C:m:", long)
    patterns, paths = (options["e"], operands) if "e" in options else (operands[:1], operands[1:])
    extended = call.name in ("rg", "egrep") or bool({"E", "P", "F"} & options.keys())
    pattern = ("|" if extended else r"\|").join(map(re.escape if "F" in options else str, patterns))
    wanted = compiled(pattern, extended=extended, flags=regex.I if "i" in options else 0)
    if "w" in options:
        wanted = regex.compile(rf"\b(?:{wanted.pattern})\b", wanted.flags)
    deep = call.name == "rg" or bool({"r", "R"} & options.keys())
    numbered = "n" in options or "line-number" in options
    named = "h" not in options and ("H" in options or len(paths) > 1 or deep)

    def search(lines: list[str], path: str = "") -> list[str]:
        found = [[x[0] for x in wanted.finditer(line, timeout=SECONDS)] for line in lines]
        hits = [n for n, parts in enumerate(found) if bool(parts) != ("v" in options)]
        hits = hits[: number(options["m"][-1])] if "m" in options else hits
        if "l" in options:
            return [path] if hits else []
        label = f"{path}:" if named and path else ""
        if "c" in options:
            return [f"{label}{len(hits)}"]
        before, after = (number((options.get(k) or options.get("C") or ["0"])[-1]) for k in "BA")
        near = (range(max(hit - before, 0), min(hit + after + 1, len(lines))) for hit in hits)
        return [
            f"{label}{n + 1}:{text}" if numbered else label + text
            for n in sorted({n for numbers in near for n in numbers})
            for text in (found[n] if "o" in options else [lines[n]])
        ]

    def search_all(found: Iterable[str]) -> str:
        return as_lines(
            [x for path in found for x in search(call.disk.text(path).splitlines(), path)]
        )

    def show(top: str) -> str:
        return search_all(
            _searched(call.disk, top, options) if deep else filter(call.disk.is_file, [top])
        )

    if deep and not paths and call.piped is None:
        paths = call.disk.names(".")
    printed = call.each(paths, show) if paths else call.filter([], search)
    if not printed:
        raise Failure
    return "" if "q" in options else printed


def _searched(disk: Disk, top: str, options: Mapping[str, list[str]]) -> Iterator[str]:
    globs = [glob for key in ("include", "glob", "g") for glob in options.get(key, ())]
    wanted = [posixpath.basename(glob) for glob in globs if not glob.startswith("!")] or ["*"]
    unwanted = [*options.get("exclude", ()), *options.get("exclude-dir", ())]
    unwanted += [glob.strip("!*/") for glob in globs if glob.startswith("!")]
    for path, _ in disk.walk(top):
        steps = path.split("/")
        left_out = any(fnmatchcase(step, glob) for step in steps for glob in unwanted)
        if disk.is_file(path) and not left_out and any(fnmatchcase(steps[-1], g) for g in wanted):
            yield path


def find(call: Invocation) -> str:
    """Tests joined by `-o`, without brackets."""
    words = list(call.arguments)
    tops = []
    while words and words[0][:1] not in "-!(":
        tops.append(words.pop(0))
    limits = {"-mindepth": 0, "-maxdepth": 1000}
    choices: list[list[tuple[str, str, bool]]] = [[]]
    wanted = True
    while words:
        word = words.pop(0)
        if word in ("!", "-not"):
            wanted = False
        elif word == "-o":
            choices.append([])
        elif word in limits and words:
            limits[word] = number(words.pop(0))
        elif word in ("-name", "-iname", "-path", "-type") and words:
            choices[-1].append((word, words.pop(0), wanted))
            wanted = True
        elif word not in ("-print", "-print0", "-delete"):
            raise Unsupported

    def passes(path: str, test: str, value: str) -> bool:
        if test == "-type":
            return value == ("f" if call.disk.is_file(path) else "d")
        name = path if test == "-path" else posixpath.basename(path)
        return (
            fnmatchcase(name.lower(), value.lower())
            if test == "-iname"
            else fnmatchcase(name, value)
        )

    def show(top: str) -> str:
        return "".join(
            f"{path}\n"
            for path, depth in call.disk.walk(top)
            if limits["-mindepth"] <= depth <= limits["-maxdepth"]
            and any(all(passes(path, t, v) == want for t, v, want in tests) for tests in choices)
        )

    printed = call.each(tops or ["."], show)
    if "-delete" not in call.arguments:
        return printed
    for path in reversed(printed.splitlines()):  # What is in a folder goes first.
        if not call.disk.names(path):
            call.disk.remove(path)
    return ""
