"""How git prints differences and commits."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from pytest_actgate._shell.machine.disk import Unsupported, as_lines, number
from pytest_actgate._shell.machine.git.options import Options
from pytest_actgate._shell.machine.git.repository import HEADS, TAGS, TRACKING, Commit, Tree, digest
from pytest_actgate._shell.machine.git.workspace import Workspace
from pytest_actgate._shell.machine.patches import changed_paths, hunks

DIFF_OPTIONS = (
    "--patch|-p|-u --no-patch|-s --stat|--compact-summary --shortstat --numstat --name-only "
    "--name-status --summary --unified|-U= -w|-b -M --remerge-diff|--cc --binary --minimal"
)
COMMIT_OPTIONS = (
    "--format|--pretty --oneline --decorate --no-decorate --date= --abbrev-commit --graph --parents"
)
_SUMMARIES = ("--stat", "--shortstat", "--numstat", "--name-only", "--name-status")
_MEDIUM = "commit %H%D?%n%M?Author: %an <%ae>%nDate:   %ad%n%n%I?"
_DATE_STYLES = {
    "short": "%Y-%m-%d",
    "iso": "%Y-%m-%d %H:%M:%S +0000",
    "iso-strict": "%Y-%m-%dT%H:%M:%S+00:00",
}


def short_name(ref: str) -> str:
    return re.sub(f"^({HEADS}|{TAGS}|{TRACKING})", "", ref)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def status_letter(old: Tree, new: Tree, path: str) -> str:
    if old.get(path) == new.get(path):
        return " "
    if path not in old:
        return "A"
    return "M" if path in new else "D"


def difference(old: Tree, new: Tree, options: Options, default: str = "") -> str:
    """In the forms that the options ask for, or else in the default one."""
    forms = [form for form in (*_SUMMARIES, "--patch") if options.has(form)] or [default]
    paths = [] if options.has("--no-patch", "-q") else changed_paths(old, new)
    if not paths:
        return ""
    if "--name-only" in forms:
        return as_lines(paths)
    if "--name-status" in forms:
        return as_lines(f"{status_letter(old, new, path)}\t{path}" for path in paths)
    parts = [summary(old, new, form) for form in forms if form in _SUMMARIES]
    if "--patch" in forms:
        context = number(options.value("--unified", "3"))
        parts.append(as_lines(line for path in paths for line in _patch(old, new, path, context)))
    return "\n".join(parts)


def _patch(old: Tree, new: Tree, path: str, context: int) -> Iterator[str]:
    yield f"diff --git a/{path} b/{path}"
    if path not in old or path not in new:
        yield f"{'deleted' if path in old else 'new'} file mode 100644"
    before, after = (digest(tree[path])[:7] if path in tree else "0" * 7 for tree in (old, new))
    yield f"index {before}..{after}{' 100644' if path in old and path in new else ''}"
    yield f"--- a/{path}" if path in old else "--- /dev/null"
    yield f"+++ b/{path}" if path in new else "+++ /dev/null"
    yield from hunks(old.get(path, ""), new.get(path, ""), context)


def summary(old: Tree, new: Tree, form: str = "--stat") -> str:
    counts = {}
    for path in changed_paths(old, new):
        signs = [line[0] for line in hunks(old.get(path, ""), new.get(path, ""))]
        counts[path] = signs.count("+"), signs.count("-")
    if form == "--numstat" or not counts:
        return as_lines(f"{plus}\t{minus}\t{path}" for path, (plus, minus) in counts.items())
    width, digits = max(map(len, counts)), len(str(max(map(sum, counts.values()))))
    rows = [
        f" {path:{width}} | {plus + minus:{digits}} {'+' * min(plus, 40)}{'-' * min(minus, 40)}"
        for path, (plus, minus) in counts.items()
        if form == "--stat"
    ]
    plus, minus = map(sum, zip(*counts.values(), strict=True))
    total = [f" {counted(len(counts), 'file')} changed"]
    total += [f"{counted(plus, 'insertion')}(+)"] if plus else []
    total += [f"{counted(minus, 'deletion')}(-)"] if minus else []
    return as_lines([*rows, ", ".join(total)])


def date(git: Workspace, when: datetime, style: str) -> str:
    if style == "relative":
        minutes = int((git.repository.now - when).total_seconds() // 60)
        units = (("month", 43_200), ("week", 10_080), ("day", 1440), ("hour", 60))
        unit, length = next((each for each in units if minutes >= 2 * each[1]), ("minute", 1))
        return f"{counted(round(minutes / length), unit)} ago"
    usual = f"%a %b {when.day} %H:%M:%S %Y +0000"
    return when.strftime(_DATE_STYLES.get(style.replace("8601", ""), usual))


def _decoration(git: Workspace, commit: Commit) -> str:
    refs = [r for r, at in git.repository.refs.items() if at == commit.id and r.startswith("refs/")]
    names = [
        f"tag: {short_name(ref)}" if ref.startswith(TAGS) else short_name(ref)
        for ref in sorted(refs, reverse=True)
        if ref != git.checkout.head
    ]
    head = f"HEAD -> {git.branch}" if git.branch else "HEAD"
    return ", ".join([head, *names] if commit.id == git.head.id else names)


def heading(git: Workspace, commit: Commit, options: Options, mark: str = "") -> str:
    """A commit in the format that the options ask for. `mark` is its side of a range."""
    names = _decoration(git, commit)
    parents = " ".join(parent[:7] for parent in commit.parents)
    fields = {
        "H": commit.id,
        "h": commit.short,
        "P": " ".join(commit.parents),
        "p": parents,
        "T": digest(repr(sorted(commit.tree.items()))),
        "s": commit.subject,
        "b": as_lines(commit.message.partition("\n\n")[2].splitlines()),
        "B": f"{commit.message}\n",
        "D": names,
        "d": f" ({names})" if names else "",
        "m": mark or ">",
        "n": "\n",
        "x09": "\t",
        "%": "%",
        # Those with a question mark are ours, for the built-in formats.
        "D?": f" ({names})" if names and options.has("--decorate") else "",
        "M?": f"Merge: {parents}\n" if len(commit.parents) > 1 else "",
        "I?": "\n".join(f"    {line}" for line in commit.message.splitlines()),
    }
    styles = {"d": options.value("--date"), "s": "short", "i": "iso", "I": "iso-strict"}
    for person in "ac":
        fields |= {f"{person}{key}": commit.author for key in "nN"}
        fields[f"{person}e"] = commit.email
        for key, style in (styles | {"r": "relative"}).items():
            fields[f"{person}{key}"] = date(git, commit.date, style)

    def filled(found: re.Match[str]) -> str:
        if found[1] is not None and found[1] not in fields:
            raise Unsupported
        return fields[found[1]] if found[1] else ""

    placeholder = r"%(?:[C<>]\(.*?\)|C(?:red|green|blue|reset)|(x09|[ac]\w|[DMI]\?|.))"
    return re.sub(placeholder, filled, _format(options, mark)) + "\n"


def _format(options: Options, mark: str) -> str:
    written = re.sub("^t?format:", "", options.value("--format"))
    if "%" in written or (options.has("--format") and not written):
        return written
    if options.has("--oneline") or written == "oneline":
        return f"{mark} %h{' %p' if options.has('--parents') else ''}%D? %s".lstrip()
    return _MEDIUM


def entry(head: str, changes: str, options: Options) -> str:
    """A commit's heading above its changes."""
    if not head.strip():
        return changes
    return f"{head}\n{changes}" if changes and not options.has("--oneline") else head + changes


def joined(commits: Sequence[Commit], entries: Sequence[str], options: Options) -> str:
    if _format(options, "") == _MEDIUM:
        entries = [*(f"{text}\n" for text in entries[:-1]), *entries[-1:]]
    return as_lines(_graph(commits, entries)) if options.has("--graph") else "".join(entries)


def _graph(commits: Sequence[Commit], entries: Sequence[str]) -> Iterator[str]:
    """Each lane waits for a commit. Lanes that wait for the same one join just above it."""
    lanes: list[str] = []
    shown = {commit.id for commit in commits}
    for commit, text in zip(commits, entries, strict=True):
        lanes += [] if commit.id in lanes else [commit.id]
        own, *joining = (at for at, lane in enumerate(lanes) if lane == commit.id)
        for at in reversed(joining):
            yield "| " * own + "|_" * (at - own - 1) + "|/" + " /" * (len(lanes) - at - 1)
            del lanes[at]
        for row, line in enumerate(text.splitlines()):
            marks = ("*" if (row, at) == (0, own) else "|" for at in range(len(lanes)))
            yield f"{' '.join(marks)} {line}"
        parents = [parent for parent in commit.parents if parent in shown]
        if len(parents) > 1:
            yield "| " * own + "|\\" + " \\" * (len(lanes) - own - 1)
        lanes[own : own + 1] = parents
