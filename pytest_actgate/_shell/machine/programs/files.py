"""The programs that list, make, move or remove files."""

from __future__ import annotations

import itertools
import posixpath
from collections.abc import Callable
from dataclasses import replace

from pytest_actgate._shell.machine.disk import (
    MAX_FILE,
    Failure,
    Undescribed,
    Unsupported,
    as_lines,
)
from pytest_actgate._shell.machine.invocation import Invocation
from pytest_actgate._shell.machine.patches import patched


def ls(call: Invocation) -> str:
    options, paths = call.parse("laAhR1dFtrSpiL", "color= time-style=")
    disk, user = call.disk, call.variables.get("USER", "dev")

    def line(path: str, name: str) -> str:
        if "l" not in options:
            return name
        if disk.is_file(path):
            return f"-rw-r--r-- 1 {user} {user} {disk.size(path):5} {name}"
        return f"drwxr-xr-x 2 {user} {user}  4096 {name}"

    def show(top: str) -> str:
        if disk.is_file(top) or "d" in options:
            return line(top, top) + "\n"
        folders = [p for p, _ in disk.walk(top) if disk.is_folder(p)] if "R" in options else [top]
        lines = []
        for folder in folders:
            names = [n for n in disk.names(folder) if {"a", "A"} & options.keys() or n[0] != "."]
            lines += [f"{folder}:"] if len(paths) > 1 or "R" in options else []
            lines += [line(posixpath.join(folder, name), name) for name in names]
        return as_lines(lines)

    return call.each(paths or ["."], show)


def sizes(call: Invocation) -> str:
    paths = call.parse("shacLd:", "max-depth=")[1] or ["."]
    return call.each(paths, lambda path: f"{call.disk.size(path) // 4096 * 4 + 4}K\t{path}\n")


def test(call: Invocation) -> str:
    checks: dict[str, Callable[[str], bool]]
    checks = {"-e": call.disk.exists, "-f": call.disk.is_file, "-d": call.disk.is_folder}
    checks |= {"-x": call.disk.exists, "-r": call.disk.exists, "-L": lambda _: False}
    checks |= {"-s": lambda path: call.disk.size(path) > 0, "-n": bool, "-z": lambda text: not text}
    words = [word for word in call.arguments if word not in ("]", "!")]
    if len(words) == 3 and words[1] in ("=", "==", "-eq", "!=", "-ne"):
        holds = (words[0] == words[2]) != (words[1] in ("!=", "-ne"))
    elif len(words) == 2 and words[0] in checks:
        holds = checks[words[0]](words[1])
    else:
        raise Unsupported
    if holds == ("!" in call.arguments):
        raise Failure
    return ""


def cd(call: Invocation) -> str:
    return call.each([path for path in call.arguments if path != "-"], lambda _: "")


def redirect(call: Invocation) -> str:
    path = call.disk.resolve(" ".join(call.arguments))
    kept = call.disk.files.get(path, "") if call.name == ">>" else ""
    call.disk.files[path] = f"{kept}{call.piped or ''}"[:MAX_FILE]
    return ""


def rm(call: Invocation) -> str:
    """Like `cp` and `mv`, it goes on past an operand that it cannot take."""
    options, paths = call.parse("rRfvd", "recursive force")
    known = (f"{call.disk.cwd}/", "/tmp/")
    is_deep = bool({"r", "R", "recursive"} & options.keys())
    errors, strays = [], []
    for path in paths:
        if not call.disk.exists(path):
            if not call.disk.resolve(path).startswith(known):
                strays.append(path)
            elif not {"f", "force"} & options.keys():
                errors.append(f"{call.name}: {path}: No such file or directory")
        elif call.name == "rmdir" and call.disk.names(path):
            errors.append(f"rmdir: failed to remove '{path}': Directory not empty")
        elif call.name == "rm" and call.disk.is_folder(path) and not is_deep:
            errors.append(f"rm: cannot remove '{path}': Is a directory")
        else:
            call.disk.remove(path)
    if strays:  # A real machine may well have them.
        raise Undescribed
    if errors:
        raise Failure("\n".join(errors))
    return ""


def copy(call: Invocation) -> str:
    options, paths = call.parse("rRapfvni", "no-clobber")
    *sources, target = paths or [""]
    errors = []
    for source in sources:
        name = posixpath.basename(source.rstrip("/"))
        new = posixpath.join(target, name) if call.disk.is_folder(target) else target
        if not call.disk.exists(source):
            errors.append(f"{call.name}: {source}: No such file or directory")
        elif call.disk.resolve(new) == call.disk.resolve(source):
            errors.append(f"{call.name}: '{source}' and '{new}' are the same file")
        elif not (call.disk.is_file(new) and {"n", "i", "no-clobber"} & options.keys()):
            call.disk.copy(source, new)
            if call.name == "mv":
                call.disk.remove(source)
    if errors:
        raise Failure("\n".join(errors))
    return ""


def create(call: Invocation) -> str:
    ending = "/" if call.name == "mkdir" else ""
    for path in call.parse("p")[1]:
        if not call.disk.exists(path):
            call.disk.files[call.disk.resolve(path) + ending] = ""
    return ""


def tee(call: Invocation) -> str:
    options, paths = call.parse("a")
    for path in paths:
        redirect(replace(call, name=">>" if "a" in options else ">", arguments=[path]))
    return call.piped or ""


def mktemp(call: Invocation) -> str:
    options, _ = call.parse("dt")
    names = (f"/tmp/tmp.{count:04}" for count in itertools.count(1))
    path = next(name for name in names if not call.disk.exists(name))
    call.disk.files[f"{path}/" if "d" in options else path] = ""
    return f"{path}\n"


def patch(call: Invocation) -> str:
    options, _ = call.parse("p:R", "dry-run")
    disk = call.disk
    files = {path: disk.text(path) for path in disk.below(".") if disk.is_file(path)}
    texts = patched(call.filter([], list), files, reverse="R" in options)
    for path, text in texts.items() if "dry-run" not in options else ():
        disk.remove(path)
        disk.files |= {} if text is None else {disk.resolve(path): text}
    return as_lines(f"patching file {path}" for path in texts)
