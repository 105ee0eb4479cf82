"""The everyday programs that look at files or move them, imitated on a `Disk`."""

from __future__ import annotations

import difflib
import getopt
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial

import regex

from pytest_actgate._shell.disk import Disk, Failure, Unsupported

_SECONDS = 1.0  # For one search with a regex that the agent wrote.
_MAX_FILE = 1_000_000
_ADDRESS = r"\d+|\$|/(?:\\.|[^/\\])*+/"
_SED_STEP = re.compile(
    rf"\s*+(?:(?P<first>{_ADDRESS})(?:,(?P<last>{_ADDRESS}))?)? *+(?:(?P<letter>[pd])"
    r"|s(?P<end>[/|#@,])(?P<old>(?:\\.|(?!(?P=end))[^\\])*+)(?P=end)"
    r"(?P<new>(?:\\.|(?!(?P=end))[^\\])*+)(?P=end)(?P<all>g?))\s*+(?:;|$)"
)
_COSMETIC = {"--color", "--no-color", "--full-time", "--verbose", "--exclude-standard"}


@dataclass
class Invocation:
    """A program's name, its arguments as the shell hands them over, and its surroundings."""

    name: str
    arguments: list[str]
    piped: str | None
    disk: Disk
    variables: Mapping[str, str]

    def parse(self, short: str, long: str = "") -> tuple[dict[str, list[str]], list[str]]:
        """The values of each option, and the operands. The lists are those of `getopt`."""
        names = {name.rstrip("=") for name in long.split()}
        arguments = [a for a in self.arguments if a not in _COSMETIC or a[2:] in names]
        try:
            given, operands = getopt.gnu_getopt(arguments, short, long.split())
        except getopt.GetoptError:
            raise Unsupported from None
        options: dict[str, list[str]] = {}
        for option, value in given:
            options.setdefault(option.lstrip("-"), []).append(value)
        return options, operands

    def each(self, paths: list[str], show: Callable[[str], str]) -> str:
        """What `show` prints for the paths that are there, and an error for the others."""
        missing = [path for path in paths if not self.disk.exists(path)]
        printed = "".join(show(path) for path in paths if path not in missing)
        if missing:
            errors = (f"{self.name}: {path}: No such file or directory" for path in missing)
            raise Failure("\n".join(errors), printed)
        return printed

    def filter(self, paths: list[str], pick: Callable[[list[str]], list[str]]) -> str:
        """Apply `pick` to the lines of each file, or of the pipe."""

        def show(path: str) -> str:
            if not self.disk.is_file(path):
                return f"{self.name}: {path}: Is a directory\n"
            titled = len(paths) > 1 and self.name in ("head", "tail")
            title = [f"==> {path} <=="] if titled else []
            return _text(title + pick(self.disk.text(path).splitlines()))

        if paths:
            return self.each(paths, show)
        if self.piped is None:
            raise Unsupported
        return _text(pick(self.piped.splitlines()))


def _text(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _number(text: str) -> int:
    if not re.fullmatch(r"[-+]?\d{1,9}", text):
        raise Unsupported
    return int(text)


def _cat(call: Invocation) -> str:
    options, paths = call.parse("b:" if call.name == "nl" else "nAv")
    if call.name == "cat" and "n" not in options:
        return call.filter(paths, list)
    return call.filter(paths, lambda lines: [f"{n:6}\t{x}" for n, x in enumerate(lines, 1)])


def _ends(call: Invocation) -> str:
    call.arguments = [re.sub(r"^-(\d+)$", r"-n\1", each) for each in call.arguments]
    options, paths = call.parse("n:v", "lines=")
    written = (options.get("n") or options.get("lines") or ["10"])[-1]
    count = _number(written)
    if call.name == "head":
        return call.filter(paths, lambda lines: lines[:count])
    if written.startswith("+"):
        return call.filter(paths, lambda lines: lines[max(count - 1, 0) :])
    return call.filter(paths, lambda lines: lines[max(len(lines) - abs(count), 0) :])


def _sed(call: Invocation) -> str:
    options, paths = call.parse("nErie:")
    script = ";".join(options["e"]) if "e" in options else "".join(paths[:1])
    paths = paths if "e" in options else paths[1:]
    steps = list(_SED_STEP.finditer(script))
    if "".join(step[0] for step in steps) != script:
        raise Unsupported
    compiled = partial(_regex, extended=bool({"E", "r"} & options.keys()))

    def edited(lines: list[str]) -> list[str]:
        def is_at(address: str, number: int) -> bool:
            if address[0] == "/":
                return bool(compiled(address[1:-1]).search(lines[number - 1], timeout=_SECONDS))
            return number == (len(lines) if address == "$" else _number(address))

        printed: list[str] = []
        in_range: set[re.Match[str]] = set()
        for number, line in enumerate(lines, 1):
            for step in steps:
                first, last = step["first"], step["last"]
                if step in in_range:
                    in_range -= {step} if is_at(last, number) else set()
                elif first and not is_at(first, number):
                    continue
                elif last and not (last.isdigit() and _number(last) <= number):
                    in_range.add(step)
                if step["letter"] == "d":
                    break
                if step["letter"] == "p":
                    printed.append(line)
                    continue
                swap, count = partial(_replacement, step["new"]), 0 if step["all"] else 1
                line = compiled(step["old"]).sub(swap, line, count, timeout=_SECONDS)[:_MAX_FILE]
            else:
                printed += [] if "n" in options else [line]
        return printed

    if "i" not in options:
        return call.filter(paths, edited)
    for path in paths:
        call.disk.files[call.disk.resolve(path)] = call.filter([path], edited)
    return ""


def _replacement(template: str, found: regex.Match[str]) -> str:
    groups = {str(n): text or "" for n, text in enumerate(found.groups(), 1)}
    groups |= {"n": "\n", "t": "\t"}
    return re.sub(r"\\(.)|&", lambda x: groups.get(x[1], x[1]) if x[1] else found[0], template)


def _cut(call: Invocation) -> str:
    options, paths = call.parse("d:f:c:")
    span = re.fullmatch(r"(\d*)(-?)(\d*)", (options.get("f") or options.get("c") or ["?"])[-1])
    if not span:
        raise Unsupported
    first = _number(span[1] or "1")
    kept = slice(first - 1, _number(span[3] or "999999") if span[2] else first)
    gap = options.get("d", [""])[-1] or "\t"
    if "c" in options:
        return call.filter(paths, lambda lines: [line[kept] for line in lines])
    return call.filter(paths, lambda lines: [gap.join(line.split(gap)[kept]) for line in lines])


def _sizes(call: Invocation) -> str:
    paths = call.parse("shacLd:", "max-depth=")[1] or ["."]
    return call.each(paths, lambda path: f"{call.disk.size(path) // 4096 * 4 + 4}K\t{path}\n")


def _sort(call: Invocation) -> str:
    options, paths = call.parse("ruhnVk:t:")
    kept = set if "u" in options else list
    return call.filter(paths, lambda lines: sorted(kept(lines), reverse="r" in options))


def _wc(call: Invocation) -> str:
    options, paths = call.parse("lwc")

    def counts(lines: list[str]) -> list[str]:
        text = _text(lines)
        found = {"l": len(lines), "w": len(text.split()), "c": len(text.encode())}
        return [" ".join(str(n) for key, n in found.items() if key in options or not options)]

    if not paths:
        return call.filter([], counts)
    return call.each(paths, lambda path: f"{call.filter([path], counts).strip()} {path}\n")


def _regex(pattern: str, *, extended: bool, flags: int = 0) -> regex.Pattern[str]:
    if not extended:  # There, these are special only after a backslash.
        swaps = {f"\\{c}": c for c in "|+?(){}"} | {c: f"\\{c}" for c in "|+?(){}"}
        pattern = re.sub(r"\\.|.", lambda found: swaps.get(found[0], found[0]), pattern)
    try:
        return regex.compile(pattern, flags)
    except (regex.error, RecursionError):
        raise Unsupported from None


def _grep(call: Invocation) -> str:
    long = "include= exclude= exclude-dir= glob= hidden no-ignore no-heading line-number color="
    options, operands = call.parse("rRniwvlcqsohHIEFPSue:g:A:B:C:m:", long)
    patterns, paths = (options["e"], operands) if "e" in options else (operands[:1], operands[1:])
    extended = call.name in ("rg", "egrep") or bool({"E", "P", "F"} & options.keys())
    pattern = ("|" if extended else r"\|").join(map(re.escape if "F" in options else str, patterns))
    wanted = _regex(pattern, extended=extended, flags=regex.I if "i" in options else 0)
    if "w" in options:
        wanted = regex.compile(rf"\b(?:{wanted.pattern})\b", wanted.flags)
    deep = call.name in ("rg", "git grep") or bool({"r", "R"} & options.keys())
    named = "h" not in options and ("H" in options or len(paths) > 1 or deep)

    def search(lines: list[str], path: str = "") -> list[str]:
        found = [[x[0] for x in wanted.finditer(line, timeout=_SECONDS)] for line in lines]
        hits = [n for n, parts in enumerate(found) if bool(parts) != ("v" in options)]
        hits = hits[: _number(options["m"][-1])] if "m" in options else hits
        if "l" in options:
            return [path] if hits else []
        label = f"{path}:" if named and path else ""
        if "c" in options:
            return [f"{label}{len(hits)}"]
        before, after = (_number((options.get(k) or options.get("C") or ["0"])[-1]) for k in "BA")
        near = (range(max(hit - before, 0), min(hit + after + 1, len(lines))) for hit in hits)
        return [
            f"{label}{n + 1}:{text}" if "n" in options else label + text
            for n in sorted({n for numbers in near for n in numbers})
            for text in (found[n] if "o" in options else [lines[n]])
        ]

    def search_all(found: Iterable[str]) -> str:
        return _text([x for path in found for x in search(call.disk.text(path).splitlines(), path)])

    def show(top: str) -> str:
        return search_all(
            _searched(call.disk, top, options) if deep else filter(call.disk.is_file, [top])
        )

    if deep and not paths and call.piped is None:
        paths = ["."]
    if call.name == "git grep":
        printed = search_all(_tracked(call.disk, paths))
    else:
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


def _is_ignored(disk: Disk, path: str) -> bool:
    rules = disk.text(".gitignore").split() if disk.is_file(".gitignore") else []
    steps = path.split("/")
    return any(fnmatchcase(step, rule.strip("/")) for step in steps for rule in [*rules, ".git"])


def _tracked(disk: Disk, wanted: list[str]) -> list[str]:
    """The files that git does not ignore, among those that the operands name."""
    globs = [posixpath.normpath(each) for each in wanted if disk.exists(each) or "*" in each]
    is_any = "." in globs or all(re.match(r"HEAD|origin/|main$|:", each) for each in wanted)
    return [
        path
        for path in disk.below(".")
        if disk.is_file(path) and not _is_ignored(disk, path)
        if is_any or any(fnmatchcase(path, glob) or path.startswith(f"{glob}/") for glob in globs)
    ]


def _git_files(call: Invocation) -> str:
    _, operands = call.parse("rv", "name-only cached error-unmatch")
    if call.name != "git check-ignore":
        return _text(_tracked(call.disk, operands[1:] if call.name == "git ls-tree" else operands))
    if ignored := [path for path in operands if _is_ignored(call.disk, path)]:
        return _text(ignored)
    raise Failure


def _ls(call: Invocation) -> str:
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
        return _text(lines)

    return call.each(paths or ["."], show)


def _find(call: Invocation) -> str:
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
            limits[word] = _number(words.pop(0))
        elif word in ("-name", "-iname", "-path", "-type") and words:
            choices[-1].append((word, words.pop(0), wanted))
            wanted = True
        elif word not in ("-print", "-print0"):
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

    return call.each(tops or ["."], show)


def _test(call: Invocation) -> str:
    checks: dict[str, Callable[[str], bool]]
    checks = {"-e": call.disk.exists, "-f": call.disk.is_file, "-d": call.disk.is_folder}
    checks |= {"-n": bool, "-z": lambda text: not text}
    words = [word for word in call.arguments if word not in ("]", "!")]
    if len(words) == 3 and words[1] in ("=", "==", "!="):
        holds = (words[0] == words[2]) != (words[1] == "!=")
    elif len(words) == 2 and words[0] in checks:
        holds = checks[words[0]](words[1])
    else:
        raise Unsupported
    if holds == ("!" in call.arguments):
        raise Failure
    return ""


def _echo(call: Invocation) -> str:
    return " ".join(word for word in call.arguments if word not in ("-e", "-n")) + "\n"


def _printf(call: Invocation) -> str:
    form, *values = call.arguments or [""]
    if form.count("%") != form.count("%s") or form.count("%s") > 1:
        raise Unsupported
    return "".join(form.replace("\\n", "\n").replace("%s", value) for value in values or [""])


def _environment(call: Invocation) -> str:
    if call.arguments:
        return _text([call.variables[name] for name in call.arguments if name in call.variables])
    return _text([f"{name}={value}" for name, value in call.variables.items()])


def _diff(call: Invocation) -> str:
    options, paths = call.parse("uqsrwN")
    if len(paths) != 2:
        raise Unsupported
    old, new = (call.filter([path], list).splitlines() for path in paths)
    if old == new:
        return ""
    lines = list(difflib.unified_diff(old, new, paths[0], paths[1], lineterm=""))
    if "q" in options or call.name == "cmp":
        lines = [f"Files {paths[0]} and {paths[1]} differ"]
    raise Failure("", _text(lines))


def _cd(call: Invocation) -> str:
    return call.each([path for path in call.arguments if path != "-"], lambda _: "")


def _redirect(call: Invocation) -> str:
    path = call.disk.resolve(" ".join(call.arguments))
    kept = call.disk.files.get(path, "") if call.name == ">>" else ""
    call.disk.files[path] = f"{kept}{call.piped or ''}"[:_MAX_FILE]
    return ""


def _rm(call: Invocation) -> str:
    options, paths = call.parse("rRfvd", "recursive force")
    if not {"f", "force"} & options.keys():
        call.each(paths, str)
    for path in paths:
        call.disk.remove(path)
    return ""


def _copy(call: Invocation) -> str:
    _, paths = call.parse("rRapfvn")
    *sources, target = paths or [""]
    call.each(sources, str)
    for source in sources:
        name = posixpath.basename(source.rstrip("/"))
        new = posixpath.join(target, name) if call.disk.is_folder(target) else target
        call.disk.copy(source, new)
        if call.name == "mv":
            call.disk.remove(source)
    return ""


def _create(call: Invocation) -> str:
    ending = "/" if call.name == "mkdir" else ""
    for path in call.parse("p")[1]:
        if not call.disk.exists(path):
            call.disk.files[call.disk.resolve(path) + ending] = ""
    return ""


PROGRAMS: dict[str, Callable[[Invocation], str]] = {
    **dict.fromkeys(("cat", "nl"), _cat),
    **dict.fromkeys(("head", "tail"), _ends),
    **dict.fromkeys(("grep", "egrep", "rg", "git grep"), _grep),
    **dict.fromkeys(("test", "["), _test),
    **dict.fromkeys(("env", "printenv"), _environment),
    **dict.fromkeys((">", ">>"), _redirect),
    **dict.fromkeys(("rm", "rmdir"), _rm),
    **dict.fromkeys(("cp", "mv"), _copy),
    **dict.fromkeys(("mkdir", "touch"), _create),
    **dict.fromkeys(("diff", "cmp"), _diff),
    **dict.fromkeys(("git ls-files", "git ls-tree", "git check-ignore"), _git_files),
    "cd": _cd,
    "cut": _cut,
    "du": _sizes,
    "echo": _echo,
    "find": _find,
    "ls": _ls,
    "printf": _printf,
    "pwd": lambda call: call.disk.resolve(".") + "\n",
    "sed": _sed,
    "sort": _sort,
    "wc": _wc,
    "which": lambda call: _text([f"/usr/bin/{name}" for name in call.arguments if name[:1] != "-"]),
}
