"""The programs that list processes or end them. The layout is the same whatever the options."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterable
from operator import attrgetter

from pytest_actgate._shell.machine.disk import Failure, Unsupported, as_lines
from pytest_actgate._shell.machine.invocation import Invocation, Process
from pytest_actgate._shell.machine.regexes import SECONDS, compiled

_SIGNAL = re.compile(r"-(?:-signal=)?(\d+|[A-Z]{3,}\d?)")
_ENDING = {"1", "2", "3", "9", "15", "HUP", "INT", "QUIT", "KILL", "TERM"}


def _name(process: Process) -> str:
    return posixpath.basename(process.command.partition(" ")[0])


def ps(call: Invocation) -> str:
    named = re.findall(r"\b\d+\b", " ".join(call.arguments))
    by_parent = "--ppid" in call.arguments
    user = call.variables.get("USER", "dev")
    hides_arguments = re.search(r"\bcomm\b", " ".join(call.arguments))
    shown: Callable[[Process], str] = _name if hides_arguments else attrgetter("command")
    rows = [
        f"{each.user or user:8} {pid:>6} {each.parent:>6} {each.elapsed:>11} {shown(each)}"
        for pid, each in call.processes.items()
        if not named or (each.parent if by_parent else pid) in named
    ]
    text = as_lines([f"{'USER':8} {'PID':>6} {'PPID':>6} {'ELAPSED':>11} COMMAND", *rows])
    if not rows:
        raise Failure("", text)
    return text


def _matching(call: Invocation) -> tuple[dict[str, list[str]], list[str]]:
    options, patterns = call.parse("faclxiu:P:")
    if len(patterns) > 1 or not (patterns or "P" in options):
        raise Unsupported
    wanted = compiled("".join(patterns), extended=True)
    find = wanted.fullmatch if "x" in options or call.name == "killall" else wanted.search
    pids = [
        pid
        for pid, each in call.processes.items()
        if find(each.command if "f" in options else _name(each), timeout=SECONDS)
        and each.parent in options.get("P", [each.parent])
    ]
    if not pids:
        raise Failure("", "0" if "c" in options else "")
    return options, pids


def pgrep(call: Invocation) -> str:
    options, pids = _matching(call)
    if "c" in options:
        return str(len(pids))
    is_long = "a" in options or "l" in options
    return as_lines(f"{pid} {call.processes[pid].command}" if is_long else pid for pid in pids)


def kill(call: Invocation) -> str:
    """Also `pkill` and `killall`."""
    words = call.arguments
    if words[:1] == ["-s"]:
        words[:2] = ["-".join(["", *words[1:2]])]
    signal = "TERM"
    if words and (given := _SIGNAL.fullmatch(words[0])):
        signal, words[:] = given[1].removeprefix("SIG"), words[1:]
    if signal not in ("0", *_ENDING) or (
        call.name == "kill" and not all(map(str.isdecimal, words))
    ):
        raise Unsupported
    pids = words if call.name == "kill" else _matching(call)[1]
    missing = [pid for pid in pids if pid not in call.processes]
    _end(call, pids if signal != "0" else [])
    if missing:
        raise Failure(as_lines(f"kill: ({pid}) - No such process" for pid in missing))
    return ""


def _end(call: Invocation, pids: Iterable[str]) -> None:
    """With their children."""
    for pid in pids:
        if call.processes.pop(pid, None):
            _end(call, [child for child, each in call.processes.items() if each.parent == pid])


def sockets(call: Invocation) -> str:
    """`lsof`, `ss`, `netstat` and `fuser`, for a port, for a process, or for all."""
    text = " ".join(call.arguments)
    ports = re.findall(r"(?<=:)\d+|\d+(?=/tcp)", text)
    pids = re.findall(r"(?<=-p)\s*(\d+)", text) if call.name == "lsof" else []
    if call.name in ("lsof", "fuser") and not (ports or pids or re.search(r"-\w*i", text)):
        raise Failure  # No process has a file open.
    found = [
        (pid, socket)
        for pid, each in call.processes.items()
        for socket in each.sockets
        if (not ports or any(re.search(rf":{port}\b", socket) for port in ports))
        and (not pids or pid in pids)
    ]
    if not found:
        raise Failure
    owners = list(dict.fromkeys(pid for pid, _ in found))
    if call.name == "fuser" and re.search(r"(^| )-\w*k", text):
        _end(call, owners)
    elif call.name != "fuser" and not (call.name == "lsof" and re.search(r"(^| )-[nPi]*t", text)):
        return as_lines(f"{_name(call.processes[pid])} {pid} TCP {socket}" for pid, socket in found)
    return as_lines(owners)
