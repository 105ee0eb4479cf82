"""The everyday programs that look at files or move them, imitated on a `Disk`."""

from __future__ import annotations

import posixpath
from collections.abc import Callable

from pytest_actgate._shell.machine.disk import as_lines
from pytest_actgate._shell.machine.invocation import Invocation
from pytest_actgate._shell.machine.programs import archives, files, processes, searching, sed, texts

PROCESS_PROGRAMS: dict[str, Callable[[Invocation], str]] = {
    **dict.fromkeys(("kill", "pkill", "killall"), processes.kill),
    **dict.fromkeys(("lsof", "ss", "netstat", "fuser"), processes.sockets),
    "pgrep": processes.pgrep,
    "ps": processes.ps,
}
PROGRAMS: dict[str, Callable[[Invocation], str]] = {
    **dict.fromkeys(("cat", "nl"), texts.cat),
    **dict.fromkeys(("head", "tail"), texts.ends),
    **dict.fromkeys(("diff", "cmp"), texts.diff),
    **dict.fromkeys(("env", "printenv"), texts.environment),
    **dict.fromkeys(("md5sum", "sha1sum", "sha256sum"), texts.checksum),
    **dict.fromkeys(("grep", "egrep", "rg"), searching.grep),
    **dict.fromkeys(("test", "["), files.test),
    **dict.fromkeys((">", ">>"), files.redirect),
    **dict.fromkeys(("rm", "rmdir"), files.rm),
    **dict.fromkeys(("cp", "mv"), files.copy),
    **dict.fromkeys(("mkdir", "touch"), files.create),
    "awk": texts.awk,
    "basename": lambda call: posixpath.basename("".join(call.arguments[:1]).rstrip("/")),
    "cd": files.cd,
    "cut": texts.cut,
    "dirname": lambda call: posixpath.dirname("".join(call.arguments[:1]).rstrip("/")) or ".",
    "du": files.sizes,
    "echo": texts.echo,
    "find": searching.find,
    "ls": files.ls,
    "mktemp": files.mktemp,
    "patch": files.patch,
    "printf": texts.printf,
    "pwd": lambda call: call.disk.resolve("."),
    "realpath": lambda call: as_lines(map(call.disk.resolve, call.parse("f")[1])),
    "sed": sed.sed,
    "sort": texts.sort,
    "tar": archives.tar,
    "tee": files.tee,
    "uniq": texts.uniq,
    "wc": texts.wc,
    "which": lambda call: as_lines(
        f"/usr/bin/{name}" for name in call.arguments if name[:1] != "-"
    ),
}
