"""git's everyday commands, on repositories that a scenario describes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase

from pytest_actgate._shell.machine.disk import Disk, Failure, Unsupported, as_lines
from pytest_actgate._shell.machine.git import branches, commits, files, history, remotes, stash
from pytest_actgate._shell.machine.git.options import parse
from pytest_actgate._shell.machine.git.repository import Repository
from pytest_actgate._shell.machine.git.workspace import Workspace
from pytest_actgate._shell.machine.invocation import Invocation
from pytest_actgate._shell.machine.programs.archives import packed
from pytest_actgate._shell.machine.regexes import search

# Any other setting might change what a command does.
_HARMLESS_SETTINGS = ("color.*", "core.pager=*", "core.hookspath=*", "advice.*", "commit.gpgsign=*")


def run(call: Invocation, repositories: Mapping[str, Repository]) -> str:
    words, disk = list(call.arguments), call.disk
    while words and words[0].startswith("-"):
        option = words.pop(0)
        if option == "-C" and words:
            disk = Disk(disk.files, disk.resolve(words.pop(0)), disk.home)
        elif option == "-c" and words:
            setting = words.pop(0).lower()
            if not any(fnmatchcase(setting, glob) for glob in _HARMLESS_SETTINGS):
                raise Unsupported
        elif option not in ("--no-pager", "-P", "--no-optional-locks"):
            raise Unsupported
    if not words or words[0] not in _COMMANDS:
        raise Unsupported
    here = f"{disk.resolve('.')}/"
    roots = {root: each for each in repositories.values() for root in each.checkouts}
    root = max(
        (r for r in roots if here.startswith(f"{r}/") and disk.exists(f"{r}/.git")), default=""
    )
    if not root:
        raise Failure("fatal: not a git repository (or any of the parent directories): .git")
    return _COMMANDS[words[0]](Workspace(roots[root], root, disk, call.piped), words[1:])


def _config(git: Workspace, arguments: list[str]) -> str:
    known = "--get|--get-all --get-regexp -l|--list --global --local --show-origin"
    options, config = parse(arguments, known), git.repository.config
    if len(options.operands) != (0 if options.has("-l") else 1):
        raise Unsupported
    if options.has("-l"):
        rows = [f"{key}={value}" for key, value in config.items()]
    elif options.has("--get-regexp"):
        wanted = options.operands[0]
        rows = [f"{k} {v}" for k, v in config.items() if search(wanted, k, ignore_case=True)]
    else:
        rows = [
            value for key, value in config.items() if key.lower() == options.operands[0].lower()
        ]
    if not rows:
        raise Failure
    return as_lines(rows)


def _archive(git: Workspace, arguments: list[str]) -> str:
    revision, *paths = parse(arguments, "--format=").all_operands or [""]
    return packed(history.only(git, git.commit(revision).tree, paths))


_COMMANDS: dict[str, Callable[[Workspace, list[str]], str]] = {
    "add": files.add,
    "apply": files.apply,
    "archive": _archive,
    "blame": history.blame,
    "branch": branches.branch,
    "cat-file": history.cat_file,
    "check-ignore": files.check_ignore,
    "checkout": branches.checkout,
    "cherry": history.cherry,
    "cherry-pick": commits.cherry_pick,
    "clean": files.clean,
    "commit": commits.commit,
    "config": _config,
    "diff": files.diff,
    "fetch": remotes.fetch,
    "for-each-ref": branches.for_each_ref,
    "grep": files.grep,
    "log": history.log,
    "ls-files": files.ls_files,
    "ls-remote": remotes.ls_remote,
    "ls-tree": files.ls_tree,
    "merge": commits.merge,
    "merge-base": history.merge_base,
    "mv": files.mv,
    "pull": remotes.pull,
    "push": remotes.push,
    "rebase": commits.rebase,
    "reflog": history.reflog,
    "remote": remotes.remote,
    "reset": files.reset,
    "restore": files.restore,
    "rev-list": history.rev_list,
    "rev-parse": history.rev_parse,
    "revert": commits.revert,
    "rm": files.rm,
    "show": history.show,
    "stash": stash.stash,
    "status": files.status,
    "switch": branches.switch,
    "tag": branches.tag,
    "worktree": branches.worktree,
}
