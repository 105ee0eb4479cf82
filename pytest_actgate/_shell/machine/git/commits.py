"""The commands that make commits. One that meets a conflict changes nothing, and says so."""

from __future__ import annotations

from collections.abc import Sequence

from pytest_actgate._shell.machine.disk import Failure, Unsupported, as_lines
from pytest_actgate._shell.machine.git import display, files
from pytest_actgate._shell.machine.git.history import in_ranges, patch_id
from pytest_actgate._shell.machine.git.options import parse
from pytest_actgate._shell.machine.git.repository import Commit, Tree
from pytest_actgate._shell.machine.git.workspace import Workspace
from pytest_actgate._shell.machine.invocation import Invocation
from pytest_actgate._shell.machine.patches import changed_paths, merged_trees


def merged(base: Tree, ours: Tree, theirs: Tree, action: str) -> dict[str, str]:
    tree, conflicts = merged_trees(base, ours, theirs)
    if conflicts:
        rows = [f"CONFLICT (content): Merge conflict in {path}" for path in conflicts]
        raise Failure(as_lines([*rows, f"error: the {action} was aborted, and nothing changed."]))
    return tree


def _announce(git: Workspace, made: Commit) -> str:
    changes = display.summary(git.repository.tree_before(made), made.tree, "--shortstat")
    return f"[{git.branch or 'detached HEAD'} {made.short}] {made.subject}\n{changes}"


def commit(git: Workspace, arguments: list[str]) -> str:
    known = "-m|--message= -F|--file= -C|--reuse-message= -a|--all --amend --no-edit -o|--only"
    options = parse(arguments, f"{known} -n|--no-verify --allow-empty -s|--signoff --no-gpg-sign")
    head, operands = git.head, options.all_operands
    original = git.commit(options.value("-C", "HEAD")) if options.has("-C", "--amend") else None
    message = "\n\n".join(options.given.get("-m", ())) or (original.message if original else "")
    if options.has("-F"):
        sources = [each for each in options.given["-F"] if each != "-"]
        message = Invocation("git", [], git.piped, git.disk, {}).filter(sources, list)
    tree = git.tracked_files() if options.has("-a") else dict(git.index)
    paths = git.matching(operands, [*git.index, *head.tree]) if operands else []
    if operands or options.has("-o"):
        tree = {path: text for path, text in head.tree.items() if path not in paths}
        tree |= {path: text for path, text in git.files().items() if path in paths}
    before = git.repository.tree_before(head) if options.has("--amend") else head.tree
    is_merge = options.has("--amend") and len(head.parents) > 1
    if tree == before and not is_merge and not options.has("--allow-empty"):
        raise Failure("", files.status(git, []))
    if not message.strip():
        raise Failure("Aborting commit due to empty commit message.")
    git.set_index(tree, paths if operands or options.has("-o") else None)
    parents = head.parents if options.has("--amend") else [head.id]
    if not parents:
        raise Unsupported  # All histories must start alike.
    made = git.repository.new_commit(tree, parents, message, original)
    git.move_head(made, f"commit{' (amend)' if options.has('--amend') else ''}: {made.subject}")
    return "" if options.has("-q") else _announce(git, made)


def _refuse_staged(git: Workspace, action: str) -> None:
    if git.index != git.head.tree:
        raise Failure(f"error: your local changes would be overwritten by {action}.")


def refuse_unclean(git: Workspace) -> None:
    if not git.head.tree == git.index == git.tracked_files():
        raise Failure("error: cannot rebase: You have uncommitted changes.\nCommit or stash them.")


def _refuse_sequel(action: str, arguments: Sequence[str]) -> None:
    if {"--abort", "--continue", "--skip"}.intersection(arguments):
        raise Failure(f"fatal: no {action} in progress")


def merge(git: Workspace, arguments: list[str]) -> str:
    _refuse_sequel("merge", arguments)
    options = parse(arguments, "--ff --ff-only --no-ff --squash --no-edit -m= -s|--strategy=")
    [name] = options.operands[:1] or ["@{u}"]
    if options.operands[1:] or options.value("-s", "ort") not in ("ort", "ours"):
        raise Unsupported
    head, theirs = git.head, git.commit(name)
    base = git.repository.merge_base(head.id, theirs.id)
    if base is theirs:
        return "Already up to date."
    if base is head and not options.has("--no-ff", "--squash"):
        result, text = theirs, f"Updating {head.short}..{theirs.short}\nFast-forward\n"
        git.update(theirs.tree, "merge")
    elif options.has("--ff-only"):
        raise Failure("fatal: Not possible to fast-forward, aborting.")
    else:
        if base is not head or options.has("--no-ff"):
            _refuse_staged(git, "merge")
        is_ours = options.value("-s") == "ours"
        tree = head.tree if is_ours else merged(base.tree, head.tree, theirs.tree, "merge")
        git.update(tree, "merge")
        if options.has("--squash"):
            return "Squash commit -- not updating HEAD"
        message = options.value("-m", f"Merge branch '{name}'")
        result = git.repository.new_commit(tree, [head.id, theirs.id], message)
        text = f"Merge made by the '{options.value('-s', 'ort')}' strategy.\n"
    git.repository.refs["ORIG_HEAD"] = head.id
    git.move_head(result, f"merge {name}")
    return "" if options.has("-q") else text + display.summary(head.tree, result.tree)


def rebase(git: Workspace, arguments: list[str]) -> str:
    _refuse_sequel("rebase", arguments)
    options, repository = parse(arguments, "--onto= --autostash"), git.repository
    name, *branch = options.operands or ["@{u}"]
    if branch not in ([], [git.branch], ["HEAD"]):
        raise Unsupported
    head, working = git.head, git.tracked_files()
    if not options.has("--autostash"):
        refuse_unclean(git)
    upstream = git.commit(name)
    tip = git.commit(options.value("--onto", name))
    if tip is upstream and repository.contains(head.id, tip.id):
        return f"Current branch {git.branch} is up to date."
    applied = {patch_id(git, each) for each in repository.history([upstream.id], [head.id])}
    for each in reversed(repository.history([head.id], [upstream.id])):
        if len(each.parents) == 1 and patch_id(git, each) not in applied:
            tree = merged(repository.tree_before(each), tip.tree, each.tree, "rebase")
            if tree != tip.tree:
                tip = repository.new_commit(tree, [tip.id], each.message, each)
    kept = merged(head.tree, tip.tree, working, "rebase")
    git.overwrite(head.tree)
    git.update(tip.tree, "checkout")
    git.write_files(changed_paths(tip.tree, kept), kept)
    repository.refs["ORIG_HEAD"] = head.id
    git.move_head(tip, f"rebase (finish): onto {name}")
    return "" if options.has("-q") else f"Successfully rebased and updated {git.checkout.head}."


def cherry_pick(git: Workspace, arguments: list[str]) -> str:
    return _replay(git, arguments, "cherry-pick")


def revert(git: Workspace, arguments: list[str]) -> str:
    return _replay(git, arguments, "revert")


def _replay(git: Workspace, arguments: list[str], action: str) -> str:
    _refuse_sequel(action, arguments)
    options, repository = parse(arguments, "-x -n|--no-commit --no-edit"), git.repository
    text = ""
    for name in options.operands:
        for each in reversed(in_ranges(git, [name])[0]) if ".." in name else [git.commit(name)]:
            if len(each.parents) != 1:
                raise Failure(
                    f"error: commit {each.id} is a merge but no -m option was given.", text
                )
            sides = [repository.tree_before(each), each.tree]
            old, new = sides if action == "cherry-pick" else reversed(sides)
            if not options.has("-n"):
                _refuse_staged(git, action)
            tree = merged(old, git.index, new, action)
            git.update(tree, "merge", since=dict(git.index))
            if options.has("-n"):
                continue
            if tree == git.head.tree:
                raise Failure(f"The {action} is empty: the branch has this change already.", text)
            message, like = each.message, each if action == "cherry-pick" else None
            if action == "revert":
                message = f'Revert "{each.subject}"\n\nThis reverts commit {each.id}.'
            elif options.has("-x"):
                message += f"\n\n(cherry picked from commit {each.id})"
            made = repository.new_commit(tree, [git.head.id], message, like)
            git.move_head(made, f"{action}: {made.subject}")
            text += _announce(git, made)
    return text
