"""`tar`. An archive is the texts of its files in a row, so a copy in it is not lost."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pytest_actgate._shell.machine.disk import (
    MAX_FILE,
    Disk,
    Unsupported,
    as_lines,
)
from pytest_actgate._shell.machine.invocation import Invocation


def packed(files: Mapping[str, str]) -> str:
    return "".join(f"\0{path}\n{text}\n" for path, text in files.items())


def tar(call: Invocation) -> str:
    if call.arguments and not call.arguments[0].startswith("-"):
        call.arguments[0] = f"-{call.arguments[0]}"
    options, paths = call.parse("cxtzjJvpf:C:")
    name = options.get("f", ["-"])[-1]
    disk = Disk(call.disk.files, call.disk.resolve(options.get("C", ["."])[-1]), call.disk.home)
    if "c" in options:
        replace(call, disk=disk).each(paths, str)
        found = (path for top in paths for path, _ in disk.walk(top) if disk.is_file(path))
        archive = packed({path.lstrip("/"): disk.text(path) for path in found})
        if len(archive) > MAX_FILE:
            raise Unsupported
        call.disk.files |= {} if name == "-" else {call.disk.resolve(name): archive}
        return archive if name == "-" else ""
    archive = (call.piped or "") if name == "-" else call.each([name], call.disk.text)
    members = (member.partition("\n") for member in archive.split("\0")[1:])
    files = {
        path: text.removesuffix("\n")
        for path, _, text in members
        if not paths or any(f"{path}/".startswith(f"{top.rstrip('/')}/") for top in paths)
    }
    if "x" not in options:
        return as_lines(files)
    disk.files |= {disk.resolve(path): text for path, text in files.items()}
    return ""
