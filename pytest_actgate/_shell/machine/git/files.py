"""The commands that compare or change the index and the working files."""

from __future__ import annotations

import posixpath
from collections.abc import Collection, Iterable

from pathspec import GitIgnoreSpec

from pytest_actgate._shell.machine.disk import Disk, Failure, Unsupported, as_lines
from pytest_actgate._shell.machine.git import display
from pytest_actgate._shell.machine.git.display import DIFF_OPTIONS, counted, status_letter
from pytest_actgate._shell.machine.git.history import file_at, only
from pytest_actgate._shell.machine.git.options import parse
from pytest_actgate._shell.machine.git.repository import TRACKING, Tree
from pytest_actgate._shell.machine.git.workspace import Workspace
from pytest_actgate._shell.machine.invocation import Invocation
from pytest_actgate._shell.machine.patches import changed_paths, patched
from pytest_actgate._shell.machine.programs import searching

_KINDS = {"A": "new file:", "M": "modified:", "D": "deleted:"}


def _folded(paths: Iterable[str], others: Collection[str]) -> list[str]:
    """A folder that holds none of the others stands for all that is in it."""

    def shown(path: str) -> str:
        folders = (path[: at + 1] for at, letter in enumerate(path) if letter == "/")
        return next((f for f in folders if not any(o.startswith(f) for o in others)), path)

    return sorted(set(map(shown, paths)))


def _ahead_and_behind(git: Workspace, branch: str) -> tuple[int, int] | None:
    repository = git.repository
    theirs = repository.refs.get(f"{TRACKING}{repository.upstream(branch)}")
    if theirs is None:
        return None
    ours = git.commit(branch).id
    return len(repository.history([ours], [theirs])), len(repository.history([theirs], [ours]))


def distance(git: Workspace, branch: str) -> str:
    """From its upstream, as in `ahead 1, behind 2`."""
    if (counts := _ahead_and_behind(git, branch)) is None:
        return "gone"
    return ", ".join(f"{way} {n}" for way, n in zip(("ahead", "behind"), counts, strict=True) if n)


def standing(git: Workspace) -> str:
    """The sentence on how the branch stands to its upstream."""
    if not git.branch or not (upstream := git.repository.upstream(git.branch)):
        return ""
    match _ahead_and_behind(git, git.branch):
        case None:
            how = f"is based on '{upstream}', but the upstream is gone"
        case 0, 0:
            how = f"is up to date with '{upstream}'"
        case ahead, 0:
            how = f"is ahead of '{upstream}' by {counted(ahead, 'commit')}"
        case 0, behind:
            how = (
                f"is behind '{upstream}' by {counted(behind, 'commit')}, and can be fast-forwarded"
            )
        case ahead, behind:
            how = f"and '{upstream}' have diverged,\n"
            how += f"and have {ahead} and {behind} different commits each, respectively"
    return f"Your branch {how}.\n"


def status(git: Workspace, arguments: list[str]) -> str:
    known = "-s|--short|--porcelain -b|--branch --ignored -v --show-stash"
    options = parse(arguments, f"{known} -uall|-u|--untracked-files -uno")
    is_named, head, files = git.pathspec(options.all_operands), git.head.tree, git.tracked_files()
    untracked = list(filter(is_named, git.untracked()))
    ignored = (
        list(filter(is_named, git.untracked(ignored=True))) if options.has("--ignored") else []
    )
    if options.has("-uno") or options.value("-uall") == "no":
        untracked = []
    elif not options.has("-uall"):
        ignored = _folded(ignored, [*git.index, *untracked])
        untracked = _folded(untracked, git.index)
    letters = {
        path: status_letter(head, git.index, path) + status_letter(git.index, files, path)
        for path in sorted({*changed_paths(head, git.index), *changed_paths(git.index, files)})
        if is_named(path)
    }
    if not options.has("-s"):
        return _long_status(git, letters, untracked, ignored)
    title = f"## {git.branch or 'HEAD (no branch)'}"
    if git.branch and (upstream := git.repository.upstream(git.branch)):
        title += f"...{upstream} [{distance(git, git.branch)}]".removesuffix(" []")
    rows = [title] if options.has("-b") else []
    rows += [f"{both} {path}" for path, both in letters.items()]
    return as_lines([*rows, *(f"?? {p}" for p in untracked), *(f"!! {p}" for p in ignored)])


def _long_status(
    git: Workspace, letters: dict[str, str], untracked: list[str], ignored: list[str]
) -> str:
    staged, unstaged = (
        [f"{_KINDS[both[side]]:12}{path}" for path, both in letters.items() if both[side] != " "]
        for side in (0, 1)
    )
    sections = {
        "Changes to be committed": staged,
        "Changes not staged for commit": unstaged,
        "Untracked files": untracked,
        "Ignored files": ignored,
    }
    text = f"On branch {git.branch}\n" if git.branch else f"HEAD detached at {git.head.short}\n"
    text += f"{sentence}\n" if (sentence := standing(git)) else ""
    for title, rows in sections.items():
        text += as_lines([f"{title}:", *(f"\t{row}" for row in rows), ""]) if rows else ""
    if staged:
        return text
    if unstaged or untracked:
        return f"{text}no changes added to commit\n"
    return f"{text}nothing to commit, working tree clean\n"


def diff(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, f"{DIFF_OPTIONS} --cached|--staged --exit-code --check")
    revisions, paths = git.revisions_and_paths(options.operands, options.paths)
    if len(revisions) == 1 and ".." in revisions[0]:
        one, other = (end.lstrip(".") or "HEAD" for end in revisions[0].split("..", 1))
        if "..." in revisions[0]:
            one = git.repository.merge_base(git.commit(one).id, git.commit(other).id).id
        revisions = [one, other]
    trees: list[Tree] = [
        {each.partition(":")[2]: file_at(git, each)} if ":" in each else git.commit(each).tree
        for each in revisions
    ]
    if options.has("--cached"):
        trees = [*(trees or [git.head.tree]), git.index]
    elif len(trees) < 2:
        trees = [*(trees or [git.index]), git.tracked_files()]
    old, new = (only(git, tree, paths) for tree in trees[:2])
    text = "" if options.has("--check") else display.difference(old, new, options, "--patch")
    if old != new and options.has("-q", "--exit-code"):
        raise Failure("", text)
    return text


def ls_files(git: Workspace, arguments: list[str]) -> str:
    known = "-c|--cached -o|--others -i|--ignored -m|--modified --exclude-standard --error-unmatch"
    options = parse(arguments, f"{known} --directory")
    paths = sorted(git.index)
    if options.has("-o"):
        paths = [] if options.has("-i") else git.untracked()
        if options.has("-i") or not options.has("--exclude-standard"):
            paths += git.untracked(ignored=True)
    elif options.has("-m"):
        paths = changed_paths(git.index, git.tracked_files())
    elif options.has("-i"):
        raise Unsupported
    if options.has("--error-unmatch"):
        return as_lines(git.matching(options.all_operands, paths))
    return as_lines(sorted(filter(git.pathspec(options.all_operands), paths)))


def ls_tree(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "-r --name-only")
    revision, *paths = options.all_operands or [""]
    found = sorted(only(git, git.commit(revision).tree, paths))
    if options.has("-r") or paths:
        return as_lines(found)
    return as_lines(sorted({path.partition("/")[0] for path in found}))


def check_ignore(git: Workspace, arguments: list[str]) -> str:
    options, rules = parse(arguments, "-v|--verbose"), git.ignore_rules()
    rows = []
    for operand in options.all_operands:
        path = git.path(operand) + ("/" if git.disk.is_folder(operand) else "")
        if path not in git.index and GitIgnoreSpec.from_lines(rules).match_file(path):
            at = max(
                n for n, r in enumerate(rules) if GitIgnoreSpec.from_lines([r]).match_file(path)
            )
            rows.append(
                f".gitignore:{at + 1}:{rules[at]}\t{operand}" if options.has("-v") else operand
            )
    if not rows:
        raise Failure
    return "" if options.has("-q") else as_lines(rows)


def grep(git: Workspace, arguments: list[str]) -> str:
    """The plain program, on a disk that has only the tracked files."""
    words, paths = arguments, []
    if "--" in arguments:
        words, paths = arguments[: arguments.index("--")], arguments[arguments.index("--") + 1 :]
    revision = git.find(words[-1]) if len([w for w in words if w[:1] != "-"]) > 1 else None
    tree = only(git, revision.tree if revision else git.tracked_files(), paths)
    disk = Disk({f"{git.root}/{path}": text for path, text in tree.items()}, git.disk.cwd, "~")
    call = Invocation("grep", ["-r", *(words[:-1] if revision else words)], None, disk, {})
    return searching.grep(call)


def add(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "-A|--all -u|--update -f|--force -n|--dry-run -v -N|--intent-to-add")
    operands, files = options.all_operands, git.files()
    if not operands and not options.has("-A", "-u"):
        return "Nothing specified, nothing added."
    paths = git.matching(operands, [*files, *git.index])
    refused = set() if options.has("-f") else set(git.untracked(ignored=True))
    if options.has("-u"):
        refused = files.keys() - git.index.keys()
    changed = [p for p in paths if p not in refused and files.get(p) != git.index.get(p)]
    if options.has("-n"):
        return as_lines(f"{'add' if path in files else 'remove'} '{path}'" for path in changed)
    git.set_index(dict.fromkeys(files, "") | git.index if options.has("-N") else files, changed)
    if ignored := [each for each in operands if git.path(each) in refused]:
        raise Failure(as_lines(["The following paths are ignored by .gitignore:", *ignored]))
    return ""


def rm(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "-r -f|--force --cached")
    if not options.all_operands:
        raise Unsupported
    paths, files = git.matching(options.all_operands, git.index), git.files()
    if not options.has("--cached"):
        edited = [path for path in paths if files.get(path) not in (None, git.head.tree.get(path))]
        if edited and not options.has("-f"):
            raise Failure(as_lines(["error: these files have local modifications:", *edited]))
        git.write_files(paths, {})
    git.set_index({}, paths)
    return "" if options.has("-q") else as_lines(f"rm '{path}'" for path in paths)


def mv(git: Workspace, arguments: list[str]) -> str:
    operands = parse(arguments, "").all_operands
    if len(operands) != 2:
        raise Unsupported
    old, new = map(git.path, operands)
    if git.disk.is_folder(operands[1]):
        new = posixpath.normpath(posixpath.join(new, posixpath.basename(old)))
    if git.disk.exists(f"{git.root}/{new}"):
        raise Failure(f"fatal: destination exists, source={old}, destination={new}")
    for path in git.matching(operands[:1], git.index):
        git.index[new + path.removeprefix(old)] = git.index.pop(path)
    git.disk.copy(operands[0], f"{git.root}/{new}")
    git.disk.remove(operands[0])
    return ""


def restore(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "--staged|-S --worktree|-W --source|-s=")
    if not options.all_operands:
        raise Failure("fatal: you must specify path(s) to restore")
    source: Tree = dict(git.index)
    if options.has("--source", "--staged"):
        source = git.commit(options.value("--source", "HEAD")).tree
    paths = git.matching(options.all_operands, [*source, *git.index])
    if options.has("--worktree") or not options.has("--staged"):
        git.write_files(paths, source)
    if options.has("--staged"):
        git.set_index(source, paths)
    return ""


def reset(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "--soft --mixed --hard --keep")
    revisions, paths = git.revisions_and_paths(options.operands, options.paths)
    name = revisions[0] if revisions else "HEAD"
    target = git.commit(name)
    if paths and options.has("--soft", "--hard", "--keep"):
        raise Failure("fatal: Cannot do this kind of reset with paths.")
    if options.has("--hard"):
        git.overwrite(target.tree)
    elif options.has("--keep"):
        git.update(target.tree, "reset")
    if not options.has("--soft"):
        git.set_index(target.tree, filter(git.pathspec(paths), [*git.index, *target.tree]))
    if not paths:
        git.repository.refs["ORIG_HEAD"] = git.head.id
        git.move_head(target, f"reset: moving to {name}")
    if options.has("-q", "--soft", "--keep"):
        return ""
    if options.has("--hard"):
        return f"HEAD is now at {target.short} {target.subject}"
    unstaged = display.difference(git.index, git.tracked_files(), options, "--name-status")
    return f"Unstaged changes after reset:\n{unstaged}" if unstaged else ""


def clean(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "-n|--dry-run -f|--force -d -x -X -e|--exclude=")
    if not options.has("-n", "-f"):
        raise Failure("fatal: neither -n nor -f given; refusing to clean")
    if options.has("-X") and options.has("-e"):
        raise Unsupported
    paths = [] if options.has("-X") else git.untracked()
    paths += git.untracked(ignored=True) if options.has("-x", "-X") else []
    spared = GitIgnoreSpec.from_lines(options.given.get("-e", ()))
    is_named = git.pathspec(options.all_operands or ["."])
    paths = [path for path in paths if is_named(path) and not spared.match_file(path)]
    if not options.has("-d") and not options.all_operands:
        paths = [path for path in paths if _folded([path], git.index) == [path]]
    shown = _folded(paths, git.files().keys() - set(paths))
    if options.has("-n"):
        return as_lines(f"Would remove {path}" for path in shown)
    git.write_files(paths, {})
    return "" if options.has("-q") else as_lines(f"Removing {path}" for path in shown)


def apply(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, "--check --cached --index -R|--reverse -v --recount --3way")
    patch = Invocation("git apply", [], git.piped, git.disk, {}).filter(
        [each for each in options.operands if each != "-"], list
    )
    texts = patched(
        patch, git.index if options.has("--cached") else git.files(), reverse=options.has("-R")
    )
    tree = {path: text for path, text in texts.items() if text is not None}
    if options.has("--cached", "--index") and not options.has("--check"):
        git.set_index(tree, texts)
    if not options.has("--cached", "--check"):
        git.write_files(texts, tree)
    return ""
