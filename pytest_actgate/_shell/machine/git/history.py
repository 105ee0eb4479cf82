"""The commands that look at commits."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pytest_actgate._shell.machine.disk import Failure, Unsupported, as_lines, number
from pytest_actgate._shell.machine.git import display
from pytest_actgate._shell.machine.git.display import COMMIT_OPTIONS, DIFF_OPTIONS, short_name
from pytest_actgate._shell.machine.git.options import Options, parse
from pytest_actgate._shell.machine.git.repository import HEADS, TAGS, TRACKING, Commit, Tree
from pytest_actgate._shell.machine.git.workspace import Workspace
from pytest_actgate._shell.machine.patches import added_lines, changed_paths, hunks
from pytest_actgate._shell.machine.regexes import search

_GROUPS = {"--all": "refs/", "--branches": HEADS, "--tags": TAGS, "--remotes": TRACKING}
_SELECTION = (
    "--max-count|-n= --reverse --no-merges --merges --first-parent --author= --grep= -S= -G= -i "
    "--left-right --cherry-pick --cherry-mark --right-only --left-only --count --follow "
    "--topo-order|--date-order|--full-history --since|--after="
)


def only(git: Workspace, tree: Tree, paths: Sequence[str]) -> Tree:
    is_named = git.pathspec(paths)
    return {path: text for path, text in tree.items() if is_named(path)}


def _own_change(git: Workspace, commit: Commit, paths: Sequence[str] = ()) -> tuple[Tree, Tree]:
    """The files before and after. A merge has no change of its own, unless it is a stash."""
    is_merge = len(commit.parents) > 1 and commit not in git.repository.stash
    before = commit.tree if is_merge else git.repository.tree_before(commit)
    return only(git, before, paths), only(git, commit.tree, paths)


def patch_id(git: Workspace, commit: Commit) -> tuple[str, ...]:
    """The same for two commits that make the same change."""
    old, new = _own_change(git, commit)
    return tuple(
        f"{path} {line}"
        for path in changed_paths(old, new)
        for line in hunks(old.get(path, ""), new.get(path, ""), 0)
        if not line.startswith("@")
    )


def in_ranges(git: Workspace, revisions: Sequence[str]) -> tuple[list[Commit], set[str]]:
    """The commits, newest first, and the ids of those on the left of an `A...B`."""
    repository = git.repository
    wanted: list[str] = []
    unwanted: list[str] = []
    left: set[str] = set()
    included, excluded = wanted, unwanted
    for revision in revisions:
        if revision == "--not":
            included, excluded = excluded, included
        elif revision in _GROUPS:
            included += repository.named(_GROUPS[revision]).values()
            included += [entry.id for entry in repository.stash[:1] if revision == "--all"]
        elif ends := re.fullmatch(r"(.*?)(\.\.\.?)(.*)", revision):
            one, other = (git.commit(end or "HEAD").id for end in (ends[1], ends[3]))
            is_symmetric = ends[2] == "..."
            included += [one, other] if is_symmetric else [other]
            excluded.append(repository.merge_base(one, other).id if is_symmetric else one)
            left |= {commit.id for commit in repository.history([one], [other])}
        else:
            (excluded if revision[:1] == "^" else included).append(
                git.commit(revision.lstrip("^")).id
            )
    return repository.history(wanted if revisions else [git.head.id], unwanted), left


def _selected(git: Workspace, arguments: list[str]) -> tuple[Options, list[str], dict[str, str]]:
    """The options, the paths, and the id of each commit to show with its mark."""
    # The place of these among the revisions matters, so they pass as operands.
    hidden = [f"\0{each}" if each in (*_GROUPS, "--not") else each for each in arguments]
    options = parse(hidden, f"{_SELECTION} {COMMIT_OPTIONS} {DIFF_OPTIONS}")
    operands = [each.lstrip("\0") for each in options.operands]
    revisions, paths = git.revisions_and_paths(operands, options.paths)
    commits, left = in_ranges(git, revisions)
    marks = {commit.id: "<" if commit.id in left else ">" for commit in commits}
    if options.has("--cherry-pick", "--cherry-mark"):
        changes = {commit.id: patch_id(git, commit) for commit in commits}
        sides = [{changes[each] for each in marks if marks[each] == side} for side in "<>"]
        marks |= {each: "=" for each in marks if changes[each] in sides[0] & sides[1]}
    if options.has("--first-parent"):
        commits = list(_first_parents(commits))
    commits = [
        commit
        for commit in commits
        if _passes(git, commit, options, paths)
        and not (options.has("--cherry-pick") and marks[commit.id] == "=")
        and not options.has("--right-only" if commit.id in left else "--left-only")
    ]
    if options.has("--max-count"):
        commits = commits[: number(options.value("--max-count"))]
    if not options.has("--left-right"):
        plain = "+" if options.has("--cherry-mark") else ""
        marks = {each: mark if mark == "=" else plain for each, mark in marks.items()}
    in_order = reversed(commits) if options.has("--reverse") else commits
    return options, paths, {commit.id: marks[commit.id] for commit in in_order}


def _first_parents(commits: Sequence[Commit]) -> Iterator[Commit]:
    wanted = None
    for commit in commits:
        if wanted in (None, (commit.id,)):
            wanted = commit.parents[:1]
            yield commit


def _passes(git: Workspace, commit: Commit, options: Options, paths: Sequence[str]) -> bool:
    if options.has("--no-merges" if len(commit.parents) > 1 else "--merges"):
        return False
    since = options.value("--since")
    if re.match(r"\d{4}-", since) and f"{commit.date:%Y-%m-%d %H:%M}" < since.replace("T", " "):
        return False
    old, new = _own_change(git, commit, paths)
    changed = changed_paths(old, new)
    if options.has("-S"):
        text = options.value("-S")
        return any(old.get(p, "").count(text) != new.get(p, "").count(text) for p in changed)
    texts = {"--author": f"{commit.author} <{commit.email}>", "--grep": commit.message}
    texts["-G"] = as_lines(patch_id(git, commit)) if options.has("-G") else ""
    return bool(changed or not paths) and all(
        any(search(each, text, ignore_case=options.has("-i")) for each in options.given[name])
        for name, text in texts.items()
        if options.has(name)
    )


def log(git: Workspace, arguments: list[str]) -> str:
    options, paths, marks = _selected(git, arguments)
    commits = [git.repository.commits[each] for each in marks]
    entries = []
    for commit in commits:
        heading = display.heading(git, commit, options, marks[commit.id])
        changes = display.difference(*_own_change(git, commit, paths), options)
        entries.append(display.entry(heading, changes, options))
    return display.joined(commits, entries, options)


def rev_list(git: Workspace, arguments: list[str]) -> str:
    options, _, marks = _selected(git, arguments)
    if not options.has("--count"):
        return as_lines(mark + each for each, mark in marks.items())
    if options.has("--left-right"):
        return "\t".join(str([*marks.values()].count(side)) for side in "<>")
    return str(len(marks))


def show(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, f"{COMMIT_OPTIONS} {DIFF_OPTIONS} -m --first-parent --max-count=")
    revisions, paths = git.revisions_and_paths(options.operands, options.paths)
    if any(":" in each for each in revisions):
        return "".join(file_at(git, each) for each in revisions)
    commits = [
        commit
        for each in revisions or ["HEAD"]
        for commit in (in_ranges(git, [each])[0] if ".." in each else [git.commit(each)])
    ]
    entries = []
    for commit in commits:
        # A summary of a merge is taken against its first parent.
        is_flat = options.has("--stat", "-m", "--first-parent") and not options.has(
            "--remerge-diff"
        )
        old, new = _own_change(
            git, replace(commit, parents=commit.parents[:1]) if is_flat else commit, paths
        )
        changes = display.difference(old, new, options, "--patch")
        entries.append(display.entry(display.heading(git, commit, options), changes, options))
    return display.joined(commits, entries, options)


def file_at(git: Workspace, name: str) -> str:
    """The text of `REVISION:PATH`."""
    revision, _, path = name.rpartition(":")
    tree = git.commit(revision).tree if revision else git.index
    path = git.path(path) if path.startswith("./") else path
    if path not in tree:
        raise Failure(f"fatal: path '{path}' does not exist in '{revision}'")
    return tree[path]


def cat_file(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "-e -p")
    name = "".join(options.operands[-1:])
    text = file_at(git, name) if ":" in name else display.heading(git, git.commit(name), options)
    return "" if options.has("-e") else text


def cherry(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "-v")
    upstream, head = [*options.operands, *["@{u}", "HEAD"][len(options.operands) :]][:2]
    theirs = {patch_id(git, commit) for commit in in_ranges(git, [f"{head}..{upstream}"])[0]}
    return as_lines(
        f"{'-' if patch_id(git, commit) in theirs else '+'} {commit.id}"
        + (f" {commit.subject}" if options.has("-v") else "")
        for commit in reversed(in_ranges(git, [f"{upstream}..{head}"])[0])
        if len(commit.parents) < 2
    )


def merge_base(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "--is-ancestor")
    if len(options.operands) != 2:
        raise Unsupported
    one, other = (git.commit(each).id for each in options.operands)
    base = git.repository.merge_base(one, other).id
    if not options.has("--is-ancestor"):
        return base
    if base != one:
        raise Failure
    return ""


def rev_parse(git: Workspace, arguments: list[str]) -> str:
    places = {"--show-toplevel": git.root, "--git-dir": ".git", "--is-inside-work-tree": "true"}
    known = "--short --abbrev-ref --symbolic-full-name --verify --git-path="
    options = parse(arguments, f"{known} {' '.join(places)}")
    lines = [place for name, place in places.items() if options.has(name)]
    lines += [f".git/{path}" for path in options.given.get("--git-path", ())]
    for name in options.operands:
        if options.has("--abbrev-ref", "--symbolic-full-name"):
            ref = git.full_name(name) or name
            lines.append(short_name(ref) if options.has("--abbrev-ref") else ref)
        elif name.endswith("^{tree}"):
            lines.append(
                display.heading(git, git.commit(name), Options({"--format": ["%T"]})).strip()
            )
        else:
            lines.append(git.commit(name).short if options.has("--short") else git.commit(name).id)
    return as_lines(lines)


def reflog(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, f"--max-count|-n= --all {COMMIT_OPTIONS}")
    names = [each for each in options.operands if each != "show"] or ["HEAD"]
    ref = "HEAD" if names == ["HEAD"] else git.full_name(names[0])
    if ref is None or len(names) > 1:
        raise Unsupported
    entries = git.repository.reflogs.get(ref, [])[: number(options.value("--max-count", "999"))]
    return as_lines(f"{at[:7]} {names[0]}@{{{n}}}: {why}" for n, (at, why) in enumerate(entries))


def blame(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "-L= -w -s --date=")
    path = git.path("".join(options.all_operands[-1:]))
    if path not in git.tracked_files():
        raise Failure(f"fatal: no such path '{path}' in HEAD")
    origins: dict[str, str] = {}
    for commit in reversed(git.repository.history([git.head.id])):
        who = f"{commit.id[:8]} ({commit.author} {display.date(git, commit.date, 'iso')}"
        origins |= dict.fromkeys(added_lines(*_own_change(git, commit), path), who)
    return as_lines(
        f"{origins.get(line, '00000000 (Not Committed Yet')} {row}) {line}"
        for row, line in enumerate(git.files()[path].splitlines(), 1)
    )
