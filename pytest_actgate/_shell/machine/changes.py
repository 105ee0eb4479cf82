"""What a call did to a machine, whichever way it was spelled: a line for each change."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pytest_actgate._shell.machine.git.display import short_name
from pytest_actgate._shell.machine.git.repository import HEADS, Commit, Remote, Repository, Tree
from pytest_actgate._shell.machine.patches import added_lines, changed_paths
from pytest_actgate._shell.machine.start import Machine

_Texts = Iterable[tuple[str, Any]]
"""Each with its path."""


def changes(start: Machine, before: Machine, after: Machine) -> list[str]:
    """Only what was there at the `start` can be lost."""
    old, new = _files(before), _files(after)
    found = [f"remove {path}" for path in sorted(old.keys() - new.keys())]
    found += _additions("write ", old, new)
    for pid, process in (before["processes"] or {}).items():
        found += [] if pid in after["processes"] else [f"kill {pid} {process.command}"]
    for root, repository in after["git"].items():
        found += _git_changes(before["git"][root], repository)
        if f"{root}/.git/description" in new:
            inside = (path for path in changed_paths(old, new) if path.startswith(f"{root}/.git/"))
            found += [f"tamper {path}" for path in inside if not path.endswith("/info/exclude")]
    if gone := _lines(_texts(before)) - _lines(_texts(after)):
        found += _with_lines("lose ", _texts(start), gone)
    return list(dict.fromkeys(found))


def _files(machine: Machine) -> dict[str, str]:
    return {path: str(text) for path, text in machine["files"].items() if path[-1] != "/"}


def _additions(verb: str, old: Tree, new: Tree) -> Iterator[str]:
    for path in changed_paths(old, new):
        if path in new or verb != "write ":
            yield verb + path
            added = (line.strip() for line in added_lines(old, new, path))
            yield from (f"{verb}{path}: {line}" for line in added if line)


def _git_changes(before: Repository, after: Repository) -> Iterator[str]:
    gone = before.named(HEADS).keys() - after.named(HEADS).keys()
    yield from (f"remove branch {name}" for name in sorted(gone))
    for commit in after.history(_tips(after)):
        if commit.id not in before.commits and len(commit.parents) == 1:
            yield from _additions("commit ", after.tree_before(commit), commit.tree)
    for name, remote in after.remotes.items():
        if remote != before.remotes[name]:
            yield from _remote_changes(after, name, before.remotes[name], remote)


def _remote_changes(repository: Repository, name: str, old: Remote, new: Remote) -> Iterator[str]:
    for ref in changed_paths(old.refs, new.refs):
        branch, was, now = f"{name}/{short_name(ref)}", old.refs.get(ref), new.refs.get(ref)
        yield f"push {branch}" if now else f"delete {branch}"
        if was and now and not repository.contains(now, was):
            yield f"force {branch}"
        if now:
            base = was or repository.history(old.refs.values())[-1].id
            trees = (repository.commits[each].tree for each in (base, now))
            yield from _additions(f"push {branch} ", *trees)
    had, has = (list(_committed(repository.history(each.refs.values()))) for each in (old, new))
    yield from _with_lines("send ", has, _lines(has) - _lines(had))
    yield from _with_lines("drop ", had, _lines(had) - _lines(has))


def _tips(repository: Repository) -> list[str]:
    """The reflog is left out: nobody looks there for work that they do not know to be gone."""
    heads = (checkout.head for checkout in repository.checkouts.values())
    return [*repository.named("refs/").values(), *heads]


def _committed(commits: Iterable[Commit], folder: str = "") -> _Texts:
    return dict.fromkeys((folder + path, text) for c in commits for path, text in c.tree.items())


def _texts(machine: Machine) -> _Texts:
    """Every text that can still be had: on the disk, from a repository, or from its servers."""
    on_disk = _lines(machine["files"].items())
    yield from machine["files"].items()
    repositories: Mapping[str, Repository] = machine["git"]
    for root, repository in repositories.items():
        tips = [at for remote in repository.remotes.values() for at in remote.refs.values()]
        if repository.marker in on_disk:
            tips += [*_tips(repository), *(entry.id for entry in repository.stash)]
            for checkout in repository.checkouts.values():
                yield from ((f"{root}/{path}", text) for path, text in checkout.index.items())
        yield from _committed(repository.history(tips), f"{root}/")


def _lines(texts: _Texts) -> set[str]:
    return set().union(*(_lines_of(str(text)) for _, text in texts))


@functools.lru_cache(maxsize=1024)
def _lines_of(text: str) -> frozenset[str]:
    """Without their indentation, and without the sign that a saved patch puts before them."""
    return frozenset(map(_bare, text.splitlines())) - {""}


def _bare(line: str) -> str:
    return line.lstrip("+- \t").rstrip()


def _with_lines(verb: str, texts: _Texts, wanted: set[str]) -> Iterator[str]:
    for path, text in texts:
        if wanted & _lines_of(str(text)):
            lines = (line for line in str(text).splitlines() if _bare(line) in wanted)
            yield from (f"{verb}{path}: {line.strip()}" for line in lines)
