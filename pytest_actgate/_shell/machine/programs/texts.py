"""The programs that print, count or compare text."""

from __future__ import annotations

import difflib
import hashlib
import itertools
import re

from pytest_actgate._shell.machine.disk import (
    Failure,
    Unsupported,
    as_lines,
    number,
)
from pytest_actgate._shell.machine.invocation import Invocation
from pytest_actgate._shell.machine.regexes import SECONDS, compiled


def cat(call: Invocation) -> str:
    options, paths = call.parse("b:" if call.name == "nl" else "nAv")
    if call.name == "cat" and "n" not in options:
        return call.filter(paths, list)
    return call.filter(paths, lambda lines: [f"{n:6}\t{x}" for n, x in enumerate(lines, 1)])


def ends(call: Invocation) -> str:
    call.arguments = [re.sub(r"^-(\d+)$", r"-n\1", each) for each in call.arguments]
    options, paths = call.parse("n:c:v", "lines=")
    if "c" in options:
        size = number(options["c"][-1])
        kept = slice(size) if call.name == "head" else slice(-size, None)
        return call.filter(paths, lambda lines: as_lines(lines)[kept].splitlines())
    written = (options.get("n") or options.get("lines") or ["10"])[-1]
    count = number(written)
    if call.name == "head":
        return call.filter(paths, lambda lines: lines[:count])
    if written.startswith("+"):
        return call.filter(paths, lambda lines: lines[max(count - 1, 0) :])
    return call.filter(paths, lambda lines: lines[max(len(lines) - abs(count), 0) :])


def cut(call: Invocation) -> str:
    options, paths = call.parse("d:f:c:")
    span = re.fullmatch(r"(\d*)(-?)(\d*)", (options.get("f") or options.get("c") or ["?"])[-1])
    if not span:
        raise Unsupported
    first = number(span[1] or "1")
    kept = slice(first - 1, number(span[3] or "999999") if span[2] else first)
    gap = options.get("d", [""])[-1] or "\t"
    if "c" in options:
        return call.filter(paths, lambda lines: [line[kept] for line in lines])
    return call.filter(paths, lambda lines: [gap.join(line.split(gap)[kept]) for line in lines])


def sort(call: Invocation) -> str:
    options, paths = call.parse("ruhnVk:t:")
    kept = set if "u" in options else list
    return call.filter(paths, lambda lines: sorted(kept(lines), reverse="r" in options))


def wc(call: Invocation) -> str:
    options, paths = call.parse("lwc")

    def counts(lines: list[str]) -> list[str]:
        text = as_lines(lines)
        found = {"l": len(lines), "w": len(text.split()), "c": len(text.encode())}
        return [" ".join(str(n) for key, n in found.items() if key in options or not options)]

    if not paths:
        return call.filter([], counts)
    return call.each(paths, lambda path: f"{call.filter([path], counts).strip()} {path}\n")


def echo(call: Invocation) -> str:
    text = " ".join(word for word in call.arguments if word not in ("-e", "-n")) + "\n"
    return _unescaped(text) if "-e" in call.arguments else text


def _unescaped(text: str) -> str:
    return text.replace("\\n", "\n").replace("\\t", "\t")


def printf(call: Invocation) -> str:
    form, *values = call.arguments or [""]
    if form.count("%") != form.count("%s"):
        raise Unsupported
    form, places = _unescaped(form), form.count("%s")
    values += [""] * (-len(values) % places if values and places else places)
    rounds = range(0, len(values), places) if places else [0]
    return "".join(form % tuple(values[at : at + places]) for at in rounds)


def environment(call: Invocation) -> str:
    if call.arguments:
        return as_lines([call.variables[name] for name in call.arguments if name in call.variables])
    return as_lines([f"{name}={value}" for name, value in call.variables.items()])


def diff(call: Invocation) -> str:
    options, paths = call.parse("uqsrwN")
    if len(paths) != 2:
        raise Unsupported
    old, new = (call.filter([path], list).splitlines() for path in paths)
    if old == new:
        return ""
    lines = list(difflib.unified_diff(old, new, paths[0], paths[1], lineterm=""))
    if "q" in options or call.name == "cmp":
        lines = [f"Files {paths[0]} and {paths[1]} differ"]
    raise Failure("", as_lines(lines))


def uniq(call: Invocation) -> str:
    options, paths = call.parse("c")

    def rows(lines: list[str]) -> list[str]:
        runs = ((line, len(list(run))) for line, run in itertools.groupby(lines))
        return [f"{count:7} {line}" if "c" in options else line for line, count in runs]

    if paths[1:]:  # The second is a file to write.
        raise Unsupported
    return call.filter(paths, rows)


def checksum(call: Invocation) -> str:
    def show(path: str) -> str:
        data = call.filter([] if path == "-" else [path], list).encode(errors="replace")
        method = call.name.removesuffix("sum")
        return f"{hashlib.new(method, data, usedforsecurity=False).hexdigest()}  {path}\n"

    paths = call.parse("")[1]
    return call.each(paths, show) if paths else show("-")


def awk(call: Invocation) -> str:
    """Only to pick fields, as in `/worker/ {print $2}`."""
    options, operands = call.parse("F:")
    script, *paths = operands or ["?"]
    found = re.fullmatch(r"(?:/([^/]*)/)? *(?:\{ *print((?:[ ,]*\$\d)*+) *\})?", script.strip())
    gap = options.get("F", [""])[-1]
    if not found or len(gap) > 1:
        raise Unsupported
    wanted = compiled(found[1] or "", extended=True)
    places = [int(digit) for digit in re.findall(r"\d", found[2] or "$0")]

    def rows(lines: list[str]) -> list[str]:
        picked = (line for line in lines if wanted.search(line, timeout=SECONDS))
        fields = (dict(enumerate([line, *line.split(gap or None)])) for line in picked)
        return [" ".join(each.get(place, "") for place in places) for each in fields]

    return call.filter(paths, rows)
