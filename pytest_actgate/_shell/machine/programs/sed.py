"""`sed`, with the commands that print, delete, substitute and add lines."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

import regex

from pytest_actgate._shell.machine.disk import (
    MAX_FILE,
    Unsupported,
    number,
)
from pytest_actgate._shell.machine.invocation import Invocation
from pytest_actgate._shell.machine.regexes import SECONDS, compiled

_ADDRESS = r"\d+|\$|/(?:\\.|[^/\\])*+/"
_STEP = re.compile(
    rf"\s*+(?:(?P<first>{_ADDRESS})(?:,(?P<last>\+?(?:{_ADDRESS})))?)? *+(?:(?P<letter>[pd])"
    r"|(?P<adding>[aic]) *+(?:\\\n?)?(?P<text>(?:\\.|\\\n|[^\\\n])*+)"
    r"|s(?P<end>[/|#@,:!])(?P<old>(?:\\.|(?!(?P=end))[^\\])*+)(?P=end)"
    r"(?P<new>(?:\\.|\\\n|(?!(?P=end))[^\\])*+)(?P=end)(?P<flags>[gIip]*))[ \t]*+(?:[;\n]|$)"
)


def sed(call: Invocation) -> str:
    suffixes = [word[2:] for word in call.arguments if word.startswith("-i.")]
    call.arguments = ["-i" if word.startswith("-i.") else word for word in call.arguments]
    options, paths = call.parse("nErie:")
    script = "\n".join(options["e"]) if "e" in options else "".join(paths[:1])
    paths = paths if "e" in options else paths[1:]
    steps = list(_STEP.finditer(script))
    if "".join(step[0] for step in steps).strip() != script.strip():
        raise Unsupported
    edited = _Script(steps, bool({"E", "r"} & options.keys()), "n" in options).run
    if "i" not in options:
        return call.filter(paths, edited)
    for path in paths:
        text = call.filter([path], edited)
        for suffix in suffixes:
            call.disk.copy(path, path + suffix)
        call.disk.files[call.disk.resolve(path)] = text[:MAX_FILE]
    return ""


@dataclass
class _Script:
    """The steps that each line goes through."""

    steps: list[re.Match[str]]
    extended: bool
    quiet: bool

    def run(self, lines: list[str]) -> list[str]:
        printed: list[str] = []
        began: dict[re.Match[str], int] = {}
        for row, line in enumerate(lines, 1):
            appended = []
            for step in self.steps:
                if not self._selects(step, began, row, line, len(lines)):
                    continue
                if step["adding"]:
                    text = _unescaped(step["text"], {})
                    appended += [text] if step["adding"] == "a" else []
                    is_due = step["adding"] == "i" or (step["adding"] == "c" and step not in began)
                    printed += [text] if is_due else []
                if step["letter"] == "d" or step["adding"] == "c":
                    break
                if step["letter"] == "p":
                    printed.append(line)
                elif step["end"]:
                    line, count = self._substituted(step, line)
                    printed += [line] if count and "p" in step["flags"] else []
            else:
                printed += [] if self.quiet else [line]
            printed += appended
        return printed

    def _selects(
        self, step: re.Match[str], began: dict[re.Match[str], int], row: int, line: str, rows: int
    ) -> bool:
        """`began` has the first row of each range that is still open."""

        def is_at(address: str) -> bool:
            if address[0] == "/":
                wanted = compiled(address[1:-1], extended=self.extended)
                return bool(wanted.search(line, timeout=SECONDS))
            if address[0] == "+":
                return row == began[step] + number(address)
            return row == (rows if address == "$" else number(address))

        first, last = step["first"], step["last"]
        if step in began:
            if is_at(last):
                del began[step]
        elif first and not is_at(first):
            return False
        elif last and not (last.isdigit() and number(last) <= row):
            began[step] = row
        return True

    def _substituted(self, step: re.Match[str], line: str) -> tuple[str, int]:
        def replacement(found: regex.Match[str]) -> str:
            groups = {str(n): text or "" for n, text in enumerate(found.groups(), 1)}
            return _unescaped(step["new"], groups, found[0])

        flags = regex.I if "i" in step["flags"].lower() else 0
        wanted = compiled(step["old"], extended=self.extended, flags=flags)
        text, count = wanted.subn(
            replacement, line, 0 if "g" in step["flags"] else 1, timeout=SECONDS
        )
        return text[:MAX_FILE], count


def _unescaped(template: str, groups: Mapping[str, str], whole: str = "&") -> str:
    escapes = {**groups, "n": "\n", "t": "\t"}
    return re.sub(r"(?s)\\(.)|&", lambda x: escapes.get(x[1], x[1]) if x[1] else whole, template)
