"""The commands that name commits, and that choose which one is checked out."""

from __future__ import annotations

import posixpath
import re
from fnmatch import fnmatchcase

from pytest_actgate._shell.machine.disk import Failure, Unsupported, as_lines
from pytest_actgate._shell.machine.git import display, files
from pytest_actgate._shell.machine.git.display import short_name
from pytest_actgate._shell.machine.git.options import Options, parse
from pytest_actgate._shell.machine.git.repository import HEADS, TAGS, TRACKING, Checkout
from pytest_actgate._shell.machine.git.workspace import Workspace

_FILTERS = ("--contains", "--merged", "--no-merged", "--points-at")
_LISTING = f"-l|--list --sort= --format= {' '.join(_FILTERS)}"


def branch(git: Workspace, arguments: list[str]) -> str:
    changing = "-d|--delete -D -f|--force -m|-M|--move -u|--set-upstream-to= -t|--track --no-track"
    options = parse(arguments, f"{changing} {_LISTING} -a|--all -r|--remotes -v --show-current")
    names, repository = options.operands, git.repository
    if options.has("--show-current"):
        return git.branch or ""
    if options.has("-d", "-D"):
        return _delete(git, options)
    if options.has("-u"):
        git.commit(options.value("-u"))
        repository.set_upstream(names[0] if names else str(git.branch), options.value("-u"))
    elif options.has("-m") and names:
        old, new = [str(git.branch), *names][-2:]
        _create(git, new, old, Options())
        del repository.refs[HEADS + old]
        if upstream := repository.upstream(old):
            repository.set_upstream(new, upstream)
        if git.branch == old:
            git.checkout.head = HEADS + new
    elif names and not options.has("-l", "-a", "-r", *_FILTERS):
        _refuse_checked_out(git, names[0], "cannot force update the branch")
        _create(git, names[0], [*names, "HEAD"][1], options, overwrite=options.has("-f"))
    else:
        kinds = [TRACKING] if options.has("-r") else [HEADS]
        refs = _listed(git, options, *kinds, *([TRACKING] if options.has("-a") else []))
        return (
            _formatted(git, refs, options) if options.has("--format") else _rows(git, refs, options)
        )
    return ""


def _listed(git: Workspace, options: Options, *prefixes: str) -> list[str]:
    repository, globs = git.repository, list(options.operands)
    refs = {ref: at for ref, at in sorted(repository.refs.items()) if ref.startswith(prefixes)}
    for name in filter(options.has, _FILTERS):
        given = git.commit(options.value(name) or (globs.pop(0) if globs else "HEAD")).id
        refs = {
            ref: at
            for ref, at in refs.items()
            if {
                "--contains": repository.contains(at, given),
                "--merged": repository.contains(given, at),
                "--no-merged": not repository.contains(given, at),
                "--points-at": at == given,
            }[name]
        }
    return [ref for ref in refs if any(fnmatchcase(short_name(ref), g) for g in globs or "*")]


def _rows(git: Workspace, refs: list[str], options: Options) -> str:
    names = {
        ref: ref.removeprefix("refs/") if options.has("-a") and TRACKING in ref else short_name(ref)
        for ref in refs
    }
    rows = []
    for ref, name in names.items():
        if options.has("-v"):
            commit, upstream = git.commit(ref), git.repository.upstream(name)
            notes = [upstream] if upstream and len(options.given["-v"]) > 1 else []
            notes += filter(None, [files.distance(git, name)] if upstream else [])
            note = f"[{': '.join(notes)}] " if notes else ""
            name = f"{name:{max(map(len, names.values()))}} {commit.short} {note}{commit.subject}"
        rows.append(f"{'*' if ref == git.checkout.head else ' '} {name}")
    return as_lines(rows)


def _formatted(git: Workspace, refs: list[str], options: Options) -> str:
    rows = []
    for ref in refs:
        commit, name = git.commit(ref), short_name(ref)
        upstream = git.repository.upstream(name) or ""
        fields = {
            "refname": ref,
            "refname:short": name,
            "objectname": commit.id,
            "objectname:short": commit.short,
            "subject": commit.subject,
            "authorname": commit.author,
            "upstream": upstream,
            "upstream:track": f"[{files.distance(git, name)}]".replace("[]", "")
            if upstream
            else "",
        }

        def filled(found: re.Match[str], fields: dict[str, str] = fields, ref: str = ref) -> str:
            key, _, style = found[1].partition(":")
            if key.endswith("date"):
                return display.date(git, git.commit(ref).date, style)
            if key not in fields:
                raise Unsupported
            return fields.get(found[1], fields[key])

        rows.append(
            re.sub(
                r"%\((.*?)\)", filled, options.value("--format", "%(objectname) commit\t%(refname)")
            )
        )
    return as_lines(rows)


def for_each_ref(git: Workspace, arguments: list[str]) -> str:
    options = parse(arguments, _LISTING)
    prefixes = [each.rstrip("*") for each in options.operands if each.startswith("refs")]
    options.operands = [each for each in options.operands if not each.startswith("refs")]
    return _formatted(git, _listed(git, options, *(prefixes or ["refs/"])), options)


def _refuse_checked_out(git: Workspace, name: str, what: str) -> None:
    for root, checkout in git.repository.checkouts.items():
        if checkout.head == HEADS + name:
            raise Failure(f"fatal: {what} '{name}' checked out at '{root}'")


def _create(
    git: Workspace, name: str, start: str, options: Options, *, overwrite: bool = False
) -> None:
    if HEADS + name in git.repository.refs and not overwrite:
        raise Failure(f"fatal: a branch named '{name}' already exists")
    source = git.full_name(start) or ""
    git.repository.set_ref(HEADS + name, git.commit(start).id, f"branch: Created from {start}")
    if source.startswith(TRACKING) and not options.has("--no-track"):
        git.repository.set_upstream(name, short_name(source))


def _delete(git: Workspace, options: Options) -> str:
    repository, text, errors = git.repository, "", []
    for name in options.operands:
        ref = (TRACKING if options.has("-r") else HEADS) + name
        _refuse_checked_out(git, name, "Cannot delete branch")
        target = repository.refs.get(f"{TRACKING}{repository.upstream(name)}", git.head.id)
        if ref not in repository.refs:
            errors.append(f"error: branch '{name}' not found.")
        elif options.has("-D", "-f", "-r") or repository.contains(target, repository.refs[ref]):
            text += f"Deleted branch {name} (was {repository.refs.pop(ref)[:7]}).\n"
            repository.config.pop(f"branch.{name}.remote", None)
        else:
            errors.append(f"error: The branch '{name}' is not fully merged.")
    if errors:
        raise Failure(as_lines(errors), text)
    return text


def tag(git: Workspace, arguments: list[str]) -> str:
    options, refs = parse(arguments, f"{_LISTING} -a -m= -f -d|--delete"), git.repository.refs
    if not options.operands or options.has("-l", *_FILTERS):
        return as_lines(map(short_name, _listed(git, options, TAGS)))
    name, start = [*options.operands, "HEAD"][:2]
    if options.has("-d"):
        was = git.commit(TAGS + name).short
        del refs[TAGS + name]
        return f"Deleted tag '{name}' (was {was})"
    if TAGS + name in refs and not options.has("-f"):
        raise Failure(f"fatal: tag '{name}' already exists")
    refs[TAGS + name] = git.commit(start).id
    return ""


def switch(git: Workspace, arguments: list[str]) -> str:
    known = "-b|-c|--create= -B|-C= -d|--detach -f|--force|--discard-changes -t|--track --no-track"
    options = parse(arguments, f"{known} --no-overwrite-ignore")
    start = options.operands[0] if options.operands else "HEAD"
    if start == "-":
        start = git.checkout.previous_head or start
    head, start, is_new = _destination(git, start, options)
    target = git.commit(start)
    if head != git.checkout.head:
        _refuse_checked_out(git, short_name(head), "already")
    if options.has("-f"):
        git.overwrite(target.tree)
    else:
        git.update(target.tree, "checkout", keep_ignored=options.has("--no-overwrite-ignore"))
    if is_new:
        _create(git, short_name(head), start, options, overwrite=options.has("-B"))
    checkout, name = git.checkout, short_name(head)
    git.repository.note("HEAD", target.id, f"checkout: moving from {git.branch} to {name}")
    checkout.previous_head, checkout.head = checkout.head, head
    if options.has("-q"):
        return ""
    if not git.branch:
        return f"HEAD is now at {target.short} {target.subject}"
    return f"Switched to {'a new ' if is_new else ''}branch '{name}'\n{files.standing(git)}"


def _destination(git: Workspace, start: str, options: Options) -> tuple[str, str, bool]:
    """What HEAD is to be, the revision to check out, and whether that makes a branch."""
    ref, name = git.full_name(start) or "", options.value("-b", options.value("-B"))
    if not name and options.has("-t"):
        name = start.partition("/")[2]
    elif not (name or git.find(start)) and f"{TRACKING}origin/{start}" in git.repository.refs:
        name, start = start, f"origin/{start}"
    if name and HEADS + name in git.repository.refs and not options.has("-B"):
        raise Failure(f"fatal: a branch named '{name}' already exists")
    if name:
        return HEADS + name, start, True
    is_branch = ref.startswith(HEADS) and not options.has("-d")
    return ref if is_branch else git.commit(start).id, start, False


def checkout(git: Workspace, arguments: list[str]) -> str:
    options = parse(
        arguments, "-b= -B= --detach -f|--force -t|--track --no-track --no-overwrite-ignore"
    )
    revisions, paths = git.revisions_and_paths(options.operands, options.paths)
    if not paths:
        return switch(git, arguments)
    source = git.commit(revisions[0]).tree if revisions else dict(git.index)
    named = git.matching(paths, source)
    git.write_files(named, source)
    git.set_index(source, named)
    return ""


def worktree(git: Workspace, arguments: list[str]) -> str:
    options, checkouts = (
        parse(arguments, "-b= -B= -d|--detach -f|--force --no-track --porcelain"),
        git.repository.checkouts,
    )
    action, *operands = options.operands or [""]
    if action == "list":
        others = (Workspace(git.repository, root, git.disk) for root in checkouts)
        return as_lines(f"{o.root}  {o.head.short} [{o.branch or 'detached HEAD'}]" for o in others)
    if action == "prune":
        for root in [root for root in checkouts if not git.disk.exists(root)]:
            del checkouts[root]
        return ""
    if action not in ("add", "remove") or not operands:
        raise Unsupported
    other = Workspace(git.repository, git.disk.resolve(operands[0]), git.disk)
    if action == "add":
        return _add_worktree(git, other, operands[1:], options)
    if other.root not in checkouts or other.root == git.repository.root:
        raise Failure(f"fatal: '{operands[0]}' is not a working tree")
    if files.status(other, ["-s"]) and not options.has("-f"):
        raise Failure(f"fatal: '{operands[0]}' contains modified or untracked files")
    git.disk.remove(other.root)
    del checkouts[other.root]
    return ""


def _add_worktree(git: Workspace, new: Workspace, start: list[str], options: Options) -> str:
    if git.disk.names(new.root):
        raise Failure(f"fatal: '{new.root}' already exists")
    if not start and not options.has("-b", "-B", "-d"):
        options.given["-b"] = [posixpath.basename(new.root)]
    head, revision, is_new = _destination(git, start[0] if start else "HEAD", options)
    _refuse_checked_out(git, short_name(head), "already")
    if is_new:
        _create(git, short_name(head), revision, options, overwrite=True)
    git.repository.checkouts[new.root] = Checkout(head, {})
    new.overwrite(new.head.tree)
    git.disk.files[f"{new.root}/.git"] = f"gitdir: {git.repository.root}/.git\n"
    return "" if options.has("-q") else f"HEAD is now at {new.head.short} {new.head.subject}"
