"""`git stash`. As in git, an entry's parents are HEAD, the index and any untracked files."""

from __future__ import annotations

from pytest_actgate._shell.machine.disk import Failure, Unsupported, as_lines
from pytest_actgate._shell.machine.git import display, files
from pytest_actgate._shell.machine.git.commits import merged
from pytest_actgate._shell.machine.git.options import Options, parse
from pytest_actgate._shell.machine.git.repository import Commit, Tree
from pytest_actgate._shell.machine.git.workspace import Workspace
from pytest_actgate._shell.machine.patches import changed_paths


def stash(git: Workspace, arguments: list[str]) -> str:
    is_named = bool(arguments) and not arguments[0].startswith("-")
    action, *rest = arguments if is_named else ["push", *arguments]
    entries = git.repository.stash
    if action in ("push", "save"):
        known = "-m|--message= -u|--include-untracked -a|--all -k|--keep-index"
        return _push(git, parse(rest, known), action)
    if action == "list":
        options = parse(rest, f"{display.DIFF_OPTIONS} {display.COMMIT_OPTIONS}")
        return "".join(
            f"stash@{{{at}}}: {entry.subject}\n"
            + display.difference(git.repository.tree_before(entry), entry.tree, options)
            for at, entry in enumerate(entries)
        )
    if action == "clear":
        entries.clear()
        return ""
    if action not in ("show", "apply", "pop", "drop"):
        raise Unsupported
    options = parse(rest, f"{display.DIFF_OPTIONS} --include-untracked|-u")
    [name] = options.operands[:1] or ["0"]
    name = f"stash@{{{name}}}" if name.isdecimal() else name
    entry = git.find(name)
    if entry is None or (entry not in entries and action in ("pop", "drop")):
        raise Failure(
            f"error: {name} is not a valid reference" if entries else "No stash entries found."
        )
    if action == "show":
        others = _untracked(git, entry) if options.has("--include-untracked") else {}
        before = git.repository.tree_before(entry)
        return display.difference(before, {**entry.tree, **others}, options, "--stat")
    text = "" if action == "drop" else _apply(git, entry)
    if action != "apply":
        entries.remove(entry)
        text += f"Dropped {name} ({entry.id})"
    return "" if options.has("-q") else text


def _untracked(git: Workspace, entry: Commit) -> Tree:
    return git.repository.commits[entry.parents[2]].tree if len(entry.parents) > 2 else {}


def _push(git: Workspace, options: Options, action: str) -> str:
    repository, head, working = git.repository, git.head, git.files()
    operands = options.all_operands if action == "push" else []
    others = git.untracked() if options.has("-u", "-a") else []
    others += git.untracked(ignored=True) if options.has("-a") else []
    git.matching(operands, [*git.index, *others])
    named = set(filter(git.pathspec(operands), [*git.index, *head.tree, *others]))
    untracked = {path: working[path] for path in others if path in named}
    tracked = named.intersection([*git.index, *head.tree])
    if not untracked and all(
        head.tree.get(p) == git.index.get(p) == working.get(p) for p in tracked
    ):
        return "No local changes to save"
    where = git.branch or "(no branch)"
    note = options.value("-m", " ".join(options.operands) if action == "save" else "")
    message = f"On {where}: {note}" if note else f"WIP on {where}: {head.short} {head.subject}"
    parents = [head, repository.new_commit(git.index, [head.id], f"index on {where}")]
    if untracked:
        parents.append(repository.new_commit(untracked, [], f"untracked files on {where}"))
    tree = {path: text for path, text in git.index.items() if path not in tracked}
    tree |= {path: working[path] for path in tracked if path in working}
    repository.stash.insert(0, repository.new_commit(tree, [each.id for each in parents], message))
    left = dict(git.index) if options.has("-k") else head.tree
    git.write_files(untracked, {})
    git.write_files(tracked, left)
    git.set_index(left, tracked)
    return "" if options.has("-q") else f"Saved working directory and index state {message}"


def _apply(git: Workspace, entry: Commit) -> str:
    index, untracked = dict(git.index), _untracked(git, entry)
    if clashes := sorted(untracked.keys() & git.files().keys()):
        raise Failure(as_lines(f"{path} already exists, no checkout" for path in clashes))
    tree = merged(git.repository.tree_before(entry), index, entry.tree, "stash")
    git.update(tree, "merge", since=index)
    git.set_index(index, [path for path in changed_paths(index, tree) if path in index])
    git.write_files(untracked, untracked)
    return files.status(git, [])
